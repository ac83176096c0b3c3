#include "record/Tags.h"

#include "base/Text.h"

#include <QDateTime>

#include <algorithm>

namespace tafla::record {
namespace {

/// SGF's B is seat 1, except in chess.
int blackSeat(std::string_view game)
{
    return game == "chess" ? 1 : 0;
}

bool isInSgfWords(std::string_view result)
{
    return !result.empty()
           && (result == "0" || result == "Draw" || result == "Void" || result[0] == 'B' || result[0] == 'W');
}

rules::Outcome outcomeInWords(std::string_view result, std::string_view game)
{
    const auto winFor = [](int seat) { return rules::Outcome{true, board::SeatSet(board::Seat(seat))}; };
    const std::string plain = base::lowerCase(base::trimmed(result));
    if (plain == "0" || plain == "draw" || plain == "jigo" || plain.starts_with("1/2") || plain.starts_with("½"))
        return {.over = true};
    for (const std::string_view colour : {"black", "white"}) {
        if (plain.starts_with(colour) || plain == colour.substr(0, 1) || plain.starts_with(std::string{colour[0], '+'}))
            return winFor(colour == "black" ? blackSeat(game) : 1 - blackSeat(game));
    }
    const std::vector<std::string_view> points = base::split(plain, "-:– ");
    const auto first = points.size() == 2 ? base::parseNumber(points[0]) : std::nullopt;
    const auto second = points.size() == 2 ? base::parseNumber(points[1]) : std::nullopt;
    if (!first || !second || *first + *second == 0)
        return {};
    return *first == *second ? rules::Outcome{.over = true} : winFor(*first > *second ? 0 : 1);
}

rules::Outcome knownOutcome(const Record& record)
{
    if (const rules::Outcome stated = statedOutcome(record); stated.over || !record.tag("Result").empty())
        return stated;
    const Result<rules::Cursor> end = replay(record);
    return end ? outcomeOf(record, *end) : rules::Outcome();
}

} // namespace

rules::Outcome statedOutcome(const Record& record)
{
    const rules::Outcome outcome = outcomeInWords(record.tag("Result"), record.header.game);
    const bool isSolitaire = record.loaded ? record.loaded->seatCount() == 1 : record.header.seats.size() == 1;
    return isSolitaire && outcome.winners.contains(board::Seat(1)) ? rules::Outcome() : outcome;
}

std::string pgnResult(const Record& record)
{
    // Chess programs know only the standard's spellings, and not ½-½ or 1:0.
    const bool isRespelt = record.header.game == "chess" && statedOutcome(record).over;
    if (const std::string_view stated = record.tag("Result"); !stated.empty() && !isInSgfWords(stated) && !isRespelt)
        return std::string(stated);
    const rules::Outcome outcome = knownOutcome(record);
    if (!outcome.over)
        return "*";
    return outcome.winners.empty() ? "1/2-1/2" : outcome.winners.first().index() == 0 ? "1-0" : "0-1";
}

std::string sgfResult(const Record& record)
{
    const std::string_view stated = record.tag("Result");
    const rules::Outcome outcome = knownOutcome(record);
    if (isInSgfWords(stated) || record.header.seats.size() > 2 || !outcome.over)
        return std::string(stated == "*" ? "" : stated);
    if (outcome.winners.empty())
        return "0";
    return outcome.winners.first().index() == blackSeat(record.header.game) ? "B+" : "W+";
}

std::string dateOf(const Record& record, char separator)
{
    std::string date(record.tag("Date"));
    if (date.empty() && record.header.started)
        date = QDateTime::fromMSecsSinceEpoch(record.header.started->time_since_epoch().count())
                   .date()
                   .toString(Qt::ISODate)
                   .toStdString();
    const auto isSeparator = [&](std::size_t at) { return date[at] == '.' || date[at] == '-'; };
    if (date.size() != 10 || !isSeparator(4) || !isSeparator(7))
        return date;
    date[4] = date[7] = separator;
    // SGF leaves out what PGN fills with question marks.
    if (const std::size_t unknown = date.find('?'); separator == '-' && unknown != std::string::npos)
        date.resize(unknown < 5 ? 0 : unknown < 8 ? 4 : 7);
    return date;
}

} // namespace tafla::record
