// Solves every position that can be reached, backwards from the ends. Whatever that leaves open can go on for ever.
#pragma once

#include "ai/solver/Arena.h"
#include "ai/solver/Method.h"
#include "ai/solver/ProofTable.h"

namespace tafla::ai::solver {

/// Empties the table and fills it with exact values, unless the watch halts. The arena must not follow paths.
void solveBackwards(Arena& arena, const rules::State& root, std::size_t memoryBytes, ProofTable& table, Watch& watch);

} // namespace tafla::ai::solver
