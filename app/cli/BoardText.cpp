#include "cli/BoardText.h"

#include "base/PieceName.h"
#include "base/Text.h"
#include "cli/Console.h"
#include "cli/TextGrid.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace tafla::cli {
namespace {

constexpr std::string_view seatSigns = "XO#@%&$+";
constexpr std::size_t longestLabel = 8;
/// More lines than this would hide the pieces.
constexpr std::size_t mostLinksDrawn = 200;

std::string shownName(const board::PieceStyle& kind, const board::Appearance& appearance)
{
    return base::excerpt(base::pieceName(kind.name, appearance.pieces, &board::PieceStyle::name).text());
}

/// The short texts for a position's pieces.
class Signs {
public:
    Signs(const board::Appearance& appearance, const board::Position& position) : m_appearance(appearance)
    {
        for (const board::Pile& pile : position.piles) {
            for (const board::Pile::Run& run : pile.runs()) {
                if (!run.piece.owner.exists())
                    m_neutralKinds.insert(run.piece.kind);
            }
        }
        const auto isSingle = [](const board::PieceStyle& kind) { return kind.form.empty(); };
        m_usesLetters = std::ranges::count_if(appearance.pieces, isSingle) > 1;
    }

    /// X, O and so on by seat; or where pieces differ, a piece's letter, in lower case for seat 2.
    std::string of(board::Piece piece) const
    {
        if (piece.kind >= m_appearance.pieces.size())
            return "?";
        if (!piece.owner.exists() && (m_neutralKinds.size() == 1 || !m_usesLetters))
            return "*";
        if (!m_usesLetters)
            return {seatSigns[piece.owner.index()]};
        const std::string letter{m_appearance.pieces[piece.kind].letter};
        if (m_appearance.seats.size() > 2 || !piece.owner.exists())
            return letter + std::to_string(piece.owner.number());
        return piece.owner.index() == 0 ? letter : base::lowerCase(letter);
    }

    std::string of(const board::Pile& pile) const
    {
        if (allAreAlike())
            return std::to_string(pile.size());
        return pile.size() > 1 ? of(pile.top()) + "×" + std::to_string(pile.size()) : of(pile.top());
    }

    /// The seats' signs, and then what each letter stands for.
    std::vector<std::string> key() const
    {
        if (allAreAlike() || m_appearance.pieces.empty())
            return {};
        std::vector<std::string> seats;
        seats.reserve(m_appearance.seats.size());
        for (int index = 0; const board::SeatStyle& seat : m_appearance.seats)
            seats.push_back(of({0, board::Seat(index++)}) + ' ' + base::excerpt(Message::fromGame(seat.name).text()));
        std::vector<std::string> kinds;
        for (std::size_t index = 0; index < m_appearance.pieces.size(); ++index) {
            const auto kind = static_cast<std::uint8_t>(index);
            const bool neutral = m_neutralKinds.contains(kind);
            if (m_appearance.pieces[kind].form.empty() && (neutral || m_usesLetters))
                kinds.push_back(of({kind, neutral ? board::Seat() : board::Seat(0)}) + ' '
                                + shownName(m_appearance.pieces[kind], m_appearance));
        }
        if (kinds.empty())
            return {base::joined(seats, "   ")};
        return {base::joined(seats, "   "), wrapped(base::joined(kinds))};
    }

private:
    /// As with seeds or sticks, where only their number matters.
    bool allAreAlike() const { return m_appearance.pieces.size() == 1 && !m_neutralKinds.empty(); }

    const board::Appearance& m_appearance;
    std::set<std::uint8_t> m_neutralKinds;
    bool m_usesLetters = false;
};

/// The character that runs most nearly along a vector.
std::string strokeAlong(board::Point vector)
{
    constexpr double steep = 3;
    if (std::abs(vector.y) > steep * std::abs(vector.x))
        return "|";
    if (std::abs(vector.x) > steep * std::abs(vector.y))
        return "-";
    return vector.x * vector.y < 0 ? "/" : "\\";
}

board::Box extentOf(const board::SiteInfo& site)
{
    if (site.outline.empty())
        return {site.centre, site.centre};
    const auto [left, right] = std::ranges::minmax(site.outline, {}, &board::Point::x);
    const auto [top, bottom] = std::ranges::minmax(site.outline, {}, &board::Point::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

GridItem itemFor(const board::Board& board, board::Site site, const board::Pile& pile, const Signs& signs)
{
    const board::SiteInfo& info = board[site];
    const board::Box extent = extentOf(info);
    // Unlike the centres, this is level for triangles that point up and down.
    GridItem item{.at = {info.centre.x, extent.topLeft.y + extent.height() / 2}};
    const bool isFence = pile.size() == 1 && !pile.top().owner.exists() && board.shape() == board::CellShape::Square;
    if (info.kind == board::SiteKind::Cell && pile.empty())
        item.text = board.shape() == board::CellShape::Triangle && info.centre.y < item.at.y ? "'" : ".";
    else if (pile.empty())
        item.text = " ";
    else if (isFence && info.kind == board::SiteKind::Edge)
        item.text = extent.width() > extent.height() ? "-" : "|";
    else
        item.text = isFence && info.kind == board::SiteKind::Corner ? "+" : signs.of(pile);
    return item;
}

/// Walls at their middles, and links wherever they pass a row of sites or the space between two.
void addStrokes(const board::Board& board, std::vector<GridItem>& items)
{
    const double tolerance = gridNearness * board.pitch();
    const auto add = [&](board::Point at, const board::Segment& segment) {
        if (std::ranges::none_of(items, [&](const GridItem& item) { return distance(item.at, at) < tolerance / 2; }))
            items.push_back({.at = at, .text = strokeAlong(segment.to - segment.from), .kind = GridItem::Kind::Stroke});
    };
    for (const board::Segment& wall : board.walls())
        add((wall.from + wall.to) * 0.5, wall);
    if (board.links().empty() || board.links().size() > mostLinksDrawn)
        return;

    std::set<double> levels;
    for (int cell = 0; cell < board.cellCount(); ++cell)
        levels.insert(board[board::Site(cell)].centre.y);
    std::vector<double> rows{*levels.begin()};
    for (const double level : levels) {
        if (level - rows.back() > 2 * tolerance)
            rows.insert(rows.end(), {(rows.back() + level) / 2, level});
    }
    for (const board::Segment& link : board.links()) {
        for (const double y : rows) {
            if (y > std::min(link.from.y, link.to.y) + tolerance && y < std::max(link.from.y, link.to.y) - tolerance)
                add(link.from + (link.to - link.from) * ((y - link.from.y) / (link.to.y - link.from.y)), link);
        }
    }
}

std::string seatLine(const board::Appearance& appearance, std::string_view what, board::Seat seat,
                     const std::string& value)
{
    if (!seat.exists())
        return wrapped(base::excerpt(what) + ": " + value);
    const std::string holder = base::excerpt(Message::fromGame(appearance.seats[seat.index()].name).text());
    return wrapped(Message("cli", "%1 (%2): %3").with(base::excerpt(what), holder, value).text());
}

std::string counted(const std::string& what, int count)
{
    return count > 1 ? what + "×" + std::to_string(count) : what;
}

/// Nothing, if the drawing says it all.
std::optional<std::string> pileLine(const board::SiteInfo& site, const board::Pile& pile,
                                    const board::Appearance& appearance, const Signs& signs)
{
    const bool offBoard = site.kind == board::SiteKind::OffBoard;
    if (pile.runs().size() < (offBoard ? 1U : 2U))
        return {};
    std::vector<std::string> runs;
    for (const auto& [piece, count] : pile.runs()) {
        const bool named = offBoard && piece.kind < appearance.pieces.size();
        runs.push_back(counted(named ? shownName(appearance.pieces[piece.kind], appearance) : signs.of(piece), count));
    }
    if (!offBoard)
        return wrapped(
            Message("cli", "%1, from the bottom: %2").with(base::excerpt(site.name), base::joined(runs, " ")).text());
    // A seat's supply is named with the seat's number after a colon.
    const std::string name = site.name.substr(0, site.holder.exists() ? site.name.find(':') : std::string::npos);
    return seatLine(appearance, name, site.holder, base::joined(runs));
}

/// Sites that are painted with a piece's picture, as a tile is with what it yields, and the texts on them.
std::optional<std::string> paintLine(const board::Board& board, const board::Appearance& appearance)
{
    std::vector<std::string> parts;
    bool showsAPiece = false;
    for (int index = 0; index < std::ssize(appearance.sites); ++index) {
        const board::SiteStyle& paint = appearance.sites[index];
        const auto kind = std::ranges::find_if(appearance.pieces, [&](const board::PieceStyle& piece) {
            return !paint.picture.empty() && piece.looks.back().picture == paint.picture;
        });
        std::string words = kind == appearance.pieces.end() ? "" : ' ' + shownName(*kind, appearance);
        showsAPiece = showsAPiece || !words.empty();
        words += paint.text.empty() ? "" : ' ' + base::excerpt(paint.text, longestLabel);
        if (!words.empty())
            parts.push_back(base::excerpt(board[board::Site(index)].name) + words);
    }
    return showsAPiece ? std::optional(wrapped(base::joined(parts))) : std::nullopt;
}

/// With more than two seats, their counters of one name share a line.
std::vector<std::string> counterLines(const board::Appearance& appearance, const std::vector<board::Counter>& counters)
{
    std::vector<std::string> lines;
    std::set<std::string> shared;
    for (const board::Counter& counter : counters) {
        if (counter.shown && (!counter.seat.exists() || appearance.seats.size() <= 2)) {
            lines.push_back(seatLine(appearance, counter.name, counter.seat, std::to_string(counter.value)));
        } else if (counter.shown && shared.insert(counter.name).second) {
            std::vector<std::string> values;
            for (const board::Counter& each : counters) {
                if (each.name == counter.name && each.seat.exists())
                    values.push_back(base::excerpt(Message::fromGame(appearance.seats[each.seat.index()].name).text())
                                     + ' ' + std::to_string(each.value));
            }
            lines.push_back(seatLine(appearance, counter.name, {}, base::joined(values)));
        }
    }
    return lines;
}

} // namespace

std::string BoardText::draw(const board::Position& position, const std::vector<board::Site>& marked) const
{
    const Signs signs(appearance, position);
    std::vector<GridItem> items;
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::Site site(index);
        if (board[site].kind == board::SiteKind::OffBoard)
            continue;
        GridItem& item = items.emplace_back(itemFor(board, site, position[site], signs));
        item.marked = std::ranges::find(marked, site) != marked.end();
        if (colour && !position[site].empty())
            item.colour = appearance.lookOf(position[site].top()).colour;
        if (appearance.labels.empty() && index < board.cellCount())
            item.name = base::excerpt(board[site].name, longestLabel);
    }
    addStrokes(board, items);
    for (const board::Label& label : appearance.labels)
        items.push_back(
            {.at = label.at, .text = base::excerpt(label.text, longestLabel), .kind = GridItem::Kind::Label});
    return setInGrid(std::move(items), board);
}

std::string BoardText::describe(const board::Position& position, const std::vector<board::Site>& marked,
                                bool withKey) const
{
    const Signs signs(appearance, position);
    std::vector<std::string> lines = withKey ? signs.key() : std::vector<std::string>();
    if (std::optional<std::string> line = withKey ? paintLine(board, appearance) : std::nullopt)
        lines.push_back(std::move(*line));
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::Site site(index);
        if (std::optional<std::string> line = pileLine(board[site], position[site], appearance, signs))
            lines.push_back(std::move(*line));
    }
    std::ranges::move(counterLines(appearance, position.counters), std::back_inserter(lines));
    if (!position.dice.empty()) {
        std::vector<std::string> faces;
        faces.reserve(position.dice.size());
        for (const int face : position.dice)
            faces.push_back(std::to_string(face));
        lines.push_back(Message("cli", "Dice: %1").with(base::joined(faces)).text());
    }
    return draw(position, marked) + (lines.empty() ? "\n" : "\n\n" + base::joined(lines, "\n") + '\n');
}

} // namespace tafla::cli
