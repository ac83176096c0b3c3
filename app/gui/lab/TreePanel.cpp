#include "gui/lab/TreePanel.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/lab/Fields.h"
#include "gui/lab/TreeCanvas.h"

#include <QCheckBox>
#include <QSlider>
#include <QSpinBox>

namespace tafla::gui::lab {
namespace {

/// Long enough to read a step's sentence at a glance.
constexpr std::chrono::milliseconds stepTime{700};

} // namespace

TreePanel::TreePanel()
    : m_depth(makeSpinBox("treeDepth", tr("How many moves ahead it looks"), {1, 3, 9})),
      m_width(makeSpinBox("treeWidth", tr("How many moves it tries in each position"), {1, 3, 12})),
      m_pruning(new QCheckBox(tr("&Prune (alpha-beta)"))),
      m_bestFirst(new QCheckBox(tr("&Best moves first"))),
      m_canvas(new TreeCanvas),
      m_sentence(makeLabel({}, "heading")),
      m_counts(makeLabel({}, "muted")),
      m_step(new QSlider(Qt::Horizontal)),
      m_play(makeButton("treePlay", tr("Watch")))
{
    m_sentence->setObjectName("treeSentence");
    m_sentence->setFixedHeight(3 * fontMetrics().height());
    m_counts->setObjectName("treeCounts");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(makeSettings());
    column->addWidget(m_canvas, 1);
    column->addWidget(m_sentence);
    column->addLayout(makeStepper());
    column->addWidget(m_counts);
    setFocusProxy(m_step);

    connect(&m_beat, &QTimer::timeout, this, [this] {
        m_step->setValue(m_step->value() + 1);
        setPlaying(m_step->value() < m_step->maximum());
    });
    explain({});
}

QBoxLayout* TreePanel::makeSettings()
{
    m_pruning->setObjectName("treePruning");
    m_pruning->setChecked(true);
    m_bestFirst->setObjectName("treeBestFirst");
    m_bestFirst->setToolTip(tr("Trying the most promising move first lets it prune more."));
    m_settings = new QHBoxLayout;
    for (const auto& [title, box] : {std::pair{tr("Depth"), m_depth}, {tr("Moves"), m_width}}) {
        m_settings->addWidget(new QLabel(title));
        m_settings->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, &TreePanel::trace);
    }
    for (QCheckBox* box : {m_pruning, m_bestFirst}) {
        m_settings->addSpacing(6);
        m_settings->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &TreePanel::trace);
    }
    m_settings->addStretch();
    return m_settings;
}

QBoxLayout* TreePanel::makeStepper()
{
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const QString& help, const auto& act) {
        QPushButton* button = makeButton(name, text);
        button->setAccessibleName(help);
        button->setToolTip(help);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    const auto stepBy = [this](int steps) {
        return [this, steps] {
            setPlaying(false);
            const int count = m_step->maximum() + 1;
            m_step->setValue((m_step->value() + steps + count) % count);
        };
    };
    row->addWidget(m_play);
    addButton("treeBack", tr("Back"), tr("The step before"), stepBy(-1));
    addButton("treeNext", tr("Next"), tr("The next step. After the last comes the first."), stepBy(1));
    row->addWidget(m_step, 1);
    addButton("treeZoomOut", "−", tr("Zoom out"), [this] { m_canvas->zoomBy(1 / 1.4); });
    addButton("treeZoomIn", "+", tr("Zoom in"), [this] { m_canvas->zoomBy(1.4); });

    m_step->setObjectName("treeStep");
    m_step->setAccessibleName(tr("Step of the search"));
    connect(m_step, &QSlider::valueChanged, this, &TreePanel::showStep);
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_step->value() == m_step->maximum())
            m_step->setValue(0);
        setPlaying(!m_beat.isActive());
    });
    return row;
}

void TreePanel::addControl(QWidget* control)
{
    m_settings->addWidget(control);
}

void TreePanel::setPlaying(bool playing)
{
    m_play->setText(playing ? tr("Pause") : tr("Watch"));
    if (playing)
        m_beat.start(stepTime);
    else
        m_beat.stop();
}

void TreePanel::search(const rules::Cursor& position, const ai::Design& design)
{
    if (position.outcome().over)
        return explain(tr("The game is over, so there is nothing to search."));
    if (position.game().traits().hidden)
        return explain(tr("This game has hidden cards, so there is no one tree to show: the computer has to guess."));
    m_position = position;
    m_design = design;
    trace();
}

void TreePanel::explain(const QString& sentence)
{
    m_errand.abandon();
    m_position.reset();
    showTrace(nullptr);
    m_sentence->setText(sentence);
}

void TreePanel::trace()
{
    if (!m_position)
        return;
    const ai::TraceOptions options{.depth = m_depth->value(),
                                   .pruning = m_pruning->isChecked(),
                                   .width = m_width->value(),
                                   .bestFirst = m_bestFirst->isChecked()};
    m_errand.start(
        [this, options, position = *m_position, design = m_design](const Errand::Line& line) -> Errand::Deed {
            ai::TraceOptions stoppable = options;
            stoppable.stop = line.stop;
            Result<ai::Trace> traced = ai::traceSearch(position, design, stoppable);
            if (!traced)
                return [this, why = traced.error()] { explain(toQString(why)); };
            return [this, whole = std::make_shared<const ai::Trace>(std::move(*traced))] { showTrace(whole); };
        });
}

void TreePanel::setTurn(int degrees)
{
    m_canvas->setTurn(degrees);
}

void TreePanel::showTrace(const std::shared_ptr<const ai::Trace>& trace)
{
    setPlaying(false);
    m_trace = trace;
    m_canvas->setTrace(trace ? m_position->sharedGame() : nullptr, trace, m_pruning->isChecked());
    m_play->setEnabled(trace != nullptr);
    const QSignalBlocker quiet(m_step);
    m_step->setRange(0, trace ? static_cast<int>(trace->steps.size()) - 1 : 0);
    m_step->setValue(m_step->maximum());
    showStep(m_step->value());
}

void TreePanel::showStep(int step)
{
    m_counts->clear();
    if (!m_trace)
        return;
    m_canvas->setStep(step);
    m_sentence->setText(toQString(m_trace->steps[step].sentence));
    const auto all = static_cast<int>(m_trace->nodes.size());
    QString counts = tr("Positions so far: %L1. In all, %L2 with pruning and %L3 without: pruning saves %4%.")
                         .arg(m_trace->steps[step].visited)
                         .arg(m_trace->visitedWithPruning)
                         .arg(all)
                         .arg(100 - 100 * m_trace->visitedWithPruning / all);
    if (m_trace->depth < m_depth->value())
        counts += ' ' + tr("A tree deeper than %1 would be too large to draw.").arg(m_trace->depth);
    m_counts->setText(counts);
}

} // namespace tafla::gui::lab
