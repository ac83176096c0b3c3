#include "cli/Report.h"

#include "base/Text.h"
#include "cli/Console.h"

#include <algorithm>

namespace tafla::cli {
namespace {

constexpr std::size_t longestEnding = 400;

Message verdict(const rules::Game& game, board::SeatSet winners)
{
    std::vector<std::string> names;
    for (const board::Seat seat : winners)
        names.push_back(seatName(game, seat));
    if (names.empty())
        return Message("cli", "The game is drawn.");
    if (names.size() == 1)
        return Message("cli", "The game is won by %1.").with(names.front());
    return Message("cli", "The winners are %1.").with(base::joined(names));
}

} // namespace

BoardText boardTextOf(const rules::Game& game)
{
    return {game.board(), game.appearance(), outputHasColour()};
}

std::string seatName(const rules::Game& game, board::Seat seat)
{
    if (!seat.exists())
        return Message("cli", "Chance").text();
    return base::excerpt(Message::fromGame(game.appearance().seats[seat.index()].name).text());
}

std::vector<std::string> siteNames(const board::Board& board, const std::vector<board::Site>& sites)
{
    std::vector<std::string> names;
    names.reserve(sites.size());
    for (const board::Site site : sites)
        names.push_back(board[site].name);
    return names;
}

std::string standing(const rules::Cursor& cursor)
{
    const rules::Game& game = cursor.game();
    std::vector<std::string> lines;
    if (const rules::Outcome outcome = cursor.outcome(); outcome.over) {
        if (const Message ending = cursor.ending(); !ending.empty())
            lines.push_back(base::excerpt(ending.text(), longestEnding));
        lines.push_back(verdict(game, outcome.winners).text());
    } else {
        const std::string name = seatName(game, cursor.view().toMove);
        lines.push_back(cursor.actors().chance ? Message("cli", "%1 to roll.").with(name).text()
                                               : Message("cli", "%1 to move.").with(name).text());
    }

    std::vector<std::string> scores;
    for (int index = 0; const double score : cursor.scores())
        scores.push_back(seatName(game, board::Seat(index++)) + ' ' + base::numberText(score));
    if (!scores.empty())
        lines.push_back(Message("cli", "Scores: %1").with(base::joined(scores)).text());
    return base::joined(lines, "\n");
}

std::string standing(const record::Record& record, const rules::Cursor& end)
{
    if (!record.outOfTime.exists())
        return standing(end);
    return base::excerpt(record::endingOf(record, end).text(), longestEnding) + '\n'
           + verdict(end.game(), record::outcomeOf(record, end).winners).text();
}

} // namespace tafla::cli
