#include "gui/lab/PlaytestTab.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "gui/Shelf.h"
#include "gui/lab/Chart.h"
#include "gui/lab/Fields.h"
#include "gui/lab/HeatMap.h"
#include "gui/lab/PlaytestForm.h"
#include "gui/lab/ReportParts.h"
#include "gui/lab/RunBar.h"
#include "study/Export.h"

#include <QHeaderView>
#include <QTableWidget>

#include <ranges>

namespace tafla::gui::lab {
namespace {

constexpr int figureHeight = 190;

void addChart(QBoxLayout* row, const char* name, const QString& caption, ChartData plotted)
{
    auto* chart = new Chart(name, caption);
    chart->setData(std::move(plotted));
    chart->setFixedHeight(figureHeight);
    addFigure(row, caption, chart);
}

ChartData::Series exactly(const auto& numbers)
{
    ChartData::Series series;
    for (const auto number : numbers) {
        const auto value = static_cast<double>(number);
        series.values.push_back({value, value, value});
    }
    return series;
}

} // namespace

PlaytestTab::PlaytestTab(Subject& subject)
    : m_sheet(new ReportSheet(tr("The computer plays the game against itself, and reports who wins, how long it takes, "
                                 "whether skill matters and which rules are never used. Press Playtest to begin.")))
{
    auto* form = new PlaytestForm(subject);
    auto* run = new RunBar("playtest", tr("Playtest"));
    QHBoxLayout* row = layOutTab(this);
    QVBoxLayout* card = addSettingsCard(row);
    QVBoxLayout* settings = addScrollingColumn(card);
    settings->addWidget(form);
    settings->addStretch();
    card->addWidget(run);
    row->addWidget(m_sheet, 1);

    connect(run, &RunBar::asked, this, [this, &subject, form, run] {
        const Result<study::PlaytestPlan> plan = form->plan();
        if (!plan)
            return run->showProblem(plan.error());
        run->run([game = subject.game(), plan = *plan](
                     const study::Job& job, const auto&) { return study::playtest(rules::Cursor(game), plan, job); },
                 [this](const study::Report& report) { showReport(report); });
    });
}

void PlaytestTab::showReport(const study::Report& report)
{
    QVBoxLayout* sheet =
        m_sheet->begin(tr("Playtest of %1").arg(gui::gameName(*report.game)), toQString(conditionsOf(report)),
                       {[report] { return htmlOf(report); }, [report] { return csvOf(report); }});
    addFindings(sheet, report.findings);
    const auto addRow = [sheet] {
        auto* row = new QHBoxLayout;
        sheet->addLayout(row);
        return row;
    };
    if (report.games > 0) {
        QBoxLayout* first = addRow();
        addResults(first, report);
        addLengths(first, report);
        QBoxLayout* second = addRow();
        auto* heat = new HeatMap(report.game, report.sample.heat);
        heat->setMinimumHeight(figureHeight + 40);
        addFigure(second, tr("Where moves end: the darker, the more often"), heat);
        addSkill(second, report);
        addSample(addRow(), report.sample);
        addTables(addRow(), report);
    }
    sheet->addStretch();
}

void PlaytestTab::addResults(QBoxLayout* row, const study::Report& report)
{
    ChartData plotted{.series = {{}}, .up = tr("% of games"), .shares = true};
    for (const study::SideResult& side : report.sides) {
        plotted.labels << QString::fromStdString(side.name);
        plotted.series[0].values.push_back(side.share);
    }
    plotted.labels << tr("Draws");
    plotted.series[0].values.push_back(
        study::shareOf(static_cast<double>(report.draws), static_cast<double>(report.games)));
    addChart(row, "winsChart", tr("Wins, with 95% confidence intervals"), std::move(plotted));
}

void PlaytestTab::addLengths(QBoxLayout* row, const study::Report& report)
{
    const std::vector<study::Lengths::Bin> bins = report.lengths.bins();
    if (bins.empty())
        return;
    addChart(row, "lengthChart", tr("Length"),
             {.first = (bins[0].from + bins[0].to) / 2.0,
              .step = bins[0].to - bins[0].from + 1.0,
              .series = {exactly(bins | std::views::transform(&study::Lengths::Bin::games))},
              .across = tr("Moves in a game"),
              .up = tr("Games")});
}

void PlaytestTab::addSkill(QBoxLayout* row, const study::Report& report)
{
    if (report.skill.empty())
        return;
    ChartData plotted{.kind = ChartData::Kind::Points,
                      .series = {{}},
                      .up = tr("% of the points"),
                      .shares = true,
                      .mark = 1.0 / static_cast<double>(report.sides.size())};
    for (const study::SkillTest& test : report.skill) {
        plotted.labels << (test.rival == "random" ? tr("Against Random") : tr("Against Easy"));
        plotted.series[0].values.push_back(test.scores.mean());
    }
    addChart(row, "skillChart", tr("What Strong scores. Luck alone gives the dashed line"), std::move(plotted));
}

void PlaytestTab::addSample(QBoxLayout* row, const study::Sample& sample)
{
    addChart(row, "branchingChart", tr("Choice"),
             {.first = 1, .series = {exactly(sample.branchingByMove)}, .across = tr("Move"), .up = tr("Legal moves")});
    if (sample.leadChanges) {
        addChart(
            row, "leadChart", tr("Drama"),
            {.series = {exactly(sample.gamesByLeadChanges)}, .across = tr("Changes of the lead"), .up = tr("Games")});
    }
}

void PlaytestTab::addTables(QBoxLayout* row, const study::Report& report)
{
    const auto add = [row](const char* name, const QString& caption, const QStringList& headings,
                           const QList<QStringList>& lines) {
        QTableWidget* table = makeTable(name, caption);
        table->setColumnCount(static_cast<int>(headings.size()));
        table->setHorizontalHeaderLabels(headings);
        table->setRowCount(static_cast<int>(lines.size()));
        for (int line = 0; line < lines.size(); ++line) {
            for (int column = 0; column < headings.size(); ++column)
                setCell(*table, line, column, lines[line][column], column == 0 ? Qt::AlignLeft : Qt::AlignCenter);
        }
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        table->setMinimumHeight(2 * figureHeight);
        addFigure(row, caption, table);
    };
    QList<QStringList> figures;
    for (const study::Figure& figure : figuresOf(report)) {
        figures << QStringList{toQString(figure.label), QString::fromStdString(figure.valueText()),
                               QString::fromStdString(figure.intervalText())};
    }
    add("figures", tr("Figures"), {{}, tr("Value"), tr("95% interval")}, figures);
    QList<QStringList> uses;
    for (const study::ElementUse& use : report.elements) {
        const std::int64_t of = use.element.kind == rules::Element::Kind::Ending ? report.games : report.sample.games;
        uses << QStringList{toQString(study::elementName(use.element)),
                            use.games == 0 ? tr("never") : tr("%L1 of %L2").arg(use.games).arg(of)};
    }
    add("uses", tr("Rules and pieces"), {{}, tr("Games that used it")}, uses);
}

} // namespace tafla::gui::lab
