#include "cli/PlaytestOutput.h"

#include "cli/Console.h"
#include "cli/Report.h"
#include "cli/Studying.h"
#include "record/Json.h"

namespace tafla::cli {
namespace {

std::string findingsText(const std::vector<study::Finding>& findings)
{
    Rows rows;
    for (const study::Finding& finding : findings) {
        const Message sentence =
            finding.line > 0 ? Message("cli", "Line %1: %2").with(finding.line, finding.sentence) : finding.sentence;
        rows.emplace_back(levelTitle(finding.level).text(), sentence.text() + ' ' + finding.advice.text());
    }
    return twoColumns(rows);
}

QJsonArray findingsJson(const std::vector<study::Finding>& findings)
{
    QJsonArray array;
    for (const study::Finding& finding : findings)
        array.append(QJsonObject{{"level", record::toJson(levelId(finding.level))},
                                 {"topic", record::toJson(finding.topic)},
                                 {"sentence", record::toJson(finding.sentence.text())},
                                 {"advice", record::toJson(finding.advice.text())},
                                 {"line", finding.line}});
    return array;
}

QJsonObject sampleJson(const study::Report& report)
{
    const board::Board& board = report.game->board();
    QJsonObject heat;
    for (int site = 0; site < board.siteCount(); ++site) {
        if (site < board.cellCount() || report.sample.heat[site] > 0)
            heat[record::toJson(board[board::Site(site)].name)] = qint64{report.sample.heat[site]};
    }
    return {{"games", qint64{report.sample.games}},
            {"distinct", qint64{report.sample.distinctGames}},
            {"heat", heat},
            {"idle_cells", toJson(siteNames(board, report.sample.idleCells))}};
}

} // namespace

std::string playtestText(const study::Report& report)
{
    std::vector<std::vector<std::string>> rows{{"", "", Message("cli", "95% likely").text()}};
    for (const study::Figure& figure : figuresOf(report))
        rows.push_back({figure.label.text(), figure.valueText(), figure.intervalText()});
    return wrapped(
               Message("cli", "Playtest of %1. %2").with(study::gameName(*report.game), conditionsOf(report)).text())
           + "\n\n" + (report.games > 0 ? tableText(rows) + "\n\n" : "") + findingsText(report.findings);
}

std::string playtestText(const study::Comparison& comparison)
{
    std::vector<std::vector<std::string>> rows{{""}, {Message("cli", "Games").text()}};
    std::vector<study::Finding> findings = comparison.findings;
    for (std::size_t version = 0; version < comparison.reports.size(); ++version) {
        rows[0].push_back(comparison.labels[version]);
        rows[1].push_back(std::to_string(comparison.reports[version].games));
        for (study::Finding finding : comparison.reports[version].findings) {
            finding.sentence = finding.sentence.at(comparison.labels[version]);
            finding.advice = {};
            if (finding.level == study::Finding::Level::Warning)
                findings.push_back(std::move(finding));
        }
    }
    for (const study::Comparison::Row& row : comparison.table()) {
        rows.push_back({row.first.label.text()});
        for (const std::optional<study::Figure>& figure : row.figures)
            rows.back().push_back(figure ? figure->valueText() : "-");
    }
    return wrapped(
               Message("cli", "Versions of %1. The first: %2")
                   .with(study::gameName(*comparison.reports.front().game), conditionsOf(comparison.reports.front()))
                   .text())
           + "\n\n" + tableText(rows) + "\n\n" + findingsText(findings);
}

QJsonObject playtestJson(const study::Report& report)
{
    QJsonArray wins;
    for (const std::int64_t count : report.wins)
        wins.append(qint64{count});
    QJsonObject figures;
    for (const study::Figure& figure : figuresOf(report))
        figures[record::toJson(figure.id)] =
            figure.hasInterval ? estimateJson(figure.estimate) : QJsonObject{{"value", figure.estimate.value}};
    QJsonObject lengths;
    for (int length = 0; length < std::ssize(report.lengths.games); ++length) {
        if (report.lengths.games[length] > 0)
            lengths[QString::number(length)] = qint64{report.lengths.games[length]};
    }
    QJsonArray elements;
    for (const study::ElementUse& use : report.elements)
        elements.append(QJsonObject{{"kind", record::toJson(study::kindId(use.element.kind))},
                                    {"name", record::toJson(use.element.name)},
                                    {"line", use.element.line},
                                    {"games", qint64{use.games}}});
    return {{"games", qint64{report.games}},
            {"planned", qint64{report.planned}},
            {"wins", wins},
            {"draws", qint64{report.draws}},
            {"unfinished", qint64{report.unfinished}},
            {"forfeits", qint64{report.forfeits}},
            {"mean_plies", report.lengths.mean().value},
            {"opponents", toJson(report.opponents)},
            {"seed", QString::number(report.seed)},
            {"figures", figures},
            {"lengths", lengths},
            {"sample", sampleJson(report)},
            {"elements", elements},
            {"findings", findingsJson(report.findings)}};
}

QJsonObject playtestJson(const study::Comparison& comparison)
{
    QJsonArray versions;
    for (std::size_t version = 0; version < comparison.reports.size(); ++version) {
        QJsonObject json = playtestJson(comparison.reports[version]);
        json["label"] = record::toJson(comparison.labels[version]);
        versions.append(json);
    }
    return {{"versions", versions}, {"findings", findingsJson(comparison.findings)}};
}

} // namespace tafla::cli
