// Times the camera's work on a simulated game, beside the usual way to find coloured pieces.
#pragma once

#include "trial/Trial.h"

namespace tafla::trial {

struct FrameTiming {
    Tally tally;
    double milliseconds = 0;         ///< The mean for a frame: reading it, and judging which move it shows.
    double baselineMilliseconds = 0; ///< For converting a whole frame to HSV, and masking it for four colours.
};

/// A whole game at 1280 by 720 pixels, in restless light. Both are timed on one thread, in processor time.
/// `progress` is told the number of frames so far.
Result<FrameTiming> timeFrames(const rules::GamePtr& game, std::uint64_t seed,
                               const std::function<void(int)>& progress = {});

} // namespace tafla::trial
