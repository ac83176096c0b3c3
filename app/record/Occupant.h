// Who sits in a seat, and how their moves reach the table.
#pragma once

#include <cstdint>
#include <string>

namespace tafla::record {

struct Occupant {
    enum class Kind : std::uint8_t {
        Physical, ///< A person who moves the pieces on this table.
        Screen,   ///< A person who clicks or types.
        Computer,
        Remote,
    };

    enum class Delivery : std::uint8_t {
        Placed, ///< Somebody makes the move with real pieces, and the table verifies it.
        Shown,  ///< Lights or projection stand in for the seat's pieces.
    };

    Kind kind = Kind::Physical;
    std::string opponent;                 ///< For a computer: `easy`, `strong` and so on.
    Delivery delivery = Delivery::Placed; ///< Means nothing for a physical seat.
    std::string name;                     ///< Optional.

    static Occupant physical() { return {}; }
    static Occupant screen() { return {.kind = Kind::Screen}; }
    static Occupant computer(std::string opponent) { return {.kind = Kind::Computer, .opponent = std::move(opponent)}; }

    /// A person at this table or screen.
    bool isLocalPerson() const { return kind == Kind::Physical || kind == Kind::Screen; }
    bool isShown() const { return kind != Kind::Physical && delivery == Delivery::Shown; }
    bool operator==(const Occupant&) const = default;
};

} // namespace tafla::record
