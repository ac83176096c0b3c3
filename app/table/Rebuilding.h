// Builds up a position by legal placements, made by the seats in any order. For games that only add pieces.
#pragma once

#include "rules/Cursor.h"
#include "table/LookMap.h"

namespace tafla::table {

struct Rebuilt {
    board::Position position;
    std::vector<int> placements;       ///< By seat.
    std::vector<board::Site> unplaced; ///< Where a piece was wanted that no move could bring.
};

/// Gets as near to `wanted` as the rules allow. Off the board, anything goes.
Rebuilt rebuild(const rules::GamePtr& game, const LookMap& looks, const Looks& wanted);

/// The position with a seat to move. Nothing, if the rules cannot represent it.
std::optional<rules::Cursor> withTurn(const rules::GamePtr& game, board::Position position, board::Seat seat);

} // namespace tafla::table
