// The sites of a game: their names, where they lie, and which is next to which.
#pragma once

#include "board/Geometry.h"
#include "board/Seat.h"
#include "board/Site.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace tafla::board {

enum class CellShape : std::uint8_t { Square, Hex, Triangle, Graph };

struct SiteInfo {
    std::string name;
    SiteKind kind = SiteKind::Cell;
    Point centre;
    Polygon outline; ///< What is drawn and clicked. Empty off the board.
    Seat holder;     ///< Whose supply or hand an off-board site is.
};

/// A way across the board.
struct Direction {
    std::string name;
    std::vector<Site> next; ///< By site. No site beyond the edge, across a wall or into a hole.
};

/// The rows and columns of a square board.
struct Grid {
    int columns = 0;
    int rows = 0;
    std::vector<Site> cells; ///< Left to right from the top row. No site at a hole.

    Site at(int column, int row) const { return cells[row * columns + column]; }
};

/// Immutable once built. Cells come first among the sites, in reading order.
class Board {
public:
    struct Parts {
        CellShape shape = CellShape::Square;
        double pitch = 0;
        std::vector<SiteInfo> sites;
        std::vector<Direction> directions;
        std::optional<Grid> grid;
        std::array<Point, 4> anchors;
        std::vector<Segment> walls;
        std::vector<Segment> links;
        std::vector<Polygon> holes;
    };

    explicit Board(Parts parts);

    CellShape shape() const { return m_parts.shape; }
    /// Millimetres between the centres of neighbouring cells, which is about the room that a piece has.
    double pitch() const { return m_parts.pitch; }
    /// Around every site and hole.
    Box bounds() const { return m_bounds; }
    /// What a camera is calibrated by: the centres of the top-left, top-right, bottom-right and bottom-left cells.
    const std::array<Point, 4>& anchors() const { return m_parts.anchors; }
    const std::optional<Grid>& grid() const { return m_parts.grid; }

    int siteCount() const { return static_cast<int>(m_parts.sites.size()); }
    int cellCount() const { return m_cellCount; }
    const SiteInfo& operator[](Site site) const { return m_parts.sites[site.index()]; }
    /// By name, in either case.
    Site find(std::string_view name) const;
    /// The site under a point. Corners lie over edges, and edges over cells.
    Site siteAt(Point point) const;

    const std::vector<Direction>& directions() const { return m_parts.directions; }
    const Direction* direction(std::string_view name) const;

    /// Walls that are part of the board. Those that come and go are pieces on edges.
    const std::vector<Segment>& walls() const { return m_parts.walls; }
    /// The lines of a free graph.
    const std::vector<Segment>& links() const { return m_parts.links; }
    /// The outlines of cells that are left out of play.
    const std::vector<Polygon>& holes() const { return m_parts.holes; }

private:
    Parts m_parts;
    Box m_bounds;
    int m_cellCount = 0;
    std::unordered_map<std::string, Site> m_byName;
};

} // namespace tafla::board
