// Results as one web page, with no script and nothing to fetch.
#include "study/Charts.h"
#include "study/Export.h"

#include <fmt/core.h>

namespace tafla::study {
namespace {

constexpr std::string_view styleSheet = R"(
:root { --page: #f4f5f7; --card: #fff; --ink: #1d232b; --muted: #5b6572; --rule: #dfe3e8; --accent: #3572b0;
        --warning: #b93a26; --note: #5b6572; --good: #22794a; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #15181d; --card: #1f242b; --ink: #e6e9ed; --muted: #9aa5b2; --rule: #363e49; --accent: #66a3e0;
          --warning: #f08a76; --note: #9aa5b2; --good: #6cc794; } }
body { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; margin: 0 auto;
       max-width: 1000px; padding: 24px 16px; }
h1 { font-size: 28px; margin: 0; } h2 { font-size: 17px; margin: 0 0 4px; }
p { margin: 0 0 10px; } p, small, th { color: var(--muted); } small { display: block; font-size: 13px; }
section { background: var(--card); border: 1px solid var(--rule); border-radius: 8px; margin: 0 0 16px;
          padding: 16px; break-inside: avoid; overflow-x: auto; }
.cards { columns: 380px; column-gap: 16px; margin-bottom: 16px; }
ul { list-style: none; margin: 0; padding: 0; }
li { border-left: 4px solid var(--level); margin: 10px 0 0; padding: 0 0 0 12px; }
li b { color: var(--level); margin-right: 6px; }
.warning { --level: var(--warning); } .note { --level: var(--note); } .good { --level: var(--good); }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
td, th { border-top: 1px solid var(--rule); padding: 4px 0 4px 12px; text-align: right; font-weight: normal; }
td:first-child, th:first-child { padding-left: 0; text-align: left; } td + td { white-space: nowrap; }
th { border: 0; font-size: 13px; } .unused { color: var(--warning); }
.list td, .list th, .ranks tr > :nth-child(2) { text-align: left; white-space: normal; }
summary { cursor: pointer; font-size: 18px; font-weight: bold; margin: 0 0 10px; }
svg { display: block; width: 100%; } text { fill: var(--muted); font-size: 12px; }
.site { font-size: 10px; pointer-events: none; } polygon { stroke: var(--card); }
.bar { fill: var(--accent); stroke: var(--muted); stroke-width: .6; } .column { fill: var(--accent); }
path { fill: none; } .grid { stroke: var(--rule); } .mark { stroke: var(--muted); stroke-dasharray: 4 3; }
.halo { stroke: var(--card); stroke-width: 3.5; } .whisker { stroke: var(--ink); stroke-width: 1.5; }
)";

std::string tag(std::string_view name, std::string_view html)
{
    return fmt::format("<{0}>{1}</{0}>", name, html);
}

std::string tag(std::string_view name, const Message& message)
{
    return tag(name, escaped(message.text()));
}

std::string card(const Message& title, const Message& caption, const std::string& html)
{
    return tag("section", tag("h2", title) + (caption.empty() ? "" : tag("p", caption)) + html) + '\n';
}

std::string cards(const std::string& html)
{
    return "<div class=\"cards\">\n" + html + "</div>\n";
}

std::string page(const Message& title, const std::string& body)
{
    return fmt::format("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">{}\n{}</head>\n"
                       "<body>{}\n{}</body></html>\n",
                       tag("title", title), tag("style", styleSheet), tag("h1", title), body);
}

std::string findingsCard(const std::vector<Finding>& findings)
{
    std::string items;
    for (const Finding& finding : findings) {
        const Message advice =
            finding.line > 0 ? Message("study", "Line %1. %2").with(finding.line, finding.advice) : finding.advice;
        items +=
            fmt::format("<li class=\"{}\">{} {}{}</li>\n", levelId(finding.level), tag("b", levelTitle(finding.level)),
                        escaped(finding.sentence.text()), advice.empty() ? "" : tag("small", advice));
    }
    return card(Message("study", "Findings"), {}, tag("ul", items));
}

Bar winsBar(const Report& report, const SideResult& side, std::string label)
{
    return {std::move(label), side.share, report.game->appearance().seats[side.seats.first().index()].colour};
}

Message intervalCaption()
{
    return Message("study", "The true share is 95% likely to lie between the whiskers.");
}

std::string winsCard(const Report& report)
{
    std::vector<Bar> bars;
    bars.reserve(report.sides.size() + 1);
    for (const SideResult& side : report.sides)
        bars.push_back(winsBar(report, side, side.name));
    bars.push_back(
        {Message("study", "Drawn").text(), shareOf(report.draws, report.games), board::Colour{165, 172, 182}});
    return card(Message("study", "Who wins"), intervalCaption(), barChart(bars));
}

std::string figuresCard(const Report& report)
{
    std::string rows =
        tag("tr", tag("th", "") + tag("th", Message("study", "Measured")) + tag("th", Message("study", "95% likely")));
    for (const Figure& figure : figuresOf(report))
        rows += tag("tr", tag("td", figure.label) + tag("td", escaped(figure.valueText()))
                              + tag("td", escaped(figure.intervalText())));
    return card(Message("study", "Figures"), {}, tag("table", rows));
}

std::string lengthCard(const Report& report)
{
    std::vector<std::pair<std::string, double>> columns;
    for (const Lengths::Bin& bin : report.lengths.bins())
        columns.emplace_back(std::to_string(bin.from), bin.games);
    return card(Message("study", "How long games last"), Message("study", "The number of games of each length."),
                columnChart(columns, Message("study", "Moves of all seats, and of chance")));
}

std::string sampleCards(const Report& report)
{
    const Sample& sample = report.sample;
    std::string html = card(Message("study", "Where moves end"),
                            Message("study", "In %1 games. Grey cells had none.").with(sample.games),
                            heatMap(report.game->board(), sample.heat));
    std::vector<std::pair<std::string, double>> columns;
    const std::size_t stride = sample.branchingByMove.size() / 200 + 1;
    for (std::size_t move = 0; move < sample.branchingByMove.size(); move += stride)
        columns.emplace_back(std::to_string(move + 1), sample.branchingByMove[move]);
    html += card(Message("study", "How much choice there is"), Message("study", "The mean number of legal moves."),
                 columnChart(columns, Message("study", "Move of the game")));
    if (!sample.leadChanges)
        return html;
    columns.clear();
    for (const Lengths::Bin& bin : Lengths{sample.gamesByLeadChanges}.bins())
        columns.emplace_back(std::to_string(bin.from), bin.games);
    return html
           + card(Message("study", "How often the lead changes"),
                  Message("study", "The number of games, by the computer's estimate of who leads."),
                  columnChart(columns, Message("study", "Lead changes")));
}

std::string skillCard(const Report& report)
{
    std::vector<Bar> bars;
    bars.reserve(report.skill.size());
    for (const SkillTest& test : report.skill)
        bars.push_back({Message("study", "Against %1").with(test.rival).text(), test.scores.mean()});
    if (bars.empty())
        return {};
    return card(Message("study", "Skill against luck"),
                Message("study", "The strong opponent's points. Luck alone would reach the dashed line."),
                barChart(bars, 1 / static_cast<double>(report.sides.size())));
}

std::string elementsCard(const Report& report)
{
    std::string rows =
        tag("tr", tag("th", "") + tag("th", Message("study", "Line")) + tag("th", Message("study", "Games")));
    for (const ElementUse& use : report.elements) {
        const bool ending = use.element.kind == rules::Element::Kind::Ending;
        rows += fmt::format(
            "<tr{}>{}<td>{}</td>{}</tr>", use.games == 0 ? " class=\"unused\"" : "",
            tag("td", elementName(use.element)), use.element.line,
            tag("td", escaped(percentText(shareOf(use.games, ending ? report.games : report.sample.games).value))));
    }
    return card(Message("study", "Rules and pieces"), Message("study", "The share of games in which each was used."),
                tag("table", rows));
}

std::string reportBody(const Report& report)
{
    std::string html = tag("p", conditionsOf(report)) + findingsCard(report.findings);
    if (report.games == 0)
        return html;
    return html
           + cards(winsCard(report) + figuresCard(report) + skillCard(report) + lengthCard(report) + sampleCards(report)
                   + elementsCard(report));
}

std::string sideBySideCard(const Comparison& comparison)
{
    std::string head = tag("th", "");
    for (const std::string& label : comparison.labels)
        head += tag("th", escaped(label));
    std::string rows = tag("tr", head);
    for (const Comparison::Row& row : comparison.table()) {
        std::string cells = tag("td", row.first.label);
        for (const std::optional<Figure>& figure : row.figures)
            cells +=
                tag("td", figure ? escaped(figure->valueText()) + tag("small", escaped(figure->intervalText())) : "");
        rows += tag("tr", cells);
    }
    return card(Message("study", "Side by side"),
                Message("study", "Under each figure is the range in which the truth is 95% likely to lie."),
                tag("table", rows));
}

std::string shareCards(const Comparison& comparison)
{
    std::string html;
    for (const Comparison::Row& row : comparison.table()) {
        std::vector<Bar> bars;
        for (std::size_t version = 0; version < row.figures.size(); ++version) {
            if (row.figures[version])
                bars.push_back({comparison.labels[version], row.figures[version]->estimate});
        }
        if (row.first.id.starts_with("wins") || row.first.id == "draws")
            html += card(row.first.label, html.empty() ? intervalCaption() : Message(), barChart(bars));
    }
    return cards(html);
}

std::string textTable(std::string_view style, const std::vector<std::vector<std::string>>& rows)
{
    std::string html;
    for (const std::vector<std::string>& row : rows) {
        std::string cells;
        for (const std::string& cell : row)
            cells += tag(html.empty() ? "th" : "td", escaped(cell));
        html += tag("tr", cells) + '\n';
    }
    return fmt::format("<table class=\"{}\">{}</table>", style, html);
}

std::string gamesCard(const TournamentResult& result)
{
    constexpr std::size_t mostListed = 1000;
    std::vector<std::vector<std::string>> rows{{""}};
    for (int seat = 0; seat < result.game->seatCount(); ++seat)
        rows[0].push_back(sideName(*result.game, board::SeatSet(board::Seat(seat))));
    rows[0].insert(rows[0].end(), {Message("study", "Won by").text(), Message("study", "Moves").text(), ""});
    for (const TournamentGame& game : std::span(result.games).first(std::min(result.games.size(), mostListed))) {
        std::vector<std::string>& row = rows.emplace_back(1, std::to_string(game.number));
        for (const int contestant : game.seating)
            row.push_back(result.names[contestant]);
        row.push_back(game.bout.winners.empty() ? Message("study", "Drawn").text()
                                                : sideName(*result.game, game.bout.winners));
        row.insert(row.end(), {std::to_string(game.bout.plies), game.ending.text()});
    }
    return card(Message("study", "Games"),
                result.games.size() > mostListed ? Message("study", "The first %1.").with(mostListed) : Message(),
                textTable("list", rows));
}

} // namespace

std::string htmlOf(const TournamentResult& result)
{
    std::vector<Bar> bars;
    bars.reserve(result.standings.size());
    for (const Standing& standing : result.standings)
        bars.push_back({result.names[standing.contestant], standing.tally.scores.mean()});
    return page(Message("study", "Tournament in %1").with(gameName(*result.game)),
                tag("p", Message("study", "Games: %1, of %2 planned.").with(result.games.size(), result.planned))
                    + card(Message("study", "Cross table"), result.verdict, textTable("ranks", crossTableOf(result)))
                    + cards(card(Message("study", "Share of the points"), intervalCaption(), barChart(bars, 0.5)))
                    + gamesCard(result));
}

std::string htmlOf(const Report& report)
{
    return page(Message("study", "Playtest of %1").with(gameName(*report.game)), reportBody(report));
}

std::string htmlOf(const Comparison& comparison)
{
    std::string body = tag("p", Message("study", "Each version's own report is at the end."))
                       + findingsCard(comparison.findings) + shareCards(comparison) + sideBySideCard(comparison);
    for (std::size_t version = 0; version < comparison.reports.size(); ++version)
        body += tag("details",
                    tag("summary", escaped(comparison.labels[version])) + reportBody(comparison.reports[version]));
    return page(Message("study", "Versions of %1").with(gameName(*comparison.reports.front().game)), body);
}

} // namespace tafla::study
