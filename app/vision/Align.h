// Moves roughly clicked corners onto the cells' centres.
#pragma once

#include "vision/Perspective.h"

namespace tafla::vision {

/// Squares, hexagons, holes, crossings and round pieces all look the same when turned half round about their centres.
/// This finds the corners, within a quarter of a cell of those given, that make the most cells do so.
/// Boards of triangles, free graphs and very small boards keep their corners.
Result<Corners> alignCorners(const board::Board& board, const device::Frame& frame, const Corners& corners);

} // namespace tafla::vision
