// Lets the computer play a game many times, to tell its designer how good it is.
#pragma once

#include "study/Contestant.h"
#include "study/Report.h"
#include "study/Work.h"

namespace tafla::study {

/// Whatever is left out is chosen to suit the game, for a useful report within about half a minute.
struct PlaytestPlan {
    std::map<board::Seat, Contestant> seats; ///< They keep their seats.
    std::optional<Contestant> others;        ///< For the seats not named. With none, Strong.
    /// With none: up to 400, or 20,000 if all play at random, but no more than fit in `patience`.
    std::optional<std::int64_t> games;
    std::chrono::milliseconds patience{20'000};
    /// With none: a number of positions that depends on the length of the game, so that a seed repeats the report.
    std::optional<ai::Limits> limits;
    int randomPlies = 0;
    /// After which a game counts as never ending. With none: 1,000, and 10,000 with a script; or if all play at random
    /// the rules' own limit.
    std::optional<int> mostPlies;
    /// For each test of skill; 0 for no such tests.
    std::optional<int> skillGames;
};

/// Unless a time limits the games or the moves, the same seed gives the same report on any number of threads.
Result<Report> playtest(const rules::Cursor& start, const PlaytestPlan& plan, const Job& job);

/// What a plan without limits would use.
ai::Limits usualLimits(const rules::Cursor& start, const PlaytestPlan& plan);

} // namespace tafla::study
