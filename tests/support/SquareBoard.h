// A plain rectangle of squares.
#pragma once

#include "board/Board.h"

namespace tafla::board {

/// Cells are named from a1 at the bottom left. Directions are up, down, left, right, up_left and so on.
Board squareBoard(int columns, int rows, double pitch = 30);

} // namespace tafla::board
