// Moves roughly clicked corners onto the cells' centres.
#pragma once

#include "vision/Perspective.h"

namespace tafla::vision {

/// Finds the corners, within a quarter of a cell of those given, with which the board fits the picture best.
///
/// Squares, hexagons, holes, crossings and round pieces all look the same when turned half round about their centres,
/// so the most cells are made to do so. Triangles, linked graphs and very small boards are fitted by their lines.
Result<Corners> alignCorners(const board::Board& board, const device::Frame& frame, const Corners& corners);

/// As alignCorners, but again from where that leads, since each pass leans towards the corners that it was given.
Result<Corners> snapCorners(const board::Board& board, const device::Frame& frame, const Corners& corners);

/// As snapCorners, when the top-right corner was not clicked but worked out, and may be most of a cell off.
Result<Corners> snapWithFarCorner(const board::Board& board, const device::Frame& frame, const Corners& corners);

} // namespace tafla::vision
