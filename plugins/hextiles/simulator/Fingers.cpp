#include "hextiles/simulator/Fingers.h"

namespace tafla::hextiles {
namespace {

/// Told of each way to press, with the point that stands for it.
template <typename Visit>
void forEachGrip(const Placement& placement, const Visit& visit)
{
    for (int tile = 0; tile < tileCount; ++tile) {
        const Island::Tile& laid = island().tiles[tile];
        const int first = tile * sideCount;
        visit(placement.cells[tile], laid.centre, std::vector{first, first + sideCount / 2});
        for (int side = 0; side < sideCount; ++side) {
            const int corner = laid.corners[side];
            visit(placement.edges[laid.edges[side]], placeOfButton(first + side), std::vector{first + side});
            visit(placement.corners[corner], island().corners[corner],
                  std::vector{first + side, first + (side + sideCount - 1) % sideCount});
        }
    }
}

} // namespace

board::Point placeOfButton(int button)
{
    constexpr double outwards = 0.76;
    const board::Point centre = island().tiles[button / sideCount].centre;
    return centre + (island().along(edgeOfButton(button), 0.5) - centre) * outwards;
}

std::vector<int> buttonsFor(board::Site site, const Placement& placement)
{
    std::vector<int> found;
    forEachGrip(placement, [&](board::Site chosen, board::Point, const std::vector<int>& buttons) {
        if (site.exists() && chosen == site && found.empty())
            found = buttons;
    });
    return found;
}

std::vector<int> buttonsNear(board::Point point)
{
    double least = 0.3;
    std::vector<int> found;
    forEachGrip({}, [&](board::Site, board::Point at, const std::vector<int>& buttons) {
        if (distance(at, point) < least) {
            least = distance(at, point);
            found = buttons;
        }
    });
    return found;
}

} // namespace tafla::hextiles
