// A move as each seat may hear of it.
#pragma once

#include "rules/Cursor.h"

namespace tafla::table {

struct Telling {
    struct Version {
        std::string text; ///< With `?` for what the seat may not see.
        std::vector<Message> notices;
    };

    int ply = 0;                   ///< Moves before this one.
    bool isCorrection = false;     ///< The host's, rather than a seat's or chance's.
    std::vector<Version> versions; ///< A spectator's, then by seat. In a game of blocks, the one for everybody.

    /// Nobody is a spectator.
    const Version& to(board::Seat seat) const { return versions[versions.size() > 1 ? seat.number() : 0]; }
};

/// Of a move that is about to be made.
Telling tellingOf(const rules::Cursor& cursor, rules::Move move);

} // namespace tafla::table
