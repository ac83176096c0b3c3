// Which cell each LED of a strip lies under.
#pragma once

#include "board/Board.h"

namespace tafla::leds {

enum class Layout : std::uint8_t {
    Rows,       ///< Every row from left to right.
    Serpentine, ///< Every second row from right to left.
};

/// By LED, from the top left. A square board is a full matrix: the LED under a hole has no site.
std::vector<board::Site> layOut(const board::Board& board, Layout layout);

} // namespace tafla::leds
