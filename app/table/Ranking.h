// Weighs what may have happened on the table against a glimpse of it.
#pragma once

#include "table/Glimpse.h"
#include "table/Prospects.h"

#include <span>

namespace tafla::table {

// A score is the logarithm of how much likelier the glimpse is after a prospect than without it.

/// Four to one: a move that changes one site needs a likelihood of 0.8 there.
constexpr double scoreToAccept = 1.386;
/// Two to one: from here on, a move that is not accepted is asked about.
constexpr double scoreToMention = 0.693;
/// Three to one: how far the best must be ahead of any other account.
constexpr double clearLead = 1.098;

struct Candidate {
    const Prospect* prospect = nullptr;
    double score = 0;
};

/// It borrows all that it is given.
class Ranking {
public:
    /// `standing` is how the table looked when last agreed. While `restoring`, what still stands there is no move.
    Ranking(Prospects& prospects, const Glimpse& glimpse, const Looks& standing, bool restoring);

    /// The moves, runs of moves and replacements of the last move that nothing contradicts, best first.
    std::vector<Candidate> fitting();
    /// The single moves that are plain to see, although up to two other sites are not as they should be.
    std::vector<Candidate> despiteStrays();
    /// Whether the pieces stand as they did before the last move.
    bool showsTakeBack();

private:
    bool isPossible(const Prospect& prospect) const;
    std::ptrdiff_t strays(const Prospect& prospect) const;
    bool leavesNoHint(const Prospect& prospect) const;
    double evidence(const LookChange& change, device::Look instead) const;
    double evidence(const CountChange& change) const;
    double score(const Prospect& prospect) const;
    /// How many small heaps are counted otherwise than it would leave them.
    int miscounts(const Prospect& prospect) const;
    double supportOfLastTurn(const Prospect& prospect) const;
    /// Adds those that fit to `ranked`, and those that may have been followed by more to `leads`.
    void consider(std::span<const Prospect> prospects, std::vector<Candidate>& ranked,
                  std::vector<Candidate>& leads) const;

    Prospects& m_prospects;
    const Glimpse& m_glimpse;
    const Looks& m_standing;
    bool m_restoring;
    std::vector<board::Site> m_toExplain; ///< Surely not as expected.
    std::vector<board::Site> m_hints;     ///< Probably not as last agreed.
    bool m_countsDiffer = false;
};

} // namespace tafla::table
