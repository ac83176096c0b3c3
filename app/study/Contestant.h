// Somebody who plays in a tournament or a playtest: a name, and a way to make a player for each thread.
#pragma once

#include "ai/Design.h"
#include "engines/Players.h"

namespace tafla::study {

struct Contestant {
    std::string name;
    std::function<Result<std::unique_ptr<ai::Player>>()> make;
    bool isRandom = false;
    bool isEngine = false;

    /// From anything that engines::makePlayer takes. No engine is started yet.
    static Result<Contestant> named(const std::string& opponent,
                                    std::chrono::milliseconds patience = engines::usualPatience);
    /// A design need not have been saved.
    static Contestant of(const ai::Design& design);
};

/// Refuses the first who cannot play the game.
Result<> checkContestants(std::span<const Contestant> contestants, const rules::GamePtr& game);

/// The teams, in the order of their first seats. In most games each seat is a side of its own.
std::vector<board::SeatSet> sidesOf(const rules::Game& game);
/// "White", or "Blue and Red".
std::string sideName(const rules::Game& game, board::SeatSet side);

} // namespace tafla::study
