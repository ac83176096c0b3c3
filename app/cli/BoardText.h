// Any board as lines of text.
#pragma once

#include "board/Appearance.h"
#include "board/Position.h"

namespace tafla::cli {

struct BoardText {
    const board::Board& board;
    const board::Appearance& appearance;
    bool colour = false; ///< With terminal escapes.

    /// Every site where it lies, among the board's labels. `marked` sites are in brackets.
    std::string draw(const board::Position& position, const std::vector<board::Site>& marked = {}) const;
    /// Which sign is whose, and what the position has beside the board: supplies, counters and dice.
    std::string caption(const board::Position& position) const;

    /// X, O and so on by seat; or where pieces differ, a piece's letter, in lower case for seat 2.
    std::string sign(board::Piece piece) const;
};

} // namespace tafla::cli
