// Finds a pit in the picture. A grid that was clicked roughly would count its edge as pieces.
#pragma once

#include "vision/Spots.h"

namespace tafla::vision {

/// An ellipse on the board that keeps just clear of the pit's edge.
struct PitFloor {
    board::Point centre;
    board::Point across; ///< Where the unit circle's axes go.
    board::Point down;

    /// From a point of the unit circle.
    board::Point at(board::Point spot) const { return centre + across * spot.x + down * spot.y; }
};

/// Where no edge shows around `guess`, it is a circle of the usual size there.
PitFloor findFloor(const Sight& sight, board::Point guess, double pitch);

} // namespace tafla::vision
