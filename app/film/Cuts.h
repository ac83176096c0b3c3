// When each move of a match can be seen being made, going by the times in its journal.
#pragma once

#include "film/reel/Index.h"
#include "record/Record.h"

#include <map>
#include <span>

namespace tafla::film {

/// The longest that a clip goes back from its end, so that it leaves out most of the thinking.
constexpr Duration longestClip{15'000};

/// A person's move is journalled once it has been made, so its clip ends then, and begins where the one before ended.
/// Any other is journalled first, and its clip runs until it has been placed. Moves that were taken back have their
/// clips too. Those that move nothing, or have no time, have none.
Result<std::map<record::MoveTree::NodeId, Span>> cutMoves(const record::Record& record, std::span<const Span> placings);

} // namespace tafla::film
