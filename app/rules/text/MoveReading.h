// Finds the move that a person's text means.
#pragma once

#include "rules/BlockGame.h"
#include "rules/plain/Interpreter.h"

namespace tafla::rules {

/// An index into `legal`, or the reason why there is none. Case and separators are free, a form's cells may come in
/// any order, and a chain may be given by its ends alone.
Result<std::size_t> readMove(const BlockGame& game, const Interpreter& interpreter, const Snapshot& snapshot,
                             const std::vector<Play>& legal, std::string_view text);

} // namespace tafla::rules
