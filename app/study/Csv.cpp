// Results as rows for a spreadsheet.
#include "base/Text.h"
#include "study/Export.h"

#include <cmath>

namespace tafla::study {
namespace {

constexpr std::string_view csvHead = "\xEF\xBB\xBFversion,section,name,value,low,high\r\n";

std::string csvNumber(double number)
{
    return std::isinf(number) ? "" : fixedText(number, number == std::round(number) ? 0 : 5);
}

class CsvRows {
public:
    CsvRows(std::string& text, std::string_view version) : m_text(text), m_version(csvText(version)) {}

    void add(std::string_view section, std::string_view name, const std::string& value,
             const std::string& interval = ",")
    {
        m_text += m_version + ',' + std::string(section) + ',' + csvText(name) + ',' + value + ',' + interval + "\r\n";
    }

    void addCounts(std::string_view section, const std::vector<std::int64_t>& counts)
    {
        for (std::size_t index = 0; index < counts.size(); ++index) {
            if (counts[index] > 0)
                add(section, std::to_string(index), std::to_string(counts[index]));
        }
    }

    void addFindings(const std::vector<Finding>& findings)
    {
        for (const Finding& finding : findings)
            add(levelId(finding.level), finding.topic,
                csvText(base::trimmed(finding.sentence.text() + ' ' + finding.advice.text())));
    }

    void addReport(const Report& report)
    {
        add("games", "played", std::to_string(report.games));
        add("games", "drawn", std::to_string(report.draws));
        add("games", "sampled", std::to_string(report.sample.games));
        for (const SideResult& side : report.sides)
            add("wins", side.name, std::to_string(side.wins));
        for (const Figure& figure : figuresOf(report))
            add("figure", figure.id, csvNumber(figure.estimate.value),
                figure.hasInterval ? csvNumber(figure.estimate.low) + ',' + csvNumber(figure.estimate.high) : ",");
        addCounts("length", report.lengths.games);
        addCounts("lead_changes", report.sample.gamesByLeadChanges);
        for (std::size_t move = 0; move < report.sample.branchingByMove.size(); ++move)
            add("branching", std::to_string(move + 1), csvNumber(report.sample.branchingByMove[move]));
        const board::Board& board = report.game->board();
        for (int site = 0; site < board.siteCount(); ++site) {
            if (site < board.cellCount() || report.sample.heat[site] > 0)
                add("heat", board[board::Site(site)].name, std::to_string(report.sample.heat[site]));
        }
        for (const ElementUse& use : report.elements)
            add(kindId(use.element.kind),
                use.element.name.empty() ? std::to_string(use.element.number) : use.element.name,
                std::to_string(use.games));
        addFindings(report.findings);
    }

private:
    std::string& m_text;
    std::string m_version;
};

} // namespace

std::string csvText(std::string_view text)
{
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char sign : text)
        cell.append(sign == '"' ? 2 : 1, sign);
    return cell + '"';
}

std::string csvOf(const Report& report)
{
    std::string text(csvHead);
    CsvRows(text, gameName(*report.game)).addReport(report);
    return text;
}

std::string csvOf(const Comparison& comparison)
{
    std::string text(csvHead);
    for (std::size_t version = 0; version < comparison.reports.size(); ++version)
        CsvRows(text, comparison.labels[version]).addReport(comparison.reports[version]);
    CsvRows(text, "").addFindings(comparison.findings);
    return text;
}

std::string csvOf(const TournamentResult& result)
{
    std::string text = "\xEF\xBB\xBFname,elo,low,high,games,points,wins,draws,losses,forfeits";
    for (const Standing& rival : result.standings)
        text += ',' + csvText(result.names[rival.contestant]);
    for (const auto& [contestant, tally, elo] : result.standings) {
        text += "\r\n" + csvText(result.names[contestant]);
        for (const double number :
             {std::round(elo.value), std::round(elo.low), std::round(elo.high), 1.0 * tally.games(), tally.scores.sum})
            text += ',' + csvNumber(number);
        for (const int count : {tally.wins, tally.draws, tally.losses, tally.forfeits})
            text += ',' + std::to_string(count);
        for (const Standing& rival : result.standings)
            text +=
                ','
                + (rival.contestant == contestant ? ""
                                                  : csvNumber(result.table[contestant][rival.contestant].scores.sum));
    }
    return text + "\r\n";
}

} // namespace tafla::study
