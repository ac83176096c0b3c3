// The numbers that a search compares.
#pragma once

#include "rules/Runner.h"

#include <cstdint>

namespace tafla::ai {

/// An estimate, in hundredths of a piece or a point; or, beyond every estimate, a win or a loss and its distance.
using Score = std::int32_t;

constexpr int longestLine = 120; ///< In plies.
constexpr Score bestEstimate = 100'000;
constexpr Score winNow = 1'000'000;
constexpr Score unbounded = winNow + 1;

/// A sooner win is better, and so, negated, is a later loss.
constexpr Score winIn(int plies)
{
    return winNow - plies;
}

/// Of a finished game, for a team. A win that is shared with a rival counts as a draw.
inline Score scoreOfEnding(const rules::Outcome& outcome, board::SeatSet team, int ply)
{
    const bool weWin = (outcome.winners.bits() & team.bits()) != 0;
    const bool theyWin = (outcome.winners.bits() & ~team.bits()) != 0;
    return weWin == theyWin ? 0 : weWin ? winIn(ply) : -winIn(ply);
}

constexpr bool isWin(Score score)
{
    return score > bestEstimate;
}

constexpr bool isLoss(Score score)
{
    return score < -bestEstimate;
}

constexpr bool isDecided(Score score)
{
    return isWin(score) || isLoss(score);
}

/// Of a win or a loss.
constexpr int pliesToEnd(Score score)
{
    return winNow - (score < 0 ? -score : score);
}

/// The same score as seen from some plies earlier.
constexpr Score seenEarlier(Score score, int plies)
{
    return isWin(score) ? score - plies : isLoss(score) ? score + plies : score;
}

} // namespace tafla::ai
