// How stones are played in a playout: an answer to the last move if it needs one, and otherwise anything but nonsense.
#pragma once

#include "ai/mcts/stones/StoneBoard.h"

namespace tafla::ai::mcts {

/// A legal move, or a pass when only harmful ones are left. It reorders the board's empty points.
Point playoutMove(StoneBoard& board, base::Random& random);

} // namespace tafla::ai::mcts
