// One playing piece, or one cell's worth of a polyform.
#pragma once

#include "board/Seat.h"

namespace tafla::board {

struct Piece {
    static constexpr std::uint8_t noKind = 0xFF;
    /// Face down, or in a hand that the viewer may not see.
    static constexpr std::uint8_t hiddenKind = 0xFE;

    std::uint8_t kind = noKind; ///< An index into Appearance::pieces.
    Seat owner;                 ///< Nobody, for a neutral piece.

    constexpr bool exists() const { return kind != noKind; }
    constexpr auto operator<=>(const Piece&) const = default;
};

} // namespace tafla::board
