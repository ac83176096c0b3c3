// What a person can change in a calibration once they have seen what it reads.
#pragma once

#include "vision/Calibration.h"

namespace tafla::vision {

/// The median colour of the look's examples, or the game's own colour if it has none.
board::Colour learntColour(const Calibration& calibration, const device::LookInfo& look);

/// Whether the look has been seen, rather than guessed from the game's drawing.
bool isLearnt(const Calibration& calibration, const device::LookInfo& look);

/// Shifts all of the look's examples, so that their median has this colour.
void setLearntColour(Calibration& calibration, const device::LookInfo& look, board::Colour colour);

/// Teaches that a site in `frame` has this look, and forgets the examples of other looks that said otherwise.
Result<Calibration> correctSite(const device::Setup& setup, Calibration calibration, const device::Frame& frame,
                                board::Site site, device::Look look);

} // namespace tafla::vision
