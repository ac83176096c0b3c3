// Any board as lines of text.
#pragma once

#include "board/Appearance.h"
#include "board/Position.h"

namespace tafla::cli {

struct BoardText {
    const board::Board& board;
    const board::Appearance& appearance;
    bool colour = false; ///< With terminal escapes.

    /// Every site where it lies, among the board's labels, lines and walls. `marked` sites are in brackets. Where a
    /// board has no labels, each row ends with the names of its cells.
    std::string draw(const board::Position& position, const std::vector<board::Site>& marked = {}) const;
    /// The drawing, and under it which sign is whose, and what it cannot show: stacks, supplies, counters and dice.
    /// Every line has its end.
    std::string describe(const board::Position& position, const std::vector<board::Site>& marked = {},
                         bool withKey = true) const;
};

} // namespace tafla::cli
