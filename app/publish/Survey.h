// What random games show about a game: an example of each rule at work, and the pieces that it takes.
#pragma once

#include "publish/Stage.h"

#include <map>
#include <optional>
#include <set>
#include <stop_token>

namespace tafla::publish {

/// The clearest example so far.
struct Specimen {
    std::optional<Example> example;
    double merit = -1e9;
};

struct RuleSpecimens {
    std::set<int> kinds; ///< Of the pieces that it was seen to move or place.
    Specimen choices;    ///< Shows where a piece may go.
    Specimen effects;    ///< Shows what happens then.
};

struct Survey {
    std::vector<RuleSpecimens> moves; ///< These three are in the order of the game file.
    std::vector<Specimen> triggers;
    std::vector<Specimen> endings; ///< Each with the last move of a game.
    Specimen scoring;
    std::map<board::Piece, int> mostOnBoard;
    std::set<std::pair<int, int>> promotions; ///< Kinds that were seen to become other kinds.
};

/// Always plays the same games, unless it is stopped. Rules that random play never meets stay without an example.
Survey surveyGame(const Stage& stage, const std::stop_token& stop = {});

} // namespace tafla::publish
