#include "cli/BoardText.h"

#include "base/Text.h"
#include "cli/Console.h"

#include <algorithm>
#include <cmath>

namespace tafla::cli {
namespace {

constexpr std::string_view seatSigns = "XO#@%&$+";
constexpr std::size_t longestLabel = 8;
/// In pitches: things nearer than this to each other share a row or a column.
constexpr double nearness = 0.2;
constexpr double mostColumns = 400;

/// A site or a label, on its way into a row of text.
struct Item {
    board::Point at;
    std::string text;
    bool isLabel = false;
    bool marked = false;
    std::optional<board::Colour> colour;
    int end = 0; // The column after its last character.

    int start() const { return end - widthOf(text); }
};

using ItemRow = std::vector<Item>;

/// Unlike the centres, this is level for triangles that point up and down.
board::Point middleOf(const board::SiteInfo& site)
{
    if (site.outline.empty())
        return site.centre;
    const auto [top, bottom] = std::ranges::minmax(site.outline, {}, &board::Point::y);
    return {site.centre.x, (top.y + bottom.y) / 2};
}

std::vector<ItemRow> inRows(std::vector<Item> items, double tolerance)
{
    std::ranges::stable_sort(items, {}, [](const Item& item) { return item.at.y; });
    std::vector<ItemRow> rows;
    for (Item& item : items) {
        if (rows.empty() || item.at.y - rows.back().front().at.y > tolerance)
            rows.emplace_back();
        rows.back().push_back(std::move(item));
    }
    for (ItemRow& row : rows)
        std::ranges::stable_sort(row, {}, [](const Item& item) { return item.at.x; });
    return rows;
}

/// The fewest columns a millimetre that leave a space between all neighbours. Hexagons get an even number for each,
/// so that rows can be half a cell apart.
double columnsPerMillimetre(const std::vector<ItemRow>& rows, const board::Board& board)
{
    const double across = std::max(board.bounds().width(), board.pitch());
    double gap = std::numeric_limits<double>::max();
    int width = 1;
    for (const ItemRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const bool follows = i > 0 && row[i].isLabel == row[i - 1].isLabel;
            if (follows)
                gap = std::min(gap, row[i].at.x - row[i - 1].at.x);
            if (follows || !row[i].isLabel)
                width = std::max(width, widthOf(row[i].text));
        }
    }
    const int step = board.shape() == board::CellShape::Hex ? (width + 4) / 2 * 2 : width + 1;
    gap = std::clamp(gap, nearness * board.pitch(), 2 * board.pitch());
    return std::min(step / gap, mostColumns / across);
}

void placeInColumns(ItemRow& row, double left, double scale)
{
    for (Item& item : row)
        item.end = static_cast<int>(std::lround((item.at.x - left) * scale));
    // Sites keep their columns: a label before them gives way to the left, and anything else to the right.
    if (row.size() > 1 && row[0].isLabel && !row[1].isLabel)
        row[0].end = std::min(row[0].end, row[1].start() - 1);
    for (std::size_t i = 1; i < row.size(); ++i)
        row[i].end += std::max(0, row[i - 1].end + 1 - row[i].start());
}

/// Black and white are left alone, since one of them is the terminal's background.
std::string painted(const std::string& text, std::optional<board::Colour> colour)
{
    constexpr int faintestHue = 48;
    if (!colour)
        return text;
    const auto [least, most] = std::minmax({colour->red, colour->green, colour->blue});
    if (most - least < faintestHue)
        return text;
    const auto level = [](int channel) { return (channel * 5 + 127) / 255; };
    const int inColourCube = 16 + 36 * level(colour->red) + 6 * level(colour->green) + level(colour->blue);
    return "\x1b[1;38;5;" + std::to_string(inColourCube) + 'm' + text + "\x1b[0m";
}

std::string lineOf(const ItemRow& row, int firstColumn)
{
    std::string line;
    int column = firstColumn;
    bool afterMark = false;
    for (const Item& item : row) {
        std::string gap(item.start() - column, ' ');
        if (afterMark)
            gap.front() = ']';
        if (item.marked)
            gap.back() = gap.back() == ']' ? '|' : '[';
        line += gap + painted(item.text, item.colour);
        column = item.end;
        afterMark = item.marked;
    }
    return afterMark ? line + ']' : line.substr(0, line.find_last_not_of(' ') + 1);
}

bool piecesDiffer(const board::Appearance& appearance)
{
    return std::ranges::count_if(appearance.pieces, [](const board::PieceStyle& kind) { return kind.form.empty(); })
           > 1;
}

} // namespace

std::string BoardText::sign(board::Piece piece) const
{
    if (!piece.exists())
        return ".";
    if (piece.kind >= appearance.pieces.size())
        return "?";
    if (!piecesDiffer(appearance))
        return {piece.owner.exists() ? seatSigns[piece.owner.index()] : '*'};
    const std::string letter{appearance.pieces[piece.kind].letter};
    if (appearance.seats.size() > 2 || !piece.owner.exists())
        return letter + std::to_string(piece.owner.number());
    return piece.owner.index() == 0 ? letter : base::lowerCase(letter);
}

std::string BoardText::draw(const board::Position& position, const std::vector<board::Site>& marked) const
{
    std::vector<Item> items;
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::Site site(index);
        const board::Pile& pile = position[site];
        if (board[site].kind == board::SiteKind::OffBoard)
            continue;
        Item item{.at = middleOf(board[site]),
                  .text = pile.empty() && board[site].kind != board::SiteKind::Cell ? " " : sign(pile.top()),
                  .marked = std::ranges::find(marked, site) != marked.end()};
        if (pile.size() > 1)
            item.text += "×" + std::to_string(pile.size());
        if (colour && !pile.empty())
            item.colour = appearance.lookOf(pile.top()).colour;
        items.push_back(std::move(item));
    }
    for (const board::Label& label : appearance.labels)
        items.push_back({.at = label.at, .text = base::excerpt(label.text, longestLabel), .isLabel = true});

    std::vector<ItemRow> rows = inRows(std::move(items), nearness * board.pitch());
    const double scale = columnsPerMillimetre(rows, board);
    int firstColumn = std::numeric_limits<int>::max();
    for (ItemRow& row : rows) {
        placeInColumns(row, board[board::Site(0)].centre.x, scale);
        firstColumn = std::min(firstColumn, row.front().start() - 1);
    }
    std::vector<std::string> lines;
    lines.reserve(rows.size());
    for (const ItemRow& row : rows)
        lines.push_back(lineOf(row, firstColumn));
    return base::joined(lines, "\n");
}

std::string BoardText::caption(const board::Position& position) const
{
    const auto nameOf = [&](board::Seat seat) { return base::excerpt(appearance.seats[seat.index()].name); };

    std::vector<std::string> key;
    for (int index = 0; index < std::ssize(appearance.seats) && !appearance.pieces.empty(); ++index)
        key.push_back(sign({0, board::Seat(index)}) + ' ' + nameOf(board::Seat(index)));
    std::vector<std::string> lines{base::joined(key, "   ")};

    for (int index = board.cellCount(); index < board.siteCount(); ++index) {
        const board::Site site(index);
        if (board[site].kind != board::SiteKind::OffBoard || position[site].empty())
            continue;
        std::vector<std::string> runs;
        for (const auto& [piece, count] : position[site].runs()) {
            runs.push_back(piece.kind < appearance.pieces.size() ? appearance.pieces[piece.kind].name : "?");
            runs.back() = base::excerpt(runs.back()) + (count > 1 ? "×" + std::to_string(count) : "");
        }
        lines.push_back(wrapped(base::excerpt(board[site].name) + ": " + base::joined(runs)));
    }
    for (const board::Counter& counter : position.counters) {
        const std::string name = base::excerpt(counter.name);
        if (counter.shown && counter.seat.exists())
            lines.push_back(Message("cli", "%1 (%2): %3").with(name, nameOf(counter.seat), counter.value).text());
        else if (counter.shown)
            lines.push_back(name + ": " + std::to_string(counter.value));
    }
    if (!position.dice.empty()) {
        std::vector<std::string> faces;
        faces.reserve(position.dice.size());
        for (const int face : position.dice)
            faces.push_back(std::to_string(face));
        lines.push_back(Message("cli", "Dice: %1").with(base::joined(faces)).text());
    }
    return base::joined(lines, "\n");
}

} // namespace tafla::cli
