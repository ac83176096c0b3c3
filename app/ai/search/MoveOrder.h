// Guesses which moves are best from those that were good elsewhere, since alpha-beta prunes most when they come first.
#pragma once

#include "ai/search/Table.h"
#include "ai/search/Tactics.h"

#include <algorithm>

namespace tafla::ai {

/// Moves are known by a hash of their bits. A collision only spoils a guess.
class MoveOrder {
public:
    /// Where in the search a move is tried.
    struct Place {
        int ply = 0;
        int seat = 0;
        rules::Move previous;
    };

    static constexpr int mostMerit = 1 << 14;
    /// Ranks: violent moves, then the favourites, then quiet moves by merit, and rash ones last.
    static constexpr std::int32_t violentRank = 1 << 29;
    static constexpr std::int32_t favouriteRank = 1 << 28;

    MoveOrder() : m_merit(slots), m_answers(slots) {}

    /// From -mostMerit to mostMerit: whether the move has refuted others, or has been tried in vain.
    int merit(rules::Move move, int seat) const { return m_merit[slotOf(move, seat)]; }
    /// One of the last two to refute a line at this ply, or the last to refute the previous move.
    bool isFavourite(rules::Move move, const Place& place) const
    {
        return move == m_killers[place.ply][0] || move == m_killers[place.ply][1]
               || Table::tagOf(move) == m_answers[slotOf(place.previous, place.seat)];
    }

    /// The last of the moves tried refuted a line, and the others did not.
    void learn(std::span<const Candidate> tried, const Place& place, int depth)
    {
        const rules::Move best = tried.back().move;
        if (tried.back().nature == Candidate::Nature::Violent)
            return;
        if (m_killers[place.ply][0] != best)
            m_killers[place.ply] = {best, m_killers[place.ply][0]};
        m_answers[slotOf(place.previous, place.seat)] = Table::tagOf(best);
        const int step = std::min(24 * depth * depth + 60 * depth, mostMerit / 8);
        for (const Candidate& each : tried) {
            // The nearer merit is to its bound, the less it grows, so that old lessons fade.
            std::int16_t& merit = m_merit[slotOf(each.move, place.seat)];
            if (each.nature != Candidate::Nature::Violent)
                merit =
                    static_cast<std::int16_t>(merit + (each.move == best ? step : -step) - merit * step / mostMerit);
        }
    }

private:
    static constexpr int slotBits = 13;
    static constexpr std::size_t slots = std::size_t{1} << slotBits;

    static std::size_t slotOf(rules::Move move, int seat)
    {
        return ((move.bits() + (static_cast<std::uint64_t>(seat) << 56)) * 0x9E3779B97F4A7C15) >> (64 - slotBits);
    }

    std::array<std::array<std::optional<rules::Move>, 2>, longestLine + 1> m_killers;
    std::vector<std::int16_t> m_merit;
    std::vector<std::uint32_t> m_answers;
};

/// Ties go by the moves' bits, so that the order is the same with every standard library.
inline bool ranksBefore(const Candidate& a, const Candidate& b)
{
    return a.rank != b.rank ? a.rank > b.rank : a.move < b.move;
}

/// Puts the next move to try at `index`. Most searches end after a move or two, so the rest are sorted only later.
inline void pickNext(std::span<Candidate> candidates, std::size_t index)
{
    constexpr std::size_t sortedFrom = 3;
    const std::span<Candidate> rest = candidates.subspan(index);
    if (index < sortedFrom)
        std::iter_swap(rest.begin(), std::ranges::min_element(rest, ranksBefore));
    else if (index == sortedFrom)
        std::ranges::sort(rest, [](const Candidate& a, const Candidate& b) { return ranksBefore(a, b); });
}

} // namespace tafla::ai
