#include "engines/Dialect.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::engines {
namespace {

bool isVertex(std::string_view move)
{
    return move.size() > 1 && move[0] >= 'a' && move[0] <= 'z'
           && move.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

} // namespace

Dialect::Dialect(const rules::Game& game)
{
    for (const board::SeatStyle& seat : game.appearance().seats)
        m_seatNames.push_back(base::lowerCase(seat.name));
    const board::Board& board = game.board();
    const auto& grid = board.grid();
    const bool forms =
        std::ranges::any_of(game.appearance().pieces, [](const auto& piece) { return !piece.form.empty(); });
    m_skipsI = grid && game.traits().onlyAdds && !forms && board.find("i1").exists() && !board.find("z1").exists()
               && board.find("a1") == grid->at(0, grid->rows - 1);
}

std::string Dialect::colour(board::Seat seat) const
{
    if (!seat.exists())
        return "chance";
    return m_seatNames.size() != 2 ? std::to_string(seat.number()) : seat.index() == 0 ? "b" : "w";
}

std::optional<board::Seat> Dialect::seat(std::string_view colour) const
{
    const std::string word = base::lowerCase(colour);
    if (word == "chance")
        return board::Seat();
    // A seat's own name comes first, so that White is White in chess; b and w always mean the first and second.
    std::int64_t index = std::ranges::find(m_seatNames, word) - m_seatNames.begin();
    if (index == std::ssize(m_seatNames))
        index = word == "b" || word == "black"   ? 0
                : word == "w" || word == "white" ? 1
                                                 : std::max<std::int64_t>(base::parseInteger(word).value_or(0), 0) - 1;
    if (index < 0 || index >= std::ssize(m_seatNames))
        return std::nullopt;
    return board::Seat(static_cast<int>(index));
}

std::string Dialect::toWire(std::string_view move) const
{
    std::string text(move);
    if (m_skipsI && isVertex(text) && text[0] >= 'i')
        ++text[0];
    return text == "swap" ? "swap-pieces" : text;
}

std::string Dialect::fromWire(std::string_view move) const
{
    std::string text = base::lowerCase(move);
    if (text == "swap-pieces")
        return "swap";
    if (text == "pass" || text == "resign")
        return text;
    if (!m_skipsI || !isVertex(text))
        return std::string(move);
    if (text[0] == 'i')
        return text + '?'; // No such vertex.
    text[0] = static_cast<char>(text[0] - (text[0] > 'i' ? 1 : 0));
    return text;
}

const rules::Option* findOption(const rules::Game& game, std::string_view name)
{
    const std::vector<rules::Option>& options = game.description().options;
    const auto found = std::ranges::find(options, name, &rules::Option::name);
    return found == options.end() ? nullptr : &*found;
}

std::vector<std::string> gtpNames(const rules::Game& game)
{
    const std::string name = base::excerpt(game.description().name);
    return name == "Reversi" ? std::vector<std::string>{"Othello", name} : std::vector{name};
}

} // namespace tafla::engines
