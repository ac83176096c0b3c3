// Finds the sentence of the rule that an attempted move breaks.
#pragma once

#include "rules/plain/Interpreter.h"

namespace tafla::rules {

/// Empty if the attempt is a legal move. One that only begins a legal move is refused if `whole` is set.
Message explainRefusal(const Program& program, const Interpreter& interpreter, const Snapshot& snapshot,
                       const Attempt& attempt, bool whole);

} // namespace tafla::rules
