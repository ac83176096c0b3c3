// Whose turn it is, and the rest of the book-keeping that every game has.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace tafla::rules {

/// Rules that never finish are stopped here, and the game is drawn. docs/limits.md lists these for users.
constexpr int mostMovesInAGame = 10'000;
constexpr int mostPartsInAMove = 128;         ///< Hops and follow-ups.
constexpr int mostPartsInAPosition = 200'000; ///< Hops, follow-ups and choices tried, over all moves.
constexpr int mostStepsInAWalk = 8192;        ///< Of one piece in one sequence of directions.

/// The first words of every State.
struct Turn {
    std::uint16_t played = 0;
    std::uint16_t quiet = 0;
    std::uint8_t passes = 0;
    std::uint8_t place = 0;    ///< In the order of play.
    std::uint8_t mover = 0;    ///< The seat that moved last.
    std::uint8_t deck = 0;     ///< One more than the deck that is to be drawn from, or 0.
    std::uint16_t roll = 0;    ///< One more than the outcome that was rolled, or 0.
    std::uint16_t drawnAt = 0; ///< One more than the site where the drawing move ended, or 0.
    bool reversed = false;
    bool again = false;
    bool overflowed = false; ///< A pile outgrew its room.
    bool unused = false;
    std::array<std::uint8_t, 8> missing{}; ///< By seat: turns to sit out.

    bool operator==(const Turn&) const = default;

    /// Whether nothing is pending that would take seats out of their order.
    bool inOrder() const { return !reversed && !again && missing == std::array<std::uint8_t, 8>{}; }

    void miss(int seat) { missing[seat] += missing[seat] < 255; }

    /// The seat after this one in the order of play.
    int following(std::span<const int> order) const
    {
        return order[(place + (reversed ? order.size() - 1 : 1)) % order.size()];
    }

    /// Hands the turn on. `order` holds seat indices.
    void advance(std::span<const int> order)
    {
        roll = 0;
        if (again) {
            again = false;
            return;
        }
        const int last = static_cast<int>(order.size()) - 1;
        for (;;) {
            place = reversed ? (place == 0 ? last : place - 1) : (place == last ? 0 : place + 1);
            if (missing[order[place]] == 0)
                return;
            --missing[order[place]];
        }
    }

    /// Counts a move that is complete, and hands the turn on unless a card is to be drawn first.
    void finishMove(int seat, bool passed, bool progress, std::span<const int> order)
    {
        ++played;
        quiet = progress ? 0 : quiet + 1;
        passes = passed ? passes + (passes < 255) : 0;
        mover = static_cast<std::uint8_t>(seat);
        if (deck == 0)
            advance(order);
    }

    void finishDraw(std::span<const int> order)
    {
        deck = 0;
        drawnAt = 0;
        advance(order);
    }
};

static_assert(sizeof(Turn) == 24, "No padding, since states are compared and hashed as words.");

} // namespace tafla::rules
