// A row for each seat: who sits there, with their supply, counters, last roll, score and clock.
#pragma once

#include "board/Position.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace tafla::table {
class Session;
}

namespace tafla::gui {

class DiceView;

class SeatList final : public QWidget {
    Q_OBJECT

public:
    explicit SeatList(table::Session& session);

    /// Makes the rows for the session's match.
    void adoptMatch();
    void refresh();
    /// Whether there is more to it than the seats' names.
    bool hasFigures() const { return m_hasFigures; }

private:
    struct Row {
        QWidget* frame;
        QLabel* name;
        QLabel* details;
        DiceView* dice;
        QLabel* score;
        QLabel* clock;
    };

    void addRow(board::Seat seat);
    void showClocks();

    table::Session& m_session;
    QVBoxLayout* m_column;
    std::vector<Row> m_rows;
    QLabel* m_shared = nullptr;
    QTimer m_tick;
    bool m_hasFigures = false;
};

} // namespace tafla::gui
