// Counting move sequences: the standard test of a game's rules.
#pragma once

#include "rules/Cursor.h"

#include <functional>

namespace tafla::rules {

/// Told how many of the parts of some work are done, from any thread but by one at a time.
using Progress = std::function<void(int done, int parts)>;

/// The number of move sequences of a length. With `threads` 0 it uses every core.
std::uint64_t perft(const Cursor& from, int depth, int threads = 0, const Progress& progress = {});

} // namespace tafla::rules
