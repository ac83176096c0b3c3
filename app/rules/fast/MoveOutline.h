// How a compiled move begins, read straight from its bits, for a search that sorts moves without making them.
#pragma once

#include "rules/Move.h"

namespace tafla::rules::fast {

/// The same fields as the kernels' PackedMove, whatever the width of a plane.
class MoveOutline {
public:
    constexpr explicit MoveOutline(Move move) : m_bits(move.bits()) {}

    /// False for a forced pass and for chance, which have nothing else.
    constexpr bool hasOpening() const { return m_bits >> 60 <= 2; }
    /// Whether the first part is all of it.
    constexpr bool isDirect() const { return m_bits >> 60 == 0; }
    /// Among the mover's SeatCode::openings.
    constexpr int opening() const { return static_cast<int>(m_bits & 0x3FF); }
    /// Sites, unless a form is placed.
    constexpr int from() const { return static_cast<int>(m_bits >> 10 & 0x7FF); }
    constexpr int to() const { return static_cast<int>(m_bits >> 21 & 0x7FF); }

private:
    std::uint64_t m_bits;
};

} // namespace tafla::rules::fast
