#include "board/GraphBoard.h"

#include "base/Limits.h"
#include "base/Text.h"
#include "board/Tiling.h"

#include <algorithm>
#include <set>

namespace tafla::board {
namespace {

Polygon roundOutline(Point centre, double radius)
{
    Polygon outline;
    for (int angle = 0; angle < 360; angle += 15)
        outline.push_back(centre + heading(angle) * radius);
    return outline;
}

int placeAmong(const std::set<double>& levels, double level)
{
    return static_cast<int>(std::distance(levels.begin(), levels.find(level))) + 1;
}

} // namespace

std::array<Point, 4> outermost(const std::vector<Point>& points, double pitch)
{
    const auto farthest = [&](double x, double y) {
        return std::ranges::max(points, {}, [&](Point point) { return point.x * x + point.y * y; });
    };
    // Leaning a little towards the top and bottom settles ties in favour of the outer rows.
    const std::array<Point, 4> corners{farthest(-1, -1.01), farthest(1, -1.01), farthest(1, 1.01), farthest(-1, 1.01)};
    bool apart = true;
    for (std::size_t i = 0; i < corners.size(); ++i)
        apart = apart && distance(corners[i], corners[(i + 1) % corners.size()]) > pitch / 2;
    if (apart)
        return corners;
    const double left = farthest(-1, 0).x;
    const double top = farthest(0, -1).y;
    const double right = std::max(farthest(1, 0).x, left + pitch);
    const double bottom = std::max(farthest(0, 1).y, top + pitch);
    return {Point{left, top}, Point{right, top}, Point{right, bottom}, Point{left, bottom}};
}

Result<Terrain> layOutGraph(const Plan& plan)
{
    if (plan.graphCells.empty())
        return fail(Message("board", "The board has no cells."));
    if (plan.graphCells.size() > base::limits::cells)
        return fail(Message("board", "The board has more than the limit of 1,024 cells."));

    std::set<double> columns;
    std::set<double> rows;
    std::set<std::string> names;
    for (const GraphCell& cell : plan.graphCells) {
        columns.insert(cell.at.x);
        rows.insert(-cell.at.y);
        if (!names.insert(base::lowerCase(cell.name)).second)
            return fail(Message("board", "Two cells are called \"%1\".").with(base::excerpt(cell.name)));
    }

    Terrain terrain{plan, {.shape = CellShape::Graph, .pitch = plan.pitch}};
    std::vector<Point> centres;
    for (const GraphCell& cell : plan.graphCells) {
        centres.push_back(cell.at * plan.pitch);
        terrain.addSite({cell.name, SiteKind::Cell, centres.back(), roundOutline(centres.back(), 0.47 * plan.pitch)});
        terrain.coordinates.push_back({placeAmong(columns, cell.at.x), placeAmong(rows, -cell.at.y)});
    }
    terrain.parts.anchors = outermost(centres, plan.pitch);
    for (int angle = 0; angle < 360; angle += 45)
        terrain.ways.push_back(
            {std::string(compassName(angle)), Way::Kind::Other, angle, std::vector<Site>(centres.size())});
    return terrain;
}

void addLines(Terrain& terrain, const std::vector<std::vector<Site>>& lines)
{
    const auto name = [&](Site from, Site to) {
        const int angle = angleOf(terrain[to].centre - terrain[from].centre);
        terrain.ways[(angle + 22) / 45 % 8].next[from.index()] = to;
    };
    for (const std::vector<Site>& line : lines) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            terrain.parts.links.push_back({terrain[line[i - 1]].centre, terrain[line[i]].centre});
            name(line[i - 1], line[i]);
            name(line[i], line[i - 1]);
        }
    }
    terrain.addPaths(lines, Way::Kind::Side);
}

} // namespace tafla::board
