// A state spread out for plain code to read and change.
#pragma once

#include "board/Position.h"
#include "board/SiteSet.h"
#include "rules/program/Turn.h"

namespace tafla::rules {

struct Snapshot {
    Turn turn;
    std::vector<board::Pile> piles; ///< By site on the board.
    std::vector<board::SiteSet> marks;
    std::vector<int> stored;          ///< Counters and supplies, by slot.
    std::vector<std::uint64_t> drawn; ///< By deck: the cards that have left it.

    board::Pile& operator[](board::Site site) { return piles[site.index()]; }
    const board::Pile& operator[](board::Site site) const { return piles[site.index()]; }
    bool operator==(const Snapshot&) const = default;
};

} // namespace tafla::rules
