// What a player thinks of each move on a stone board at first sight.
#pragma once

#include "ai/mcts/World.h"
#include "ai/mcts/stones/StoneBoard.h"

namespace tafla::ai::mcts {

/// By point. Only those of legal moves mean anything.
void judgePoints(const StoneBoard& board, std::vector<Prior>& priors);
Prior priorOfPassing();

} // namespace tafla::ai::mcts
