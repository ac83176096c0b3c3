// Seeded players who know what they really did, at a simulated table that has to find out.
#pragma once

#include "trial/Rehearsal.h"

#include <functional>

namespace tafla::trial {

struct Tally {
    int moves = 0;      ///< Made with pieces, for the camera to find.
    int wrong = 0;      ///< Recorded without having been made.
    int asked = 0;      ///< Counted only after an answer, or after being entered by hand.
    int placed = 0;     ///< A computer's moves, for the camera to verify.
    int unverified = 0; ///< Of those.
    int complaints = 0; ///< Needless ones: the pieces stood right, or were on their way.
    int bumps = 0;
    int takeBacks = 0;
    int doubles = 0;  ///< Two moves between frames, or one before its turn.
    int stepwise = 0; ///< Moves with a pause halfway.
    std::int64_t frames = 0;
    double milliseconds = 0; ///< Of processor time, for reading and judging those frames.
    /// For each move that counted unasked, in milliseconds: from the last frame with a hand over the board.
    std::vector<double> latencies;
    std::vector<std::string> incidents; ///< What went wrong or was asked, for whoever wants to know why.

    void add(const Tally& other);
};

struct Habits {
    int mostTurns = 150;
    int idleFrames = 3; ///< Between one move's acceptance and the next hand.
    /// They pause halfway through moves, play two at once or out of turn, take moves back and bump the table.
    bool unruly = true;
};

/// Every disturbance, with a material that suits the game and the seed.
simulation::Conditions roughConditions(const rules::Game& game, std::uint64_t seed);
/// People, except that with every other seed the last seat is a computer whose moves are placed by the lights.
std::vector<match::Occupant> seatsFor(const rules::Game& game, std::uint64_t seed);

/// Sets up the start if need be, and plays one game at random. `watch` sees each frame.
Result<Tally> playGame(Rehearsal& rehearsal, std::uint64_t seed, const Habits& habits,
                       const std::function<void(const device::Frame&)>& watch = {});

} // namespace tafla::trial
