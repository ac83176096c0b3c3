// A board as the rules see it: its sites with their coordinates, and every way to step between them.
#pragma once

#include "base/Result.h"
#include "board/Appearance.h"
#include "board/Plan.h"

namespace tafla::board {

struct Way {
    enum class Kind : std::uint8_t {
        Side,     ///< To a cell that shares a side, or along a graph's line.
        Corner,   ///< To a cell that shares only a corner, or along a hexagonal board's diagonal.
        Touching, ///< Between a cell, its edges and its corners.
        Other,
    };
    static constexpr int noAngle = -1;

    std::string name;
    Kind kind = Kind::Other;
    int angle = noAngle;        ///< Degrees clockwise from up.
    std::vector<Site> next;     ///< By site.
    std::vector<Site> crossing; ///< By site: the edge whose piece would cut the step. Empty without edge sites.
};

/// Column and row as a cell's name counts them, from 1.
struct Coordinates {
    int column = 0;
    int row = 0;
};

struct Terrain {
    Plan plan;
    Board::Parts parts; ///< Without directions, which are the named ways.
    std::vector<Way> ways;
    std::vector<Coordinates> coordinates; ///< By cell.
    std::vector<Label> labels;

    int siteCount() const { return static_cast<int>(parts.sites.size()); }
    int cellCount() const { return static_cast<int>(coordinates.size()); }
    const SiteInfo& operator[](Site site) const { return parts.sites[site.index()]; }
    SiteSet sitesOf(SiteKind kind) const;

    /// Keeps every way's tables as long as the list of sites.
    Site addSite(SiteInfo site);
    /// Spreads steps over as few new ways as hold them, since a way leads from a site to one other at most.
    /// The steps of one path stay in one way.
    void addPaths(const std::vector<std::vector<Site>>& paths, Way::Kind kind);

    /// The finished board, with these sites after its own.
    Board board(std::vector<SiteInfo> offBoard = {}) const;
};

/// The cells of a plan and, unless it is a graph, the ways between them.
Result<Terrain> layOut(const Plan& plan);

/// A graph's lines, each a list of cells. They are its side ways; steps near a compass direction get that name too.
void addLines(Terrain& terrain, const std::vector<std::vector<Site>>& lines);

/// Makes sites of the edges and corners between cells. Do this after the walls.
Result<> addBorders(Terrain& terrain, Borders edges, Borders corners);

/// Cuts every step that crosses or touches the side shared by two cells.
Result<> addWallBetween(Terrain& terrain, Site a, Site b);

/// Divides a cell. The part behind the sides at these angles becomes a cell of its own, named with an added "b".
Result<> addWallInside(Terrain& terrain, Site cell, const std::vector<int>& sideAngles);

} // namespace tafla::board
