// Improves an opponent's weights by self-play.
#pragma once

#include "ai/Design.h"
#include "study/Statistics.h"
#include "study/Work.h"

namespace tafla::study {

struct TuneRound {
    int number = 0;    ///< From 1.
    Estimate trial;    ///< The share of the points that this round's weights took from the best before them.
    bool kept = false; ///< They are the best now.
    /// For a plot: the share of the points that the best so far takes from the starting weights. It begins at a half.
    Estimate score{0.5, 0.5, 0.5};
    ai::Weights weights; ///< The best so far.
};

struct TunePlan {
    int rounds = 6;
    int games = 100; ///< In each round's self-play, and in each of its matches.
    /// For every move. The design's own limits hold too, but for its time, which would keep a seed from repeating.
    ai::Limits limits{.nodes = 500};
    /// Called on the thread that asked for the tuning.
    std::function<void(const TuneRound&)> roundDone;
};

struct Tuned {
    ai::Design design; ///< The one that was given, unless other weights scored more than half against it.
    bool changed = false;
    Estimate score{0.5, 0.5, 0.5}; ///< Of `design` against the one that was given.
    std::vector<TuneRound> rounds;
    Message verdict;
};

/// Each round fits weights to the results of self-play, and keeps them if they beat both the best so far and the
/// starting weights. Fresh games check the outcome at the end. Refuses a design that does not search by alpha-beta.
Result<Tuned> tune(const rules::Cursor& start, const ai::Design& design, const TunePlan& plan, const Job& job);

} // namespace tafla::study
