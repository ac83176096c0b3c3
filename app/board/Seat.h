// The places at the table.
#pragma once

#include <bit>
#include <compare>
#include <cstdint>

namespace tafla::board {

class Seat {
public:
    /// Nobody: the owner of a neutral piece, or a spectator.
    constexpr Seat() = default;
    constexpr explicit Seat(int index) : m_index(static_cast<std::uint8_t>(index)) {}
    static constexpr Seat fromNumber(int number) { return Seat(number - 1); }

    constexpr bool exists() const { return m_index != nobody; }
    /// From 0, for arrays.
    constexpr int index() const { return m_index; }
    /// From 1, for people, files and commands; 0 for nobody.
    constexpr int number() const { return exists() ? m_index + 1 : 0; }
    constexpr auto operator<=>(const Seat&) const = default;

private:
    static constexpr std::uint8_t nobody = 0xFF;
    std::uint8_t m_index = nobody;
};

/// Any of the eight seats. Iterates in seat order.
class SeatSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(unsigned bits) : m_rest(bits) {}
        constexpr Seat operator*() const { return Seat(std::countr_zero(m_rest)); }
        constexpr void operator++() { m_rest &= m_rest - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        unsigned m_rest;
    };

    constexpr SeatSet() = default;
    constexpr explicit SeatSet(Seat seat) { insert(seat); }
    static constexpr SeatSet fromBits(unsigned bits)
    {
        SeatSet set;
        set.m_bits = static_cast<std::uint8_t>(bits);
        return set;
    }

    constexpr void insert(Seat seat) { m_bits |= seat.exists() ? 1U << seat.index() : 0U; }
    constexpr bool contains(Seat seat) const { return seat.exists() && (m_bits >> seat.index() & 1U) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    /// Nobody, if the set is empty.
    constexpr Seat first() const { return empty() ? Seat() : *begin(); }
    constexpr unsigned bits() const { return m_bits; }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return Iterator(0); }
    constexpr bool operator==(const SeatSet&) const = default;

private:
    std::uint8_t m_bits = 0;
};

} // namespace tafla::board
