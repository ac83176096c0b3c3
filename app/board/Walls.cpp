// Walls that are part of the board.
#include "base/Limits.h"
#include "board/Tiling.h"

#include <algorithm>

namespace tafla::board {
namespace {

constexpr double hair = 1e-4; // Millimetres: far above rounding error, far below any real gap.

double distanceToSegment(Point point, Segment segment)
{
    const Point along = segment.to - segment.from;
    const Point offset = point - segment.from;
    const double share = (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
    return distance(point, segment.from + along * std::clamp(share, 0.0, 1.0));
}

bool meet(Segment step, Segment wall)
{
    const auto side = [](Segment line, Point point) {
        return (line.to.x - line.from.x) * (point.y - line.from.y)
               - (line.to.y - line.from.y) * (point.x - line.from.x);
    };
    return distanceToSegment(wall.from, step) < hair || distanceToSegment(wall.to, step) < hair
           || (side(step, wall.from) * side(step, wall.to) < -hair
               && side(wall, step.from) * side(wall, step.to) < -hair);
}

/// Where a piece has most room in the part of a cell that lies around an angle.
Point roomiestPoint(const Polygon& outline, Point centre, double angle, double pitch)
{
    Point best = centre;
    double mostRoom = 0;
    for (int step = 1; step < 10; ++step) {
        const Point point = centre + heading(angle) * (step * 0.05 * pitch);
        double room = pitch;
        for (std::size_t i = 0; i < outline.size(); ++i)
            room = std::min(room, distanceToSegment(point, {outline[i], outline[(i + 1) % outline.size()]}));
        if (room > mostRoom) {
            mostRoom = room;
            best = point;
        }
    }
    return best;
}

/// The centre of the whole tile, which a divided cell keeps as the first point of its outline.
Point tileCentre(const Terrain& terrain, Site cell)
{
    const SiteInfo& site = terrain[cell];
    return site.name.ends_with('b')
                   || terrain.parts.sites.end()
                          != std::ranges::find(terrain.parts.sites, site.name + "b", &SiteInfo::name)
               ? site.outline.front()
               : site.centre;
}

} // namespace

Result<> addWallBetween(Terrain& terrain, Site a, Site b)
{
    std::vector<Point> shared;
    for (const Point corner : terrain[a].outline) {
        if (std::ranges::any_of(terrain[b].outline, [&](Point other) { return distance(corner, other) < hair; }))
            shared.push_back(corner);
    }
    if (shared.size() != 2)
        return fail(
            Message("board", "%1 and %2 share no side for a wall to stand on.").with(terrain[a].name, terrain[b].name));

    const Segment wall{shared[0], shared[1]};
    terrain.parts.walls.push_back(wall);
    for (int index = 0; index < terrain.cellCount(); ++index) {
        const Point centre = terrain.parts.sites[index].centre;
        if (distance(centre, wall.from) > 4 * terrain.parts.pitch)
            continue;
        for (Way& way : terrain.ways) {
            if (way.next[index].exists() && meet({centre, terrain[way.next[index]].centre}, wall))
                way.next[index] = Site();
        }
    }
    return {};
}

Result<> addWallInside(Terrain& terrain, Site cell, const std::vector<int>& sideAngles)
{
    const SiteInfo whole = terrain[cell];
    if (tileCentre(terrain, cell) != whole.centre)
        return fail(Message("board", "%1 already has a wall inside.").with(whole.name));
    if (terrain.cellCount() >= base::limits::cells)
        return fail(Message("board", "The board has more than the limit of 1,024 cells."));

    const int corners = static_cast<int>(whole.outline.size());
    const auto corner = [&](int i) { return whole.outline[(i + corners) % corners]; };
    const auto chosen = [&](int side) {
        return std::ranges::count(sideAngles, angleOf((corner(side) + corner(side + 1)) * 0.5 - whole.centre)) > 0;
    };
    std::vector<int> starts;
    int count = 0;
    for (int side = 0; side < corners; ++side) {
        count += chosen(side);
        if (chosen(side) && !chosen(side - 1))
            starts.push_back(side);
    }
    if (starts.size() != 1 || std::cmp_not_equal(count, sideAngles.size()))
        return fail(
            Message("board", "A wall inside %1 needs some of that cell's sides, next to each other.").with(whole.name));

    const auto part = [&](int firstSide, int sides) {
        SiteInfo site{whole.name, SiteKind::Cell, {}, {whole.centre}};
        for (int i = 0; i <= sides; ++i)
            site.outline.push_back(corner(firstSide + i));
        const double middle = angleOf(corner(firstSide) - whole.centre) + 180.0 * sides / corners;
        site.centre = roomiestPoint(site.outline, whole.centre, middle, terrain.parts.pitch);
        return site;
    };
    const int firstAngle = angleOf(corner(starts[0]) - whole.centre);
    const int sweep = 360 * count / corners;
    const Site behind(terrain.siteCount());
    const auto partFacing = [&](Site neighbour) {
        const int angle = (angleOf(tileCentre(terrain, neighbour) - whole.centre) - firstAngle + 360) % 360;
        return angle == 0 || angle == sweep ? Site() : angle < sweep ? behind : cell;
    };

    SiteInfo added = part(starts[0], count);
    added.name += 'b';
    terrain.addSite(std::move(added));
    terrain.coordinates.push_back(terrain.coordinates[cell.index()]);
    terrain.parts.sites[cell.index()] = part(starts[0] + count, corners - count);
    terrain.parts.walls.push_back({corner(starts[0]), whole.centre});
    terrain.parts.walls.push_back({whole.centre, corner(starts[0] + count)});
    for (Way& way : terrain.ways) {
        for (int index = 0; index < behind.index(); ++index) {
            if (way.next[index] == cell)
                way.next[index] = partFacing(Site(index));
        }
        const Site onward = std::exchange(way.next[cell.index()], Site());
        if (const Site from = onward.exists() ? partFacing(onward) : Site(); from.exists())
            way.next[from.index()] = onward;
    }
    return {};
}

} // namespace tafla::board
