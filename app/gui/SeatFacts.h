// What is shown beside a seat's name, in a match and in a replay.
#pragma once

#include "board/Position.h"
#include "record/Occupant.h"

#include <QWidget>

#include <chrono>

namespace tafla::gui {

/// A clock with less shows tenths of a second.
constexpr std::chrono::seconds shortOfTime{10};

class DiceView final : public QWidget {
public:
    /// They are faint unless `current`. With no faces it hides.
    void setDice(std::vector<int> faces, bool current);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> m_faces;
    int m_side = 0;
    bool m_current = false;
};

QString clockText(std::chrono::milliseconds left);
/// A person's name, or which computer.
QString occupantText(const record::Occupant& occupant);
/// What a seat has off the board, or for nobody, the counters of the whole game.
QStringList holdingsOf(const board::Board& board, board::Seat seat, const board::Position& position);

} // namespace tafla::gui
