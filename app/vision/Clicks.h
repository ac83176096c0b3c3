// Where to ask a person to click, and the grid that their clicks mean.
#pragma once

#include "vision/Perspective.h"

#include <span>

namespace tafla::vision {

/// The map that takes four or more points nearest to their partners. None if they do not fix one.
std::optional<Perspective> bestPerspective(std::span<const board::Point> from, std::span<const board::Point> to);

/// Whether all the cells lie in one line.
bool isOneRow(const board::Board& board);

/// Four places to click, in the board's millimetres: its anchors, or cells far apart if an anchor lies off the board
/// and there is more than one row of them.
Corners cornerTargets(const board::Board& board);

/// One place for each column and row: along the bottom from the right, then up the left side. Where a side is too
/// short to show the perspective, the remaining corner comes last.
std::vector<board::Point> lineTargets(const board::Board& board);

/// The corners that fit a click on each target best. A click that does not agree with the others is refused by its
/// number.
Result<Corners> cornersFromClicks(const board::Board& board, std::span<const board::Point> targets,
                                  std::span<const board::Point> clicks, const device::Frame& frame);

} // namespace tafla::vision
