// Reads what follows a game's tags: moves, marks, comments and variations.
#pragma once

#include "record/pgn/Lexer.h"
#include "record/pgn/Moves.h"

namespace tafla::record::pgn {

/// `first` is the token that the lexer gave last.
std::optional<Fault> readMoveText(Builder& builder, Family family, Lexer lexer, Token first);

} // namespace tafla::record::pgn
