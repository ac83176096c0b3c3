// Cuts a board out of a tiling, and names its cells.
#include "base/Limits.h"
#include "board/GraphBoard.h"
#include "board/Tiling.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace tafla::board {
namespace {

struct Tile {
    int x;
    int y;
    Coordinates coordinates;
};

bool isBoxed(Outline outline)
{
    return outline == Outline::Rectangle || outline == Outline::Rhombus;
}

/// `u` holds a tile's distances along three axes 120 degrees apart, which sum to zero.
bool withinThreeAxes(Outline outline, const std::array<double, 3>& u, double reach)
{
    const auto [least, most] = std::ranges::minmax(u);
    switch (outline) {
    case Outline::Hexagon: return most <= reach && least >= -reach;
    case Outline::Star: return most <= reach || least >= -reach;
    default: return u[0] <= reach && u[1] <= 0 && u[2] <= 0;
    }
}

bool withinOutline(const Plan& plan, int x, int y)
{
    const auto inBox = [&](int column, int row) {
        return column >= 0 && column < plan.columns && row >= 0 && row < plan.rows;
    };
    if (plan.shape == CellShape::Square) {
        if (plan.outline == Outline::Rectangle)
            return inBox(x, y);
        return std::abs(x) + std::abs(y) < plan.size && (plan.outline != Outline::Triangle || y <= 0);
    }
    if (plan.shape == CellShape::Hex) {
        if (plan.outline == Outline::Rhombus)
            return inBox(x, y);
        if (plan.outline == Outline::Rectangle)
            return plan.flatTop ? inBox(x, y + x / 2) : inBox(x + y / 2, y);
        const std::array<double, 3> u{1.0 * y, 1.0 * x, -1.0 * x - y};
        return withinThreeAxes(plan.outline, u, plan.outline == Outline::Star ? plan.size : plan.size - 1);
    }
    if (plan.outline == Outline::Rectangle)
        return inBox(x, y);
    if (plan.outline == Outline::Rhombus)
        return x > y && inBox((x - y - 1) / 2, y);
    const double down = y + ((x + y) % 2 == 0 ? 2 : 1) / 3.0;
    return withinThreeAxes(plan.outline, {down, (x - down) / 2, (-x - down) / 2}, plan.size);
}

/// In reading order. It stops early once there are too many.
std::vector<Tile> tilesOf(const Plan& plan)
{
    const bool boxed = isBoxed(plan.outline) && (plan.shape != CellShape::Square || plan.outline == Outline::Rectangle);
    const bool sheared = plan.shape != CellShape::Square;
    const int across = !boxed ? 4 * plan.size : sheared ? 2 * plan.columns + plan.rows : plan.columns;
    const int down = !boxed ? 2 * plan.size : plan.flatTop ? plan.rows + plan.columns : plan.rows;
    std::vector<Tile> tiles;
    for (int y = -down; y <= down && tiles.size() <= base::limits::cells; ++y) {
        for (int x = -across; x <= across; ++x) {
            if (withinOutline(plan, x, y))
                tiles.push_back({x, y, {}});
        }
    }
    return tiles;
}

void assignCoordinates(const Plan& plan, std::vector<Tile>& tiles)
{
    const bool offsetRows = plan.shape == CellShape::Hex && plan.outline == Outline::Rectangle && !plan.flatTop;
    const auto column = [&](const Tile& tile) { return offsetRows ? tile.x + tile.y / 2 : tile.x; };
    const int left = column(std::ranges::min(tiles, {}, column));

    // Columns of hexagons have no common rows, so each counts from its own end, as in hexagonal chess.
    std::map<int, std::pair<int, int>> rowSpans;
    const auto spanOf = [&](const Tile& tile) -> std::pair<int, int>& {
        return rowSpans.try_emplace(plan.flatTop ? tile.x : 0, tile.y, tile.y).first->second;
    };
    for (const Tile& tile : tiles)
        spanOf(tile).second = tile.y;
    for (Tile& tile : tiles) {
        const auto [top, bottom] = spanOf(tile);
        tile.coordinates = {column(tile) - left + 1, 1 + (plan.naming.rowsFromTop ? tile.y - top : bottom - tile.y)};
    }
}

std::string columnLetters(int column, const Naming& naming)
{
    std::string alphabet;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        if (naming.skippedLetters.find(letter) == std::string::npos)
            alphabet += naming.capitals ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    const int radix = static_cast<int>(alphabet.size());
    std::string letters;
    for (; column > 0; column = (column - 1) / radix)
        letters.insert(letters.begin(), alphabet[(column - 1) % radix]);
    return letters;
}

/// For a hexagon or triangle of hexagons in rows. Its columns slant, so each letter stands where its column would go
/// on.
std::vector<Label> slantingLabelsOf(const Plan& plan, const std::vector<Tile>& tiles)
{
    const Tiling tiling(plan);
    std::vector<Label> labels;
    for (const Tile& tile : tiles) {
        const auto label = [&](std::string text, int x, int y) {
            const Point centre = tiling.centre(tile.x, tile.y);
            if (!withinOutline(plan, x, y))
                labels.push_back({std::move(text), centre + (tiling.centre(x, y) - centre) * 0.85});
        };
        label(columnLetters(tile.coordinates.column, plan.naming), tile.x, tile.y + 1);
        label(std::to_string(tile.coordinates.row), tile.x - 1, tile.y);
    }
    return labels;
}

/// Letters under the columns and numbers beside the rows, where those run straight to the board's edge.
std::vector<Label> labelsOf(const Plan& plan, const std::vector<Tile>& tiles)
{
    if (plan.naming.numbered || plan.shape == CellShape::Triangle)
        return {};
    if (!plan.flatTop && !isBoxed(plan.outline)) {
        const bool slanting = plan.shape == CellShape::Hex && plan.outline != Outline::Star;
        return slanting ? slantingLabelsOf(plan, tiles) : std::vector<Label>();
    }
    const Tiling tiling(plan);
    std::vector<Label> labels;
    for (const Tile& tile : tiles) {
        const Point centre = tiling.centre(tile.x, tile.y);
        const double out = 0.85 * plan.pitch;
        if (tile.coordinates.row == 1) {
            labels.push_back({columnLetters(tile.coordinates.column, plan.naming),
                              centre + Point{0, plan.naming.rowsFromTop ? -out : out}});
        }
        // Where columns differ in length, a row begins in the first that is long enough.
        const bool slants = plan.flatTop && plan.outline == Outline::Hexagon;
        const bool beginsRow =
            !slants ? tile.coordinates.column == 1 : std::ranges::none_of(tiles, [&](const Tile& other) {
                return other.coordinates.row == tile.coordinates.row
                       && other.coordinates.column < tile.coordinates.column;
            });
        const Point outwards = slants ? heading(plan.naming.rowsFromTop ? 240 : 300) : Point{-1, 0};
        if (beginsRow)
            labels.push_back({std::to_string(tile.coordinates.row), centre + outwards * out});
    }
    return labels;
}

/// The outer cells of the top and bottom rows; or, where those are too close to calibrate by, of the bounding box.
std::array<Point, 4> anchorsOf(const Plan& plan, const std::vector<Tile>& tiles)
{
    const Tiling tiling(plan);
    std::vector<Point> centres;
    centres.reserve(tiles.size());
    for (const Tile& tile : tiles)
        centres.push_back(tiling.centre(tile.x, tile.y));
    if (plan.outline == Outline::Rhombus && plan.shape == CellShape::Hex)
        return {centres.front(), centres[plan.columns - 1], centres.back(), centres[centres.size() - plan.columns]};
    return outermost(centres, plan.pitch);
}

Result<> checkOutline(const Plan& plan)
{
    if (plan.shape == CellShape::Square && (plan.outline == Outline::Hexagon || plan.outline == Outline::Star))
        return fail(
            Message("board", "Squares make a rectangle, a rhombus or a triangle. Use holes for other outlines."));
    return {};
}

void fillGrid(Terrain& terrain, const std::vector<Tile>& tiles, const std::vector<Site>& sites)
{
    const int top = tiles.front().y;
    Grid grid{std::ranges::max(tiles, {}, &Tile::x).coordinates.column, tiles.back().y - top + 1};
    grid.cells.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
    for (std::size_t i = 0; i < tiles.size(); ++i)
        grid.cells[(tiles[i].y - top) * grid.columns + tiles[i].coordinates.column - 1] = sites[i];
    const Tiling tiling(terrain.plan);
    const int left = tiles.front().x - tiles.front().coordinates.column + 1;
    const int right = left + grid.columns - 1;
    const int bottom = tiles.back().y;
    terrain.parts.anchors = {tiling.centre(left, top), tiling.centre(right, top), tiling.centre(right, bottom),
                             tiling.centre(left, bottom)};
    // The centres of one row or column span no area, so there the anchors lie on the cells' sides.
    const double half = terrain.plan.pitch / 2;
    const Point spread{left == right ? half : 0, top == bottom ? half : 0};
    for (int corner = 0; corner < 4; ++corner) {
        Point& anchor = terrain.parts.anchors[corner];
        anchor = anchor + Point{corner % 3 == 0 ? -spread.x : spread.x, corner < 2 ? -spread.y : spread.y};
    }
    terrain.parts.grid = std::move(grid);
}

/// Row 1 runs from left to right, the next back again, and so on.
void numberWinding(Terrain& terrain)
{
    std::map<int, std::vector<int>> rows;
    for (int cell = 0; cell < terrain.cellCount(); ++cell)
        rows[terrain.coordinates[cell].row].push_back(cell);
    int number = 0;
    bool backwards = false;
    for (auto& [row, cells] : rows) {
        std::ranges::sort(cells, {}, [&](int cell) { return terrain.coordinates[cell].column * (backwards ? -1 : 1); });
        for (const int cell : cells)
            terrain.parts.sites[cell].name = std::to_string(++number);
        backwards = !backwards;
    }
}

void fillWays(Terrain& terrain)
{
    const Tiling tiling(terrain.plan);
    const Locator locator(terrain);
    terrain.ways = tiling.ways();
    for (Way& way : terrain.ways) {
        for (const SiteInfo& site : terrain.parts.sites) {
            const std::optional<Point> next = tiling.step(site.centre, way);
            way.next.push_back(next ? locator.at(*next) : Site());
        }
    }
}

} // namespace

Result<Terrain> layOut(const Plan& plan)
{
    if (plan.shape == CellShape::Graph)
        return layOutGraph(plan);
    if (const Result<> fits = checkOutline(plan); !fits)
        return fail(fits.error());
    std::vector<Tile> tiles = tilesOf(plan);
    if (tiles.size() > base::limits::cells)
        return fail(Message("board", "The board has more than the limit of 1,024 cells."));
    if (std::cmp_less_equal(tiles.size(), plan.holes.size()))
        return fail(Message("board", "The board has no cells."));
    assignCoordinates(plan, tiles);

    const Tiling tiling(plan);
    Terrain terrain{plan, {.shape = plan.shape, .pitch = plan.pitch}};
    std::vector<Site> sites;
    for (const Tile& tile : tiles) {
        const Point centre = tiling.centre(tile.x, tile.y);
        if (plan.holes.contains(Site(static_cast<int>(sites.size())))) {
            terrain.parts.holes.push_back(tiling.outline(centre));
            sites.emplace_back();
            continue;
        }
        const std::string name = plan.naming.numbered ? std::to_string(terrain.siteCount() + 1)
                                                      : columnLetters(tile.coordinates.column, plan.naming)
                                                            + std::to_string(tile.coordinates.row);
        sites.push_back(terrain.addSite({name, SiteKind::Cell, centre, tiling.outline(centre)}));
        terrain.coordinates.push_back(tile.coordinates);
    }
    if (plan.naming.winding)
        numberWinding(terrain);
    terrain.labels = labelsOf(plan, tiles);
    if (plan.shape == CellShape::Square)
        fillGrid(terrain, tiles, sites);
    else
        terrain.parts.anchors = anchorsOf(plan, tiles);
    fillWays(terrain);
    return terrain;
}

} // namespace tafla::board
