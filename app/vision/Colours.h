// The colours that a person is shown while calibrating.
#pragma once

#include "device/Device.h"
#include "vision/Description.h"

namespace tafla::vision {

/// Between sRGB and CIELAB. A colour that no screen can show is clipped.
Lab labOf(board::Colour colour);
board::Colour colourOfLab(const Lab& lab);

/// By site: the median red, green and blue of its middle. None off the board or out of the picture.
std::vector<std::optional<board::Colour>> siteColours(const board::Board& board, const device::Picture& picture);

} // namespace tafla::vision
