// Chooses a move in a game with a script, from nothing but what the seat can see.
#pragma once

#include "ai/Player.h"

namespace tafla::ai {

/// The script's own advice, or else a search over guesses at what is hidden. A node of the limits is one playout.
/// The request names a seat that is waited for, and `anyMove` is one of its moves.
Answer chooseInScript(const rules::Cursor& cursor, const Request& request, double carelessness, rules::Move anyMove);

} // namespace tafla::ai
