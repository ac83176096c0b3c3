// Turns what an input senses into moves, by asking which legal move fits. It has no clock, thread or device.
#pragma once

#include "record/Occupant.h"
#include "table/Complaint.h"
#include "table/Glimpse.h"
#include "table/Prospects.h"
#include "table/Wording.h"

namespace tafla::table {

struct Verdict {
    std::vector<rules::Move> moves;      ///< To be played in this order, each followed by Tracker::follow.
    std::optional<rules::State> adopted; ///< Only from Tracker::adopt.
    std::optional<Complaint> complaint;  ///< Only when it is new.
};

class Tracker {
public:
    /// How the match came to a position.
    enum class Arrival : std::uint8_t {
        Assumed, ///< The table is taken to look so already.
        Move,    ///< Whatever the move changed and the table has not, is now owed.
        Jump,    ///< A take-back, a resumed match or a new game: the table has to be restored.
    };

    Tracker(rules::GamePtr game, LookMap looks);
    Tracker(const Tracker&) = delete;
    Tracker& operator=(const Tracker&) = delete;
    ~Tracker() = default;

    /// Call it whenever the match changes, and before anything else.
    void follow(const rules::Cursor& cursor, std::span<const record::Occupant> seats, Arrival arrival);

    Verdict judge(const Glimpse& glimpse);
    /// Looks for a position to start from, instead of a move.
    Verdict adopt(const Glimpse& glimpse);

    /// What still has to be done on the table, for it to look like the match.
    std::vector<Difference> owed() const;
    bool isRestoring() const { return m_restoring; }
    /// A legal move has been begun and not finished.
    bool isMidMove() const { return m_midMove; }
    const std::optional<Complaint>& complaint() const { return m_complaint; }
    /// What stands on the table, right or wrong.
    const Looks& seen() const { return m_seen; }

private:
    struct Candidate {
        const Prospect* prospect;
        double score;
    };

    const Looks& expected() const { return m_prospects->expected(); }
    void excuseUnsensedSites();
    std::vector<Candidate> candidates(const Glimpse& glimpse);
    bool fits(const Prospect& prospect, std::span<const board::Site> toExplain, const Glimpse& glimpse) const;
    double evidence(const LookChange& change, const Glimpse& glimpse) const;
    Verdict accept(const Prospect& prospect);
    Complaint doubt(const Prospect& best, const Prospect* rival) const;
    std::vector<Difference> faults() const;
    Verdict raise(std::optional<Complaint> complaint);

    rules::GamePtr m_game;
    LookMap m_looks;
    std::optional<Prospects> m_prospects;
    Looks m_standing; // As last agreed: it differs from what is expected only by what is owed.
    Looks m_seen;
    std::vector<bool> m_sensed; // By site: whether any input senses it.
    bool m_hasLooked = false;
    bool m_restoring = false;
    bool m_midMove = false;
    std::optional<Complaint> m_complaint;
};

} // namespace tafla::table
