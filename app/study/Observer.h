// Watches the games of a playtest's sample move by move. Each thread has one, and they are added up at the end.
#pragma once

#include "ai/Features.h"
#include "study/Bout.h"
#include "study/Report.h"

namespace tafla::study {

/// Keeps only whole numbers, so that the sum is the same however the games were shared out.
class Observer {
public:
    /// Borrows `usage`.
    Observer(const rules::GamePtr& game, const rules::Usage& usage);

    void beginGame();
    void see(const rules::Cursor& cursor, rules::Move move, int choices);
    /// Not for a game that was cancelled, of which nothing is then counted.
    void endGame(const Bout& bout);

    void add(const Observer& other);
    /// Fills in the sample, and the use of all elements but the endings.
    void report(Report& report) const;

private:
    struct Watched {
        rules::Usage::Marks used;
        rules::Usage::Marks offered;
        std::vector<int> choices; ///< At each decision.
        std::vector<board::Site> landings;
        std::vector<board::Site> touched;
        std::vector<int> leaders; ///< A side for each round, or -1.
        board::Seat opener;
        board::Seat lastMover;
        std::uint64_t fingerprint = 0;
    };

    int leaderOf(const rules::Cursor& cursor) const;
    void countLead(const Bout& bout);

    const rules::Usage* m_usage;
    std::shared_ptr<const ai::Features> m_features;
    ai::Weights m_weights;
    std::vector<board::SeatSet> m_sides;
    Watched m_now;

    std::vector<std::uint64_t> m_fingerprints;
    std::vector<std::int64_t> m_used;
    std::vector<std::int64_t> m_offered;
    std::vector<std::int64_t> m_choicesByMove;
    std::vector<std::int64_t> m_gamesByMove;
    std::vector<std::int64_t> m_decisionsByChoices;
    std::vector<std::int64_t> m_heat;
    std::vector<std::int64_t> m_touched;
    std::vector<std::int64_t> m_leadChanges;
    std::vector<std::int64_t> m_comebacks; ///< Games in which the leader at half time won, and in which it did not.
    bool m_sawLeader = false;
};

/// Counts, which grow as they are needed.
void bump(std::vector<std::int64_t>& counts, std::size_t index, std::int64_t by = 1);
void addCounts(std::vector<std::int64_t>& counts, const std::vector<std::int64_t>& more);

} // namespace tafla::study
