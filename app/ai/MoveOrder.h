// Guesses which moves are best from those that were good elsewhere, since alpha-beta prunes most when they come first.
#pragma once

#include "ai/Score.h"
#include "rules/Move.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace tafla::ai {

struct RankedMove {
    rules::Move move;
    std::int64_t rank = 0; ///< The highest is tried first.
};

class MoveOrder {
public:
    MoveOrder();

    /// Brings to the front the move that was best here before, then the two that last refuted a line at this ply.
    /// Gives how many of those are among the moves.
    std::size_t bringForward(std::span<RankedMove> moves, std::optional<rules::Move> best, int ply) const;
    /// How much searching the move has saved so far.
    std::int64_t merit(rules::Move move) const { return m_merit[slotOf(move)]; }
    void reward(rules::Move move, int ply, int depth);

private:
    static std::size_t slotOf(rules::Move move);

    std::array<std::array<std::optional<rules::Move>, 2>, longestLine + 1> m_killers;
    std::vector<std::int64_t> m_merit; // By a hash of the move's bits. A collision only spoils a guess.
};

/// The highest rank first. Ties go by the moves' bits, so that the order is the same with every standard library.
void sortByRank(std::span<RankedMove> moves);

} // namespace tafla::ai
