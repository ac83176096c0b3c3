#include "gui/lab/CompareTab.h"

#include "base/Text.h"
#include "device/QtText.h"
#include "gui/OptionsForm.h"
#include "gui/Parts.h"
#include "gui/lab/Chart.h"
#include "gui/lab/Fields.h"
#include "gui/lab/GameChooser.h"
#include "gui/lab/PlaytestForm.h"
#include "gui/lab/ReportParts.h"
#include "gui/lab/RunBar.h"
#include "study/Export.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace tafla::gui::lab {
namespace {

QStringList labelsOf(const study::Comparison& comparison)
{
    QStringList labels;
    for (const std::string& label : comparison.labels)
        labels << QString::fromStdString(label);
    return labels;
}

Result<std::vector<study::Version>> twoVersions(const rules::GamePtr& one, const rules::GamePtr& other,
                                                bool otherIsEarlier)
{
    if (!other)
        return fail(Message("gui", "Choose the version to compare with."));
    if (otherIsEarlier) {
        return std::vector{study::Version{Message("gui", "Before the change").text(), rules::Cursor(other)},
                           study::Version{Message("gui", "After the change").text(), rules::Cursor(one)}};
    }
    const auto labelled = [](const char* letter, const rules::GamePtr& game) {
        return study::Version{letter + study::gameName(*game), rules::Cursor(game)};
    };
    return std::vector{labelled("A: ", one), labelled("B: ", other)};
}

} // namespace

CompareTab::CompareTab(Subject& subject)
    : m_subject(subject),
      m_way(makeComboBox("compareWith", tr("What to compare"))),
      m_otherChooser(new GameChooser(m_other, "otherGame", 8)),
      m_values(new QLineEdit),
      m_form(new PlaytestForm(subject)),
      m_run(new RunBar("compare", tr("Compare"))),
      m_sheet(new ReportSheet(tr("Did a change make the game fairer? Compare it with another version, or try several "
                                 "values of one of its options.")))
{
    m_values->setObjectName("sweepValues");
    m_values->setAccessibleName(tr("The option's values"));
    m_values->setToolTip(tr("A list such as 5, 7, 9; or a range such as 3..6, or 0.5..8.5:2 with a step"));
    QHBoxLayout* row = layOutTab(this);
    QVBoxLayout* card = addSettingsCard(row);
    QVBoxLayout* settings = addScrollingColumn(card);
    settings->addWidget(makeLabel(tr("What to compare"), "caption"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_way, m_otherChooser, m_values, m_form})
        settings->addWidget(part);
    settings->addStretch();
    card->addWidget(m_run);
    row->addWidget(m_sheet, 1);

    connect(&subject, &Subject::changed, this, &CompareTab::keepEarlierVersion);
    connect(&subject, &Subject::changed, this, &CompareTab::listWays);
    connect(m_way, &QComboBox::activated, this, &CompareTab::showWay);
    connect(m_otherChooser, &GameChooser::refused, m_run, &RunBar::showProblem);
    connect(m_run, &RunBar::asked, this, &CompareTab::start);
    keepEarlierVersion();
    listWays();
}

/// A designer who comes back with a change has no file of the version before it.
void CompareTab::keepEarlierVersion()
{
    const rules::Description& now = m_subject.game()->description();
    const rules::GamePtr before = std::exchange(m_seen, m_subject.game());
    if (before && before->description().name == now.name && before->description().source != now.source) {
        m_earlier = before;
        m_other.setGame(before);
    } else if (before && before->description().name != now.name) {
        m_earlier.reset();
    }
}

void CompareTab::listWays()
{
    m_way->clear();
    m_way->addItem(tr("This and another version"));
    for (const rules::Option& option : m_subject.game()->description().options)
        m_way->addItem(tr("Values of “%1”").arg(optionTitle(option)));
    showWay();
}

const rules::Option* CompareTab::sweptOption() const
{
    const int row = m_way->currentIndex();
    return row > 0 ? &m_subject.game()->description().options[row - 1] : nullptr;
}

void CompareTab::showWay()
{
    const rules::Option* option = sweptOption();
    const bool hasValues = option && option->kind != rules::Option::Kind::Switch;
    m_otherChooser->setVisible(!option);
    m_values->setVisible(hasValues);
    m_values->setText(hasValues
                          ? QString::fromStdString(base::numberText(std::max(option->least, option->value - 1)) + ".."
                                                   + base::numberText(std::min(option->most, option->value + 1)))
                          : QString());
}

void CompareTab::start()
{
    const Result<study::PlaytestPlan> plan = m_form->plan();
    if (!plan)
        return m_run->showProblem(plan.error());
    const std::string option = sweptOption() ? sweptOption()->name : "";
    m_run->run(
        [plan = *plan, option, values = m_values->text().remove(' ').toStdString(), game = m_subject.game(),
         other = m_other.game(),
         isEarlier = m_other.game() == m_earlier](const study::Job& job, const auto&) -> Result<study::Comparison> {
            const auto versions =
                option.empty() ? twoVersions(game, other, isEarlier) : study::sweep(*game, option, values);
            return versions ? study::compare(*versions, plan, job) : fail(versions.error());
        },
        [this](const study::Comparison& comparison) { showComparison(comparison); });
}

void CompareTab::showComparison(const study::Comparison& comparison)
{
    if (comparison.reports.empty())
        return;
    const study::Report& first = comparison.reports.front();
    QVBoxLayout* sheet = m_sheet->begin(
        tr("Versions of %1").arg(QString::fromStdString(study::gameName(*first.game))), toQString(conditionsOf(first)),
        {[comparison] { return htmlOf(comparison); }, [comparison] { return csvOf(comparison); }});
    addFindings(sheet, comparison.findings);

    ChartData wins{.labels = labelsOf(comparison), .up = tr("% of games"), .shares = true};
    for (std::size_t side = 0; side <= first.sides.size(); ++side) {
        const bool draws = side == first.sides.size();
        ChartData::Series& series = wins.series.emplace_back();
        series.name = draws ? tr("Draws") : QString::fromStdString(first.sides[side].name);
        for (const study::Report& report : comparison.reports) {
            series.values.push_back(
                draws ? study::shareOf(static_cast<double>(report.draws), static_cast<double>(report.games))
                : side < report.sides.size() ? report.sides[side].share
                                             : study::Estimate());
        }
    }
    auto* chart = new Chart("comparisonChart", tr("Wins in each version"));
    chart->setData(std::move(wins));
    chart->setFixedHeight(240);
    addFigure(sheet, tr("Wins, with 95% confidence intervals"), chart);

    const std::vector<study::Comparison::Row> rows = comparison.table();
    QTableWidget* table = makeTable("comparison", tr("Figures"));
    table->setColumnCount(static_cast<int>(comparison.labels.size()) + 1);
    table->setHorizontalHeaderLabels(QStringList{QString()} + labelsOf(comparison));
    table->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < table->rowCount(); ++row) {
        setCell(*table, row, 0, toQString(rows[row].first.label), Qt::AlignLeft);
        for (int column = 1; const std::optional<study::Figure>& figure : rows[row].figures) {
            const QString value = figure ? QString::fromStdString(figure->valueText()) : QString();
            const QString interval = figure ? QString::fromStdString(figure->intervalText()) : QString();
            setCell(*table, row, column++, interval.isEmpty() ? value : tr("%1 (%2)").arg(value, interval));
        }
    }
    table->resizeColumnsToContents();
    fitToRows(*table);
    addFigure(sheet, tr("Figures"), table);
    sheet->addStretch();
}

} // namespace tafla::gui::lab
