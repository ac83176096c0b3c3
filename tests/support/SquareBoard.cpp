#include "support/SquareBoard.h"

#include "board/Terrain.h"

namespace tafla::board {

Board squareBoard(int columns, int rows, double pitch)
{
    return layOut({.columns = columns, .rows = rows, .pitch = pitch}).value().board();
}

} // namespace tafla::board
