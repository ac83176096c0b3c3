// A cross table, and the Elo ratings that follow from it.
#pragma once

#include "study/Statistics.h"

#include <vector>

namespace tafla::study {

/// How one contestant has fared, against one other or against all.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    int forfeits = 0; ///< Among the losses.
    Scores scores;

    int games() const { return wins + draws + losses; }
    /// `score` is from 0 to 1; above a half it is a win.
    void add(double score, bool forfeited = false);
};

/// By contestant, then by rival.
using CrossTable = std::vector<std::vector<Tally>>;

Tally totalOf(const std::vector<Tally>& row);

/// By contestant: maximum-likelihood ratings whose mean is 0. Each pairing counts one imagined draw, so that ratings
/// stay finite; but the interval of somebody who has won or lost everything is infinite on that side.
std::vector<Estimate> ratingsOf(const CrossTable& table);

} // namespace tafla::study
