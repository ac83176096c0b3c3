// Measures the cells of a top view.
#pragma once

#include "vision/Description.h"
#include "vision/TopView.h"

namespace tafla::vision {

/// By cell. None for a cell that is out of the picture.
using Descriptions = std::vector<std::optional<Description>>;

Descriptions describeCells(const board::Board& board, const TopView& view);

Lab centreColour(const Description& cell);

/// The cell as it would be if what stands on it differed in colour by `change`. With `wholeCell`, so does its surround.
Description recoloured(Description cell, const Lab& change, bool wholeCell);

} // namespace tafla::vision
