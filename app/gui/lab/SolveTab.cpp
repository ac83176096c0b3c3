#include "gui/lab/SolveTab.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/lab/Fields.h"
#include "gui/lab/PositionPane.h"
#include "gui/lab/RunBar.h"

#include <QHeaderView>
#include <QSpinBox>
#include <QTableWidget>

namespace tafla::gui::lab {
namespace {

using ai::solver::Solver;
using Verdict = ai::Proof::Kind;

constexpr int mebibyteShift = 20;

ai::solver::Job solvingJob(const study::Job& job)
{
    return {.stop = job.stop, .progress = [tell = job.progress](const ai::solver::Progress& progress) {
                tell({Message("gui", "%1 positions, %2 MiB")
                          .with(QLocale().toString(qulonglong{progress.positions}).toStdString(),
                                progress.memoryBytes >> mebibyteShift)});
            }};
}

} // namespace

SolveTab::SolveTab(Subject& subject, Host& host)
    : m_position(new PositionPane(subject, host)),
      m_memory(makeSpinBox("solverMemory", tr("The most memory that the solver may take"),
                           {Solver::leastMemory >> mebibyteShift, Solver::usualMemory >> mebibyteShift, 65'536},
                           tr("MiB"))),
      m_run(new RunBar("solve", tr("Solve this position"))),
      m_verdict(makeLabel({}, "heading")),
      m_table(makeTable("solvedMoves", tr("The value of each move")))
{
    m_verdict->setObjectName("verdict");
    m_memory->setSingleStep(256);
    m_table->setColumnCount(2);
    m_table->setHorizontalHeaderLabels({tr("Move"), tr("With perfect play")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    QHBoxLayout* row = layOutTab(this);
    row->addWidget(m_position, 1);
    QVBoxLayout* card = addSettingsCard(row);
    card->addWidget(makeLabel(tr("The solver tries every way in which the game can go on. That works for small games, "
                                 "and near the end of large ones. Double-click a move to play it."),
                              "muted"));
    addFormRow(addForm(card), tr("Memory"), m_memory);
    card->addWidget(m_run);
    card->addWidget(m_verdict);
    card->addWidget(m_table, 1);

    connect(m_position, &PositionPane::changed, this, &SolveTab::forget);
    connect(m_run, &RunBar::asked, this, &SolveTab::solve);
    connect(
        m_table, &QTableWidget::cellActivated, this,
        [this](int line) {
            m_position->play(m_moves[line].move);
            if (!m_position->cursor().outcome().over)
                solve();
        },
        Qt::QueuedConnection);
    forget();
}

void SolveTab::forget()
{
    m_run->abandon();
    m_verdict->clear();
    showMoves({});
    const Message why = ai::solver::whyUnsolvable(m_position->cursor().game());
    m_run->showProblem(why);
    m_run->setEnabled(!why.empty() || !m_position->cursor().outcome().over);
}

void SolveTab::solve()
{
    const std::size_t memory = std::size_t(m_memory->value()) << mebibyteShift;
    m_run->run(
        [this, memory, cursor = m_position->cursor()](const study::Job& job,
                                                      const auto& tell) -> Result<std::vector<ai::solver::MoveValue>> {
            // The value alone is known long before that of every move.
            Solver solver(memory);
            const Result<ai::Proof> value = solver.value(cursor, solvingJob(job));
            if (!value)
                return fail(value.error());
            tell([this, value] { showValue(*value); });
            return solver.solveMoves(cursor, solvingJob(job));
        },
        [this](const std::vector<ai::solver::MoveValue>& moves) { showMoves(moves); });
}

void SolveTab::showValue(const ai::Proof& value)
{
    const rules::Cursor& cursor = m_position->cursor();
    const QString seat = seatName(cursor.game(), cursor.actors().seats.first());
    m_verdict->setText(value.kind == Verdict::Draw  ? tr("With perfect play, this is a draw.")
                       : value.kind == Verdict::Win ? tr("%1 wins, on move %2 from here.").arg(seat).arg(value.plies)
                                                    : tr("%1 loses, on move %2 from here.").arg(seat).arg(value.plies));
}

void SolveTab::showMoves(const std::vector<ai::solver::MoveValue>& moves)
{
    m_moves = moves;
    m_table->setRowCount(static_cast<int>(moves.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const auto [kind, plies] = moves[row].value;
        setCell(*m_table, row, 0, QString::fromStdString(m_position->cursor().text(moves[row].move)));
        setCell(*m_table, row, 1,
                kind == Verdict::Draw  ? tr("Draw")
                : kind == Verdict::Win ? tr("Win in %1").arg(plies)
                                       : tr("Loss in %1").arg(plies));
        if (kind != Verdict::Draw)
            m_table->item(row, 1)->setForeground(colourOf(kind == Verdict::Win ? Ink::Good : Ink::Bad));
    }
}

} // namespace tafla::gui::lab
