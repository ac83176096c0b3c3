#include "gui/lab/TuneCard.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/lab/Chart.h"
#include "gui/lab/RunBar.h"
#include "study/Tune.h"

namespace tafla::gui::lab {

TuneCard::TuneCard()
    : m_chart(new Chart("tuneChart", tr("The tuned weights' score against the old ones, round by round"))),
      m_verdict(makeLabel({}, "muted")),
      m_run(new RunBar("tune", tr("Tune"))),
      m_undo(makeButton("undoTuning", tr("Undo"), themedIcon("undo")))
{
    m_verdict->setObjectName("tuneVerdict");
    m_chart->setFixedHeight(130);
    auto* row = new QHBoxLayout;
    row->addWidget(m_run, 1);
    row->addWidget(m_undo);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_chart);
    column->addWidget(m_verdict);
    column->addLayout(row);

    connect(m_run, &RunBar::asked, this, &TuneCard::asked);
    connect(m_undo, &QPushButton::clicked, this, [this] {
        emit tuned(m_before);
        reset();
    });
    reset();
}

void TuneCard::reset()
{
    m_run->abandon();
    m_chart->hide();
    m_undo->hide();
    m_verdict->setText(tr("Tune lets it play itself, and moves the sliders if other weights win more."));
}

void TuneCard::plot(const study::Estimate& score)
{
    ChartData plotted = m_chart->chartData();
    plotted.series[0].values.push_back(score);
    m_chart->setData(std::move(plotted));
}

void TuneCard::tune(const rules::GamePtr& game, const ai::Design& design)
{
    m_before = design;
    m_undo->hide();
    m_verdict->setText(tr("Its share of the points against the old weights, after each round."));
    m_chart->setData({.kind = ChartData::Kind::Lines,
                      .room = static_cast<std::size_t>(study::TunePlan().rounds) + 1,
                      .series = {{}},
                      .up = "%",
                      .shares = true,
                      .mark = 0.5});
    plot(study::TuneRound().score);
    m_chart->show();
    m_run->run(
        [this, game, design](const study::Job& job, const auto& tell) {
            const auto roundDone = [&](const study::TuneRound& round) {
                tell([this, score = round.score] { plot(score); });
            };
            return study::tune(rules::Cursor(game), design, {.roundDone = roundDone}, job);
        },
        [this](const study::Tuned& outcome) {
            m_verdict->setText(toQString(outcome.verdict));
            m_undo->setVisible(outcome.changed);
            if (outcome.changed)
                emit tuned(outcome.design);
        });
}

} // namespace tafla::gui::lab
