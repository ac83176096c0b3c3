// A board as it is seen from another side of the table.
#pragma once

#include "board/Appearance.h"
#include "board/Board.h"

namespace tafla::render {

/// The sites keep their numbers and only lie elsewhere, so a Renderer of it draws pieces and lettering upright.
struct TurnedBoard {
    /// Clockwise.
    TurnedBoard(const board::Board& upright, board::Appearance looks, int degrees);

    board::Board board;
    board::Appearance appearance;
};

/// Clockwise about the origin.
board::Point turned(board::Point point, int degrees);

} // namespace tafla::render
