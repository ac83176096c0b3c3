// A first opinion of the moves from random games, for where an estimate cannot tell them apart.
#pragma once

#include "ai/MoveOrder.h"
#include "ai/Player.h"

namespace tafla::ai {

/// Puts first the moves that `request.seat` made, at any time, in the random games that it won. That suits games in
/// which pieces are placed, where a good cell stays good. It takes a quarter of the request's time and positions.
void orderByPlayouts(rules::Cursor cursor, const Request& request, std::span<RankedMove> moves);

} // namespace tafla::ai
