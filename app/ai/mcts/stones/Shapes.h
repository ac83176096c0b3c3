// The local shapes in which a move is urgent: bending round a stone, cutting, and blocking on the rim.
#pragma once

#include "ai/mcts/stones/StoneBoard.h"

namespace tafla::ai::mcts {

/// For an empty point, and either side. On a board that is not of squares, a point where both sides meet.
bool hasUrgentShape(const StoneBoard& board, Point point);

} // namespace tafla::ai::mcts
