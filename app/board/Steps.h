// A move as hands make it: the clicks that choose it on a screen, and what is picked up and put down on a table.
#pragma once

#include "base/Message.h"
#include "board/Piece.h"
#include "board/Site.h"

namespace tafla::board {

/// One decision on the way to a move. No two legal moves have the same list of clicks, but one list may begin
/// another, as when a chain of hops can stop early.
struct Click {
    enum class Kind : std::uint8_t {
        Site,   ///< `sites` holds one site.
        Shape,  ///< A polyform, `piece`, laid over `sites`, which are sorted.
        Piece,  ///< A choice of `piece`, as in a promotion.
        Count,  ///< A choice of how many: `count`.
        Button, ///< A move with no place, such as a pass: `label`.
    };

    Kind kind = Kind::Site;
    std::vector<Site> sites;
    Piece piece;
    int count = 0;
    Message label;

    bool operator==(const Click&) const = default;
};

/// Pieces picked up and put down. With no `from` they come out of the box, and with no `to` they go back into it.
/// A piece that changes or is flipped is taken away, and the new one put down.
struct Transfer {
    Piece piece;
    Site from;
    Site to;
    int count = 1;

    bool operator==(const Transfer&) const = default;
};

struct Steps {
    std::vector<Click> clicks;
    std::vector<Transfer> transfers; ///< In an order in which they can be carried out.
};

} // namespace tafla::board
