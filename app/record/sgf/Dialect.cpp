#include "record/sgf/Dialect.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::record::sgf {
namespace {

/// A game's first row is the one that is written.
constexpr auto dialects = std::to_array<Dialect>({
    {.gm = "1", .game = "go", .size = 19, .sizeIsOption = true, .letterPairs = true, .anyOrder = true},
    {.gm = "2", .game = "reversi", .size = 8},
    {.gm = "3", .game = "chess", .size = 8, .setsUp = false, .colours = "WB"},
    {.gm = "4", .game = "gomoku", .size = 15, .sizeIsOption = true, .letterPairs = true, .anyOrder = true},
    {.gm = "5", .game = "nine-mens-morris", .setsUp = false},
    {.gm = "11", .game = "hex", .size = 11, .sizeIsOption = true, .anyOrder = true},
    {.gm = "18", .game = "amazons", .size = 10, .letterPairs = true},
    {.gm = "Blokus", .game = "blokus", .anyOrder = true, .colours = "1234"},
    {.gm = "Blokus Two-Player", .game = "blokus", .anyOrder = true, .colours = "1234"},
    {.gm = "Blokus Three-Player", .game = "blokus", .anyOrder = true, .colours = "1234"},
    {.gm = "Blokus Duo", .game = "blokus-duo", .anyOrder = true},
    {.gm = "Blokus Trigon", .game = "blokus-trigon", .anyOrder = true, .colours = "1234"},
    {.gm = "Blokus Trigon Two-Player", .game = "blokus-trigon", .anyOrder = true, .colours = "1234"},
});

struct TagName {
    std::string_view property;
    std::string_view tag;
};

constexpr auto tagNames = std::to_array<TagName>({{"EV", "Event"},
                                                  {"PC", "Site"},
                                                  {"DT", "Date"},
                                                  {"RO", "Round"},
                                                  {"RE", "Result"},
                                                  {"GN", "GameName"},
                                                  {"BR", "BlackRank"},
                                                  {"WR", "WhiteRank"},
                                                  {"BT", "BlackTeam"},
                                                  {"WT", "WhiteTeam"},
                                                  {"AN", "Annotator"},
                                                  {"SO", "Source"},
                                                  {"ON", "Opening"}});

bool isAlphabetic(char sign)
{
    return (sign | 0x20) >= 'a' && (sign | 0x20) <= 'z';
}

} // namespace

int Dialect::seatOf(std::string_view property) const
{
    if (property.size() == 1)
        return static_cast<int>(colours.find(property[0]));
    // As Pentobi first had them.
    constexpr auto names = std::to_array<std::string_view>({"BLUE", "YELLOW", "RED", "GREEN"});
    const auto* name = colours.size() == names.size() ? std::ranges::find(names, property) : names.end();
    return name == names.end() ? -1 : static_cast<int>(name - names.begin());
}

const Dialect* dialectWithNumber(std::string_view gm)
{
    const std::string wanted = base::lowerCase(gm);
    const auto* found = std::ranges::find_if(dialects, [&](const Dialect& dialect) {
        return base::lowerCase(dialect.gm) == wanted || dialect.game == wanted;
    });
    return found == dialects.end() ? nullptr : found;
}

const Dialect* dialectOfGame(std::string_view game)
{
    const auto* found = std::ranges::find(dialects, game, &Dialect::game);
    return found == dialects.end() ? nullptr : found;
}

std::string_view tagOfProperty(std::string_view property)
{
    const auto* found = std::ranges::find(tagNames, property, &TagName::property);
    return found == tagNames.end() ? "" : found->tag;
}

std::string_view propertyOfTag(std::string_view tag)
{
    const auto* found = std::ranges::find(tagNames, tag, &TagName::tag);
    return found == tagNames.end() ? "" : found->property;
}

Points::Place Points::placeOf(std::string_view point) const
{
    if (point.size() == 2 && isAlphabetic(point[0]) && isAlphabetic(point[1]))
        return {(point[0] | 0x20) - 'a', (point[1] | 0x20) - 'a'};
    const board::Site site = m_board.find(point);
    if (!site.exists() || site.index() >= m_board.cellCount())
        return {};
    if (const auto& grid = m_board.grid()) {
        const auto index = static_cast<int>(std::ranges::find(grid->cells, site) - grid->cells.begin());
        return {index % grid->columns, index / grid->columns};
    }
    return {(point[0] | 0x20) - 'a', static_cast<int>(base::parseInteger(point.substr(1)).value_or(0)) - 1};
}

board::Site Points::siteAt(Place place) const
{
    if (m_mirrored)
        std::swap(place.column, place.row);
    const auto& grid = m_board.grid();
    if (place.column < 0 || place.row < 0 || (grid && (place.column >= grid->columns || place.row >= grid->rows)))
        return {};
    return grid ? grid->at(place.column, place.row)
                : m_board.find(static_cast<char>('a' + place.column) + std::to_string(place.row + 1));
}

board::Site Points::find(std::string_view point) const
{
    point = base::trimmed(point);
    const board::Site named = m_mirrored ? board::Site() : m_board.find(point);
    return named.exists() && named.index() < m_board.cellCount() ? named : siteAt(placeOf(point));
}

std::vector<board::Site> Points::findAll(std::string_view value) const
{
    const std::size_t colon = value.find(':');
    const std::string_view first = base::trimmed(value.substr(0, colon));
    const std::string_view last = base::trimmed(value.substr(colon + 1));
    if (!find(first).exists() || !find(last).exists())
        return {};
    if (colon == std::string_view::npos)
        return {find(first)};
    const Place one = placeOf(first);
    const Place other = placeOf(last);
    std::vector<board::Site> sites;
    for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
        for (int column = std::min(one.column, other.column); column <= std::max(one.column, other.column); ++column) {
            if (const board::Site site = siteAt({column, row}); site.exists())
                sites.push_back(site);
        }
    }
    return sites;
}

std::string Points::write(std::string_view name) const
{
    if (!m_board.find(name).exists())
        return {};
    if (!m_dialect.letterPairs)
        return std::string(name);
    // The one board that is larger, gomoku's, is refused before it comes to this.
    const Place place = placeOf(name);
    return {static_cast<char>('a' + place.column), static_cast<char>('a' + place.row)};
}

std::string Points::readMove(std::string_view value) const
{
    const std::string plain = base::lowerCase(value);
    if (const board::Site site = plain == "pa" && m_dialect.game == "reversi" ? board::Site() : find(value);
        site.exists())
        return nameOf(site);
    if (plain.empty() || plain == "tt" || plain == "pass"
        || (m_dialect.game == "reversi" && (plain == "pa" || plain == "--")))
        return "pass";
    if (plain.starts_with("swap"))
        return "swap";
    // A piece's move is its points in a row: from, to, and in Amazons the arrow.
    if ((plain.size() != 4 && plain.size() != 6) || !std::ranges::all_of(plain, isAlphabetic))
        return std::string(value);
    std::string move;
    for (std::size_t at = 0; at < plain.size(); at += 2) {
        const board::Site site = find(plain.substr(at, 2));
        if (!site.exists())
            return std::string(value);
        move += (at == 0 ? "" : at == 2 ? "-" : "/") + nameOf(site);
    }
    return move;
}

std::string Points::writeMove(std::string_view move) const
{
    if (move == "pass" || move == "swap")
        return move == "pass" ? "" : "swap-pieces";
    if (!m_dialect.letterPairs)
        return std::string(move);
    std::string value;
    for (const std::string_view name : base::split(move, "-/"))
        value += write(name);
    return value;
}

} // namespace tafla::record::sgf
