// One decision of a seat, or one outcome of chance.
#pragma once

#include <compare>
#include <cstdint>

namespace tafla::rules {

/// 64 opaque bits, valid only in the state that listed them. Files and wires carry a move's text instead.
/// The same move in a similar state usually has the same bits, which a search may use to order moves.
class Move {
public:
    constexpr Move() = default;
    constexpr explicit Move(std::uint64_t bits) : m_bits(bits) {}

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr auto operator<=>(const Move&) const = default;

private:
    std::uint64_t m_bits = 0;
};

} // namespace tafla::rules
