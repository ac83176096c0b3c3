// A board on which to reach a position, by playing the moves of all seats.
#pragma once

#include "gui/MoveEntry.h"
#include "gui/lab/Subject.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace tafla::gui {
class BoardView;
class Host;
} // namespace tafla::gui

namespace tafla::gui::lab {

class PositionPane final : public QWidget {
    Q_OBJECT

public:
    /// It follows the subject, which must have a game.
    PositionPane(Subject& subject, Host& host);

    const rules::Cursor& cursor() const { return m_cursor; }
    void play(rules::Move move);

signals:
    void changed();

private:
    void adoptGame(const rules::GamePtr& game);
    void listStarts();
    void goToStart(int row);
    void follow(const MoveEntry::Response& response);
    void moved();
    void showBoard(const Message& refusal = {});
    QString state() const;

    Host& m_host;
    rules::Cursor m_cursor;
    std::optional<MoveEntry> m_entry;
    std::vector<rules::Move> m_listed; // By row of m_moves.
    BoardView* m_board;
    QLabel* m_state;
    QComboBox* m_starts;
    QComboBox* m_moves;
    QPushButton* m_back;
};

} // namespace tafla::gui::lab
