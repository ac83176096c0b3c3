// The rules as the block reference states them, with no regard for speed. It explains refusals, and is the
// oracle that the compiled engine must match.
#pragma once

#include "rules/Runner.h"
#include "rules/plain/MoveFinder.h"
#include "rules/program/Layout.h"

namespace tafla::rules {

class Interpreter final : private Outlook {
public:
    /// `history` holds the hashes of the states before the ones that this interpreter is asked about.
    Interpreter(const Program& program, const Layout& layout, History history, Claims claims)
        : m_program(program), m_layout(layout), m_history(std::move(history)), m_claims(claims)
    {
    }

    Finish finish(const Snapshot& snapshot) const;
    /// Legal and illegal, whether or not an ending holds. Their results are not yet settled.
    std::vector<Candidate> candidates(const Snapshot& snapshot) const;
    /// The legal ones, unless the game is over.
    std::vector<Candidate> moves(const Snapshot& snapshot) const;
    /// Those that begin as a part does, which are far quicker to find than all.
    std::vector<Candidate> candidatesLike(const Snapshot& snapshot, const Part& first) const;
    /// Makes one of a snapshot's moves, and extends the history.
    Snapshot play(const Snapshot& snapshot, Candidate move);
    /// Passes over seats that are skipped for want of a move.
    void settle(Snapshot& snapshot) const;

    const History& history() const { return m_history; }
    double score(const Snapshot& snapshot, int seat) const;
    Evaluator evaluator(const Snapshot& snapshot, const Moment& moment) const
    {
        return {m_program, snapshot, moment, *this};
    }

private:
    SiteSet attacked(const Snapshot& snapshot, int seat) const override;
    bool stuck(const Snapshot& snapshot, int seat) const override;
    int repeats(const Snapshot& snapshot, Op which) const override;

    std::optional<std::vector<Candidate>> seatMoves(const Snapshot& snapshot, int seat,
                                                    const Part* like = nullptr) const;
    int legalCount(const Snapshot& snapshot, int seat) const;
    std::vector<Candidate> chances(const Snapshot& snapshot) const;
    std::uint64_t hashOf(const Snapshot& snapshot, Op which) const;
    History historyWith(const Snapshot& snapshot) const;

    const Program& m_program;
    const Layout& m_layout;
    History m_history;
    Claims m_claims;
};

} // namespace tafla::rules
