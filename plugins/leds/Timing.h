// How long a WS281x strip keeps its controller busy.
#pragma once

#include <chrono>

namespace tafla::leds {

/// The controller is deaf while it clocks a frame out. The strip shows it once the line has then been low for a while.
constexpr std::chrono::microseconds latchTime(std::int64_t leds)
{
    return std::chrono::microseconds(30 * leds + 300);
}

} // namespace tafla::leds
