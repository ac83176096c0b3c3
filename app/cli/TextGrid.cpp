#include "cli/TextGrid.h"

#include "base/Text.h"
#include "cli/Console.h"

#include <algorithm>
#include <cmath>

namespace tafla::cli {
namespace {

constexpr double mostColumns = 400;
constexpr std::size_t mostNamesInRow = 6;

struct Item : GridItem {
    int end = 0; // The column after its last character.

    int start() const { return end - widthOf(text); }
    bool isLabel() const { return kind == Kind::Label; }
};

using ItemRow = std::vector<Item>;

std::vector<ItemRow> inRows(std::vector<GridItem> items, double tolerance)
{
    std::ranges::stable_sort(items, {}, [](const GridItem& item) { return item.at.y; });
    std::vector<ItemRow> rows;
    for (GridItem& item : items) {
        if (rows.empty() || item.at.y - rows.back().front().at.y > tolerance)
            rows.emplace_back();
        rows.back().push_back({std::move(item)});
    }
    for (ItemRow& row : rows)
        std::ranges::stable_sort(row, {}, [](const Item& item) { return item.at.x; });
    return rows;
}

/// The fewest columns a millimetre that leave a space between all neighbours. Hexagons and graphs get an even number
/// for each, so that things can be half a cell apart.
double columnsPerMillimetre(const std::vector<ItemRow>& rows, const board::Board& board)
{
    const double across = std::max(board.bounds().width(), board.pitch());
    double gap = (board.grid() ? 1 : 2) * board.pitch();
    int width = 1;
    for (const ItemRow& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const bool follows = i > 0 && row[i].isLabel() == row[i - 1].isLabel();
            if (follows)
                gap = std::min(gap, row[i].at.x - row[i - 1].at.x);
            if (follows || !row[i].isLabel())
                width = std::max(width, widthOf(row[i].text));
        }
    }
    const bool needsHalves = board.shape() == board::CellShape::Hex || board.shape() == board::CellShape::Graph;
    const int step = needsHalves ? (width + 4) / 2 * 2 : width + 1;
    return std::min(step / std::max(gap, gridNearness * board.pitch()), mostColumns / across);
}

void placeInColumns(ItemRow& row, double left, double scale)
{
    for (Item& item : row)
        item.end = static_cast<int>(std::lround((item.at.x - left) * scale));
    // Sites keep their columns: a label before them gives way to the left, and anything else to the right.
    if (row.size() > 1 && row[0].isLabel() && !row[1].isLabel())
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

bool areLinked(board::Point a, board::Point b, const board::Board& board)
{
    const double tolerance = gridNearness * board.pitch();
    const board::Point middle = (a + b) * 0.5;
    return std::ranges::any_of(board.links(), [&](const board::Segment& link) {
        return std::abs(link.from.y - middle.y) <= tolerance && std::abs(link.to.y - middle.y) <= tolerance
               && (link.from.x < middle.x) != (link.to.x < middle.x);
    });
}

std::string lineOf(const ItemRow& row, int firstColumn, const board::Board& board)
{
    std::string line;
    const Item* before = nullptr;
    for (const Item& item : row) {
        std::string gap(item.start() - (before ? before->end : firstColumn),
                        before && areLinked(before->at, item.at, board) ? '-' : ' ');
        if (before && before->marked)
            gap.front() = ']';
        if (item.marked)
            gap.back() = gap.back() == ']' ? '|' : '[';
        line += gap + painted(item.text, item.colour);
        before = &item;
    }
    return row.back().marked ? line + ']' : line;
}

std::string namesOf(const ItemRow& row)
{
    std::vector<std::string> names;
    for (const Item& item : row) {
        if (!item.name.empty())
            names.push_back(item.name);
    }
    if (names.size() > mostNamesInRow)
        names = {names.front(), "…", names.back()};
    return names.empty() ? "" : '(' + base::joined(names, " ") + ')';
}

} // namespace

std::string setInGrid(std::vector<GridItem> items, const board::Board& board)
{
    constexpr int spaceBeforeNames = 4;
    std::vector<ItemRow> rows = inRows(std::move(items), gridNearness * board.pitch());
    const double scale = columnsPerMillimetre(rows, board);
    int firstColumn = std::numeric_limits<int>::max();
    int lastColumn = std::numeric_limits<int>::min();
    for (ItemRow& row : rows) {
        placeInColumns(row, board[board::Site(0)].centre.x, scale);
        firstColumn = std::min(firstColumn, row.front().start() - 1);
        lastColumn = std::max(lastColumn, row.back().end);
    }
    std::vector<std::string> lines;
    for (const ItemRow& row : rows) {
        const int padding = lastColumn + spaceBeforeNames - row.back().end - (row.back().marked ? 1 : 0);
        const std::string line = lineOf(row, firstColumn, board) + std::string(padding, ' ') + namesOf(row);
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    return base::joined(lines, "\n");
}

} // namespace tafla::cli
