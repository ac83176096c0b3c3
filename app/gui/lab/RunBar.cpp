#include "gui/lab/RunBar.h"

#include "device/QtText.h"
#include "gui/Parts.h"

#include <QProgressBar>
#include <QRandomGenerator>

namespace tafla::gui::lab {
namespace {

constexpr int barSteps = 1000;

} // namespace

RunBar::RunBar(const char* name, const QString& title)
    : m_start(makeButton(name, title, {}, "primary")),
      m_stop(makeButton("", tr("Stop"))),
      m_bar(new QProgressBar),
      m_stage(makeLabel({}, "muted")),
      m_problem(new Notice("", Notice::Kind::Problem))
{
    m_stop->setObjectName(name + QString("Stop"));
    m_stage->setObjectName(name + QString("Stage"));
    m_problem->setObjectName(name + QString("Problem"));
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));

    auto* row = new QHBoxLayout;
    row->addWidget(m_start, 1);
    row->addWidget(m_bar, 1);
    row->addWidget(m_stop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(row);
    column->addWidget(m_stage);
    column->addWidget(m_problem);

    connect(m_start, &QPushButton::clicked, this, &RunBar::asked);
    connect(m_stop, &QPushButton::clicked, &m_errand, &Errand::stop);
    connect(&m_errand, &Errand::runningChanged, this, &RunBar::showRunning);
    showRunning(false);
}

void RunBar::begin(std::function<Errand::Deed(const Errand::Line&)> work)
{
    showProblem({});
    showProgress({});
    m_errand.start(std::move(work));
}

study::Job RunBar::jobOn(const Errand::Line& line)
{
    return {.seed = QRandomGenerator::global()->generate(),
            .stop = line.stop,
            .progress = [this, tell = line.tell](const study::Progress& progress) {
                tell([this, progress] { showProgress(progress); });
            }};
}

void RunBar::abandon()
{
    m_errand.abandon();
    showProblem({});
}

void RunBar::showProblem(const Message& problem)
{
    m_problem->setText(toQString(problem));
}

void RunBar::showProgress(const study::Progress& progress)
{
    const bool counted = progress.total > 0;
    m_bar->setRange(0, counted ? barSteps : 0);
    m_bar->setValue(counted ? static_cast<int>(progress.done * barSteps / progress.total) : 0);
    const QString stage = toQString(progress.stage);
    m_stage->setText(counted ? tr("%1: %L2 of %L3").arg(stage).arg(progress.done).arg(progress.total) : stage);
}

void RunBar::showRunning(bool running)
{
    const bool hadFocus = m_start->hasFocus() || m_stop->hasFocus();
    m_start->setVisible(!running);
    for (QWidget* part : std::initializer_list<QWidget*>{m_bar, m_stop, m_stage})
        part->setVisible(running);
    if (hadFocus)
        (running ? m_stop : m_start)->setFocus();
}

} // namespace tafla::gui::lab
