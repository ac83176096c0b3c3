// Which site of a game's board lies on each tile, edge and corner.
#pragma once

#include "base/Result.h"
#include "board/Board.h"
#include "hextiles/Island.h"

namespace tafla::hextiles {

/// No site where the board has none.
struct Placement {
    std::array<board::Site, tileCount> cells;
    std::array<board::Site, edgeCount> edges;
    std::array<board::Site, cornerCount> corners;

    /// Any board of hexagons that fits, as near to the middle as it goes. One with flat tops is turned by 30°.
    static Result<Placement> of(const board::Board& board);

    /// As people find it: by its id, its row and place, and its cell's name.
    Message nameOf(int tile, const board::Board& board) const;
};

/// The first few, and how many more.
Message listOf(const std::vector<Message>& things);

} // namespace tafla::hextiles
