#include "hextiles/Island.h"

#include <algorithm>
#include <numbers>

namespace tafla::hextiles {
namespace {

struct TileWiring {
    int id;
    std::array<int, sideCount> edges;
    const char* ways; ///< By side: + where the strip runs clockwise round the tile.
};

constexpr std::array<TileWiring, tileCount> tileWiring{{
    {8, {2, 62, 12, 13, 0, 1}, "+-++++"},     {4, {4, 63, 10, 11, 62, 3}, "++++++"},
    {1, {6, 7, 8, 9, 63, 5}, "++++-+"},       {14, {13, 54, 17, 16, 15, 14}, "-+----"},
    {11, {11, 61, 19, 18, 54, 12}, "------"}, {5, {9, 64, 21, 20, 61, 10}, "-+--+-"},
    {3, {71, 70, 23, 22, 64, 8}, "------"},   {17, {16, 55, 34, 51, 52, 53}, "++++++"},
    {13, {18, 60, 32, 33, 55, 17}, "+-++-+"}, {10, {20, 65, 30, 31, 60, 19}, "++++++"},
    {6, {22, 69, 28, 29, 65, 21}, "+-++-+"},  {2, {24, 25, 26, 27, 69, 23}, "++++++"},
    {18, {33, 56, 37, 36, 35, 34}, "-+----"}, {16, {31, 59, 39, 38, 56, 32}, "------"},
    {9, {29, 66, 41, 40, 59, 30}, "-+--+-"},  {7, {27, 68, 67, 42, 66, 28}, "------"},
    {19, {38, 57, 48, 49, 50, 37}, "++++++"}, {12, {40, 58, 46, 47, 57, 39}, "+-++-+"},
    {15, {42, 43, 44, 45, 58, 41}, "++++++"},
}};

int cornerAt(std::vector<board::Point>& corners, board::Point point)
{
    const auto known = std::ranges::find_if(corners, [&](board::Point other) { return distance(other, point) < 0.01; });
    if (known != corners.end())
        return static_cast<int>(known - corners.begin());
    corners.push_back(point);
    return static_cast<int>(corners.size()) - 1;
}

Island::Tile layTile(Island& laid, const TileWiring& wiring, board::Point centre)
{
    Island::Tile tile{wiring.id, centre, wiring.edges};
    for (int side = 0; side < sideCount; ++side) {
        const double angle = side * std::numbers::pi / 3;
        tile.corners[side] =
            cornerAt(laid.corners, centre + board::Point{std::sin(angle), -std::cos(angle)} * std::numbers::inv_sqrt3);
    }
    for (int side = 0; side < sideCount; ++side) {
        Island::Edge& edge = laid.edges[tile.edges[side]];
        edge = {tile.corners[side], tile.corners[(side + 1) % sideCount]};
        if (wiring.ways[side] == '-')
            std::swap(edge.first, edge.last);
    }
    return tile;
}

Island layIsland()
{
    Island laid;
    int tile = 0;
    for (int row = -2; row <= 2; ++row) {
        const int length = 5 - std::abs(row);
        for (int place = 0; place < length; ++place, ++tile) {
            const board::Point centre{place - (length - 1) / 2.0, row * std::numbers::sqrt3 / 2};
            laid.tiles[tile] = layTile(laid, tileWiring[tile], centre);
        }
    }
    return laid;
}

} // namespace

board::Point Island::along(int edge, double part) const
{
    return corners[edges[edge].first] * (1 - part) + corners[edges[edge].last] * part;
}

int Island::cornerBetween(int edge, int other) const
{
    for (const int corner : {edges[edge].first, edges[edge].last}) {
        if (edge != other && (corner == edges[other].first || corner == edges[other].last))
            return corner;
    }
    return -1;
}

const Island& island()
{
    static const Island laid = layIsland();
    return laid;
}

} // namespace tafla::hextiles
