// From ranked accounts of the table to one that counts, or to the question that would settle it.
#pragma once

#include "table/Ranking.h"

namespace tafla::table {

struct Decision {
    /// The best, and then those that are not clearly worse.
    std::vector<const Prospect*> contenders;
    /// The best one counts without asking.
    bool isClear = false;
    /// The contenders differ only in the piece that their last move chooses.
    bool isChoice = false;
    /// Where play went on past a choice of piece: its usual answer, which the best one takes, and then the others.
    std::vector<const Prospect*> passedOver;
};

/// `ranked` is best first, and not empty.
Decision decide(std::span<const Candidate> ranked, Prospects& prospects);

/// Whether every step of this move is also a step of a longer one, as a rook's move can be of castling.
bool mayBeUnfinished(const Prospect& prospect, Prospects& prospects);

Question questionAbout(const Decision& decision, Prospects& prospects);

} // namespace tafla::table
