// From the numbers about a move to its mark and its sentence.
#pragma once

#include "base/Message.h"

#include <optional>

namespace tafla::study {

/// All chances are those of the mover's side, from 0 to 1.
struct Evidence {
    double played = 0; ///< After the move.
    double best = 0;   ///< After the judge's own move.
    /// After the move that a glance would choose, if that is another.
    std::optional<double> obvious;
    /// How much worse than its own choice the move looks at a glance.
    double looksWorseBy = 0;
    /// The judge had a win that nobody could prevent, within a few moves, and after this move it has none.
    bool missesAWin = false;
    /// The judge had no proof of a loss before the move, and has one after it.
    bool allowsALoss = false;
    /// And that loss is only a few moves away.
    bool losesAtOnce = false;
};

/// The least loss that earns a mark.
constexpr double dubiousLoss = 0.07;

/// One of record::Mark's six, or 0. Every threshold is raised by `noise`, the judge's usual error.
int markFor(const Evidence& evidence, double noise);

struct Names {
    std::string side;
    std::string best;
    std::string obvious;
};

/// Empty for no mark.
Message sentenceFor(int mark, const Evidence& evidence, const Names& names);

/// "Blunder", "Good move" and so on. Empty for a mark that does not judge a move.
Message titleOfMark(int mark);
/// As a whole number.
int percentOf(double chance);

} // namespace tafla::study
