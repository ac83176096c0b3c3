#include "hextiles/Placement.h"

#include <algorithm>
#include <numbers>

namespace tafla::hextiles {
namespace {

using board::Point;
using board::Site;

constexpr double nearEnough = 0.05;

/// By site: from the first cell's centre, in tile widths, and turned so that the cells point up.
std::vector<Point> offsetsOf(const board::Board& board)
{
    const board::SiteInfo& first = board[Site(0)];
    const bool pointsUp = std::ranges::any_of(
        first.outline, [&](Point corner) { return std::abs(corner.x - first.centre.x) < nearEnough * board.pitch(); });
    const double turn = pointsUp ? 0 : std::numbers::pi / 6;
    std::vector<Point> offsets(board.siteCount());
    for (int site = 0; site < board.siteCount(); ++site) {
        const Point at = (board[Site(site)].centre - first.centre) * (1 / board.pitch());
        offsets[site] = {at.x * std::cos(turn) - at.y * std::sin(turn), at.x * std::sin(turn) + at.y * std::cos(turn)};
    }
    return offsets;
}

Placement placedFrom(Point origin, const board::Board& board, const std::vector<Point>& offsets)
{
    const auto siteAt = [&](Point point, board::SiteKind kind) {
        for (int site = 0; site < board.siteCount(); ++site) {
            if (board[Site(site)].kind == kind && distance(origin + offsets[site], point) < nearEnough)
                return Site(site);
        }
        return Site();
    };
    Placement placed;
    for (int tile = 0; tile < tileCount; ++tile)
        placed.cells[tile] = siteAt(island().tiles[tile].centre, board::SiteKind::Cell);
    for (int edge = 0; edge < edgeCount; ++edge)
        placed.edges[edge] = siteAt(island().along(edge, 0.5), board::SiteKind::Edge);
    for (int corner = 0; corner < cornerCount; ++corner)
        placed.corners[corner] = siteAt(island().corners[corner], board::SiteKind::Corner);
    return placed;
}

} // namespace

Result<Placement> Placement::of(const board::Board& board)
{
    if (board.shape() == board::CellShape::Hex && board.cellCount() <= tileCount) {
        const std::vector<Point> offsets = offsetsOf(board);
        Point middle;
        for (int cell = 0; cell < board.cellCount(); ++cell)
            middle = middle + offsets[cell] * (1.0 / board.cellCount());
        auto origins = island().tiles;
        std::ranges::stable_sort(origins, {}, [&](const Island::Tile& tile) {
            return std::lround(distance(tile.centre + middle, {}) / nearEnough);
        });
        for (const Island::Tile& origin : origins) {
            const Placement placed = placedFrom(origin.centre, board, offsets);
            if (std::ranges::count_if(placed.cells, &Site::exists) == board.cellCount())
                return placed;
        }
    }
    return fail(Message("hextiles", "This game's board does not fit on the hex tiles, which are 19 hexagons in rows of "
                                    "3, 4, 5, 4 and 3."));
}

Message Placement::nameOf(int tile, const board::Board& board) const
{
    int row = 1;
    int place = tile + 1;
    for (; place > 5 - std::abs(row - 3); ++row)
        place -= 5 - std::abs(row - 3);
    const int id = island().tiles[tile].id;
    if (!cells[tile].exists())
        return Message("hextiles", "tile %1 (row %2, place %3)").with(id, row, place);
    return Message("hextiles", "tile %1 (row %2, place %3: %4)").with(id, row, place, board[cells[tile]].name);
}

Message listOf(const std::vector<Message>& things)
{
    constexpr std::size_t mostNamed = 4;
    Message all;
    for (std::size_t index = 0; index < std::min(things.size(), mostNamed); ++index)
        all = all.empty() ? things[index] : Message("hextiles", "%1, %2").with(all, things[index]);
    return things.size() <= mostNamed ? all
                                      : Message("hextiles", "%1 and %2 more").with(all, things.size() - mostNamed);
}

} // namespace tafla::hextiles
