// What a board with its LEDs looks like in a dark room.
#pragma once

#include "board/Appearance.h"
#include "board/Board.h"
#include "device/Frame.h"

namespace tafla::leds {

/// `lights` is by site, and has nothing for a site without an LED.
device::Frame pictureOf(const board::Board& board, const std::vector<std::optional<board::Colour>>& lights);

} // namespace tafla::leds
