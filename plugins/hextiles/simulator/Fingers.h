// Which buttons a person would press.
#pragma once

#include "hextiles/Placement.h"

namespace tafla::hextiles {

/// For an edge its button, for a corner two edges', and for a cell two that face each other. None for any other site.
std::vector<int> buttonsFor(board::Site site, const Placement& placement);

/// Those for the nearest button, corner or tile's centre. None away from the island.
std::vector<int> buttonsNear(board::Point point);

board::Point placeOfButton(int button);

} // namespace tafla::hextiles
