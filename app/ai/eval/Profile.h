// What kind of game this is, for a player: all that the features and the search conclude from its rules.
#pragma once

#include "ai/eval/Movement.h"
#include "rules/BlockGame.h"

#include <algorithm>

namespace tafla::ai {

/// How one kind of a seat's pieces stands to its goal.
struct Run {
    Goal::Prize prize = Goal::Prize::Win;
    board::SiteSet goal;
    std::vector<int> distance; ///< By site. Empty if the kind has no goal.
    int longest = 1;           ///< From where such a piece starts.

    bool exists() const { return !distance.empty(); }
    /// From 0 at the start to 1 at the goal.
    double share(int site) const { return std::max(0.0, 1 - static_cast<double>(distance[site]) / longest); }
};

/// Borrows its game.
struct Profile {
    static constexpr double leastWorth = 100; ///< Of the weakest kind of piece.

    explicit Profile(const rules::BlockGame& source);

    const Run& run(int seat, int kind) const { return runs[seat * kindCount + kind]; }
    bool isRoyal(int kind) const { return holdsKind(aims.royals, kind); }
    bool isRunner(int kind) const { return holdsKind(runners, kind); }
    /// Neither royal nor on its way anywhere.
    bool isOfficer(int kind) const { return holdsKind(officers, kind); }
    bool areRivals(int seat, int other) const { return !program.seats[seat].team.contains(board::Seat(other)); }
    bool hasRun(Goal::Prize prize) const;

    const rules::BlockGame& game;
    const rules::Program& program;
    const rules::Layout& layout;
    int seatCount;
    int kindCount;
    int siteCount;
    Aims aims;
    Movement movement;

    std::vector<Run> runs;
    Kinds owned = 0; ///< The kinds that belong to seats, forms apart.
    Kinds runners = 0;
    Kinds officers = 0;
    bool isBattle = false;           ///< Pieces can be lost, and they matter.
    std::vector<double> worth;       ///< By kind, in points. Nothing for a royal one.
    double officersAtStart = 0;      ///< The worth of those of the best-off seat.
    std::vector<double> centrality;  ///< By site: from 1 in the very middle to 0 for the farthest cell.
    std::vector<board::Point> spots; ///< By site: its place, with the board's diameter as the unit.
};

} // namespace tafla::ai
