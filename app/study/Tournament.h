// Everybody plays everybody, from paired openings.
#pragma once

#include "study/Bout.h"
#include "study/Ratings.h"
#include "study/Work.h"

namespace tafla::study {

struct TournamentGame {
    int number = 0;           ///< From 1.
    std::vector<int> seating; ///< By seat: an index into the contestants.
    Bout bout;
    Message ending;             ///< Why it ended, by the rules or otherwise. It may be empty.
    std::filesystem::path file; ///< Empty if it was not saved.
};

struct Standing {
    int contestant = 0;
    Tally tally;
    Estimate elo; ///< An end of its interval may be infinite.
};

struct TournamentResult {
    rules::GamePtr game;
    std::vector<std::string> names;    ///< By contestant, and all different.
    CrossTable table;                  ///< By contestant.
    std::vector<Standing> standings;   ///< The best first.
    std::vector<TournamentGame> games; ///< By number.
    int planned = 0;                   ///< More than `games`, if it was stopped.
    Message verdict;                   ///< Whether the first two can be told apart.
    Message saveFault;                 ///< Empty unless a game could not be saved. Play goes on.
};

struct TournamentPlan {
    std::vector<Contestant> contestants;
    /// For each two contestants; an odd number is rounded up. Each opening is played twice, with the seats exchanged
    /// and the same dice. With more than two sides, the two contestants share them out.
    int games = 20;
    ai::Limits limits{.time = std::chrono::milliseconds(100)};
    /// Lines of moves, taken in turn.
    std::vector<std::string> openings;
    /// Played at random after those. By default, none if there are openings, else enough for the games to differ.
    std::optional<int> randomPlies;
    int mostPlies = 1000;
    /// Each game is saved here as soon as it ends, beside any that are there already. Empty for nowhere.
    std::filesystem::path folder;
    /// Told the results so far, at most about ten times a second, on the thread that asked for the tournament.
    std::function<void(const TournamentResult&)> update;
};

/// Refuses, before any game, a plan that cannot be carried out.
Result<TournamentResult> playTournament(const rules::Cursor& start, const TournamentPlan& plan, const Job& job);

/// The standings as text, under a row of headings: place, name, Elo, its interval, points, results, and then the points
/// against each place.
std::vector<std::vector<std::string>> crossTableOf(const TournamentResult& result);

/// "+120", "-35", "+∞".
std::string eloText(double elo);

} // namespace tafla::study
