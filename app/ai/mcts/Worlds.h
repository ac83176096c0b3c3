// The worlds that know a pattern of rules, and so play it out faster and more sensibly than the rules alone can.
#pragma once

#include "ai/mcts/World.h"

namespace tafla::ai::mcts {

/// Makes a world at a position of one game, or null if that position does not fit the pattern.
using WorldMaker = std::function<std::unique_ptr<World>(const rules::Cursor& cursor)>;

/// Each is empty unless the game has the pattern.
WorldMaker connectionWorlds(const rules::Game& game);
WorldMaker stoneWorlds(const rules::Game& game);

} // namespace tafla::ai::mcts
