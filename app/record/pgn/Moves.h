// The many ways in which real PGN and PDN files spell a move.
#pragma once

#include "record/Builder.h"

namespace tafla::record::pgn {

enum class Family : std::uint8_t { Chess, Reversi, Draughts };

/// Adds the move, or for Reversi the moves, that a word holds. A refusal quotes the word as it is.
Result<> addMove(Builder& builder, Family family, std::string_view word, int line);

} // namespace tafla::record::pgn
