// The exact value of a position and of each of its moves.
#pragma once

#include "ai/solver/Solver.h"
#include "gui/lab/Subject.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QTableWidget;

namespace tafla::gui {
class Host;
}

namespace tafla::gui::lab {

class PositionPane;
class RunBar;

class SolveTab final : public QWidget {
    Q_OBJECT

public:
    SolveTab(Subject& subject, Host& host);

private:
    void forget();
    void solve();
    void showValue(const ai::Proof& value);
    void showMoves(const std::vector<ai::solver::MoveValue>& moves);

    PositionPane* m_position;
    QSpinBox* m_memory;
    RunBar* m_run;
    QLabel* m_verdict;
    QTableWidget* m_table;
    std::vector<ai::solver::MoveValue> m_moves; // By row.
};

} // namespace tafla::gui::lab
