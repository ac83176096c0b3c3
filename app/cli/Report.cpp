#include "cli/Report.h"

#include "base/Text.h"
#include "cli/Console.h"

#include <algorithm>

namespace tafla::cli {
namespace {

constexpr std::size_t longestEnding = 400;

/// The text with each number padded to one length, so that comparing characters compares numbers.
std::string sortKey(std::string_view text)
{
    constexpr std::size_t numberLength = 6;
    std::string key;
    while (!text.empty()) {
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits > 0 && digits < numberLength)
            key.append(numberLength - digits, '0');
        const std::size_t taken = std::max<std::size_t>(digits, 1);
        key += text.substr(0, taken);
        text.remove_prefix(taken);
    }
    return key;
}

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

std::vector<std::string> moveTexts(const rules::Cursor& cursor)
{
    std::vector<std::pair<std::string, std::string>> keyed;
    for (const rules::Move move : cursor.moves()) {
        const std::string text = cursor.text(move);
        keyed.emplace_back(sortKey(text), text);
    }
    std::ranges::sort(keyed);
    std::vector<std::string> texts;
    texts.reserve(keyed.size());
    for (auto& [key, text] : keyed)
        texts.push_back(std::move(text));
    return texts;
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

QJsonArray toJson(const std::vector<std::string>& texts)
{
    QJsonArray array;
    for (const std::string& text : texts)
        array.append(QString::fromStdString(text));
    return array;
}

QJsonArray toJson(board::SeatSet seats)
{
    QJsonArray array;
    for (const board::Seat seat : seats)
        array.append(seat.number());
    return array;
}

QJsonObject boardJson(const board::Board& board, const board::Position& position)
{
    if (board.grid())
        return {{"rows", toJson(board::ownerRows(board, position))}};
    QJsonObject cells;
    for (int index = 0; index < board.cellCount(); ++index) {
        const board::Site cell(index);
        if (!position[cell].empty())
            cells[QString::fromStdString(board[cell].name)] = position[cell].top().owner.number();
    }
    return {{"cells", cells}};
}

} // namespace tafla::cli
