// A board whose cells and lines are placed freely.
#pragma once

#include "board/Terrain.h"

namespace tafla::board {

Result<Terrain> layOutGraph(const Plan& plan);

/// The points farthest to the top left, top right, bottom right and bottom left. If those are not four different
/// ones, the corners of the box around all.
std::array<Point, 4> outermost(const std::vector<Point>& points, double pitch);

} // namespace tafla::board
