// The colours of single points of the board, in the standard light.
#pragma once

#include "vision/Describe.h"

#include <span>

namespace tafla::vision {

/// A frame with the board's place in it.
struct Sight {
    const device::Frame& frame;
    const Perspective& fromBoard;

    /// None outside the picture.
    std::optional<Lab> colourAt(board::Point point, const Rgb& light) const;
};

/// Channel by channel. There must be a colour.
Lab medianColour(std::span<const Lab> colours);

} // namespace tafla::vision
