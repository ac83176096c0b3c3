// Sites on the edges and corners between cells.
#include "board/Borders.h"

#include "board/Tiling.h"

#include <map>

namespace tafla::board {
namespace {

constexpr double thickness = 0.18; // Of an edge or corner site, in pitches.

struct Border {
    SiteInfo info;
    std::vector<Site> cells;
    Segment segment;
    Site site;
};

/// Borders by their centre, in the order in which the cells first reach them.
class BorderList {
public:
    explicit BorderList(double pitch) : m_pitch(pitch) {}

    Border& at(Point centre)
    {
        const std::pair key{std::lround(8 * centre.x / m_pitch), std::lround(8 * centre.y / m_pitch)};
        const auto [found, added] = m_indices.try_emplace(key, m_borders.size());
        if (added)
            m_borders.push_back({{.centre = centre}});
        return m_borders[found->second];
    }
    std::vector<Border>& all() { return m_borders; }

private:
    double m_pitch;
    std::map<std::pair<long, long>, std::size_t> m_indices;
    std::vector<Border> m_borders;
};

/// Where a border lies from a cell's centre: the second half of a name like e3:n or e3:ne.
std::string_view sideOf(const SiteInfo& cell, Point centre)
{
    constexpr std::array<const char*, 12> twelfths{"n", "nne", "ene", "e", "ese", "sse",
                                                   "s", "ssw", "wsw", "w", "wnw", "nnw"};
    constexpr std::array<const char*, 4> diagonals{"ne", "se", "sw", "nw"};
    const int angle = angleOf(centre - cell.centre);
    return angle % 30 == 0 ? twelfths[angle / 30] : diagonals[angle / 90];
}

Polygon barAlong(Segment segment, double inset, double width)
{
    const Point along = (segment.to - segment.from) * (1 / distance(segment.from, segment.to));
    const Point across = Point{-along.y, along.x} * (width / 2);
    const Point from = segment.from + along * inset;
    const Point to = segment.to - along * inset;
    return {from - across, to - across, to + across, from + across};
}

void markCrossings(Terrain& terrain, BorderList& edges)
{
    for (Way& way : terrain.ways) {
        if (way.kind == Way::Kind::Corner)
            continue;
        way.crossing.resize(terrain.siteCount());
        for (const Border& edge : edges.all()) {
            for (std::size_t i = 0; edge.cells.size() == 2 && i < 2; ++i) {
                if (way.next[edge.cells[i].index()] == edge.cells[1 - i])
                    way.crossing[edge.cells[i].index()] = edge.site;
            }
        }
    }
}

} // namespace

Site borderOf(std::span<const SiteInfo> sites, Site cell, std::string_view side)
{
    if (!cell.exists() || sites[cell.index()].kind != SiteKind::Cell)
        return {};
    const Polygon& outline = sites[cell.index()].outline;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        for (const Point point : {outline[i], (outline[i] + outline[(i + 1) % outline.size()]) * 0.5}) {
            if (sideOf(sites[cell.index()], point) != side)
                continue;
            const auto found = std::ranges::find_if(sites, [&](const SiteInfo& site) {
                return (site.kind == SiteKind::Edge || site.kind == SiteKind::Corner)
                       && distance(site.centre, point) < 0.01;
            });
            return found == sites.end() ? Site() : Site(static_cast<int>(found - sites.begin()));
        }
    }
    return {};
}

Result<> addBorders(Terrain& terrain, Borders wantedEdges, Borders wantedCorners)
{
    if (wantedEdges == Borders::None && wantedCorners == Borders::None)
        return {};
    const double width = thickness * terrain.parts.pitch;
    BorderList edges(terrain.parts.pitch);
    BorderList corners(terrain.parts.pitch);
    for (const Site cell : terrain.sitesOf(SiteKind::Cell)) {
        const Polygon& outline = terrain[cell].outline;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Segment side{outline[i], outline[(i + 1) % outline.size()]};
            Border& edge = edges.at((side.from + side.to) * 0.5);
            edge.info.kind = SiteKind::Edge;
            edge.info.outline = barAlong(side, width / 2, width);
            edge.segment = side;
            edge.cells.push_back(cell);
            Border& corner = corners.at(side.from);
            corner.info.kind = SiteKind::Corner;
            corner.info.outline =
                barAlong({side.from - Point{width / 2, 0}, side.from + Point{width / 2, 0}}, 0, width);
            corner.cells.push_back(cell);
        }
    }

    std::vector<std::vector<Site>> contacts;
    const auto addSites = [&](BorderList& borders, Borders wanted, std::size_t cellsAroundInner) {
        for (Border& border : borders.all()) {
            if (wanted == Borders::None || (wanted == Borders::Inner && border.cells.size() < cellsAroundInner))
                continue;
            const SiteInfo& first = terrain[border.cells.front()];
            border.info.name = first.name + ":" + std::string(sideOf(first, border.info.centre));
            border.site = terrain.addSite(border.info);
            for (const Site cell : border.cells)
                contacts.push_back({cell, border.site});
        }
    };
    const CellShape shape = terrain.parts.shape;
    addSites(edges, wantedEdges, 2);
    addSites(corners, wantedCorners, shape == CellShape::Square ? 4 : shape == CellShape::Hex ? 3 : 6);
    if (terrain.siteCount() > SiteSet::capacity)
        return fail(Message("board", "With its edges and corners, the board has more than the limit of 2,048 sites."));

    for (const Border& edge : edges.all()) {
        for (const Point end : {edge.segment.from, edge.segment.to}) {
            if (edge.site.exists() && corners.at(end).site.exists())
                contacts.push_back({edge.site, corners.at(end).site});
        }
    }
    if (wantedEdges != Borders::None)
        markCrossings(terrain, edges);
    terrain.addPaths(contacts, Way::Kind::Touching);
    return {};
}

} // namespace tafla::board
