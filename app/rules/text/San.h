// Reads the short algebraic notation of chess-like games: Nf3, exd5, e8=Q, O-O.
#pragma once

#include "rules/plain/Interpreter.h"

namespace tafla::rules {

/// Indices of the legal moves that the text can mean.
std::vector<std::size_t> matchSan(const Program& program, const board::Board& board, const Snapshot& snapshot,
                                  const std::vector<Play>& legal, std::string_view text);

/// Why no legal move matches. Empty if the text is not such notation at all.
Message explainSan(const Program& program, const board::Board& board, const Interpreter& interpreter,
                   const Snapshot& snapshot, std::string_view text);

} // namespace tafla::rules
