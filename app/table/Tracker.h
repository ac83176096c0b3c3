// Turns what an input senses into moves, by asking which legal move fits. It has no clock, thread or device.
#pragma once

#include "record/Occupant.h"
#include "table/Complaint.h"
#include "table/Decision.h"
#include "table/Wording.h"

namespace tafla::table {

struct Verdict {
    int undone = 0;                 ///< Plies to be taken back first, because their move has been replaced.
    std::vector<rules::Move> moves; ///< To be played in this order, each followed by Tracker::follow.
    /// If the first move is a choice of piece that nobody answered: that move's text, and then the others'.
    std::vector<std::string> choices;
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

    /// A move that may be part of a longer one counts after this many steady readings: 1.5 s at 30 a second.
    static constexpr int readingsToGiveUpWaiting = 45;

    Tracker(rules::GamePtr game, LookMap looks);
    Tracker(const Tracker&) = delete;
    Tracker& operator=(const Tracker&) = delete;
    ~Tracker() = default;

    void setAcceptance(Acceptance acceptance) { m_acceptance = acceptance; }
    /// Physical seats roll their own dice.
    void setRealDice(bool real);
    bool hasRealDice() const { return m_seating.realDice; }

    /// Call it whenever the match changes, and before anything else.
    void follow(const rules::Cursor& cursor, std::span<const record::Occupant> seats, Arrival arrival);

    /// Until the table has been restored this time, no move counts.
    void insistOnRestoring() { m_insisting = true; }

    /// Does in a spare moment what would otherwise come between the next move and its lights.
    void lookAhead();
    Verdict judge(const Glimpse& sensed);
    /// Looks for a position to start from, instead of a move.
    Verdict adopt(const Glimpse& glimpse);
    /// Takes a person's word for one of the open question's answers.
    Verdict answer(std::size_t index);

    /// What still has to be done on the table, for it to look like the match.
    std::vector<Difference> owed() const;
    bool isRestoring() const { return m_restoring; }
    /// A legal move has been begun and not finished.
    bool isMidMove() const { return m_midMove; }
    /// A whole move has been made, and may yet become a longer one.
    bool isWaiting() const { return m_waiting; }
    /// A scripted game waits for a move that changes nothing on the table, which only a screen can make.
    bool awaitsScreen();
    const std::optional<Complaint>& complaint() const { return m_complaint; }
    const std::optional<Question>& question() const { return m_question; }
    /// What stands on the table, right or wrong.
    const Looks& seen() const { return m_seen; }
    /// The board has been seen to be bare, or set up as at the game's start.
    bool isCleared() const;
    /// The sites that something has been lying on for long.
    const std::vector<board::Site>& covered() const { return m_covered; }

private:
    const Looks& expected() const { return m_prospects->expected(); }
    void foresee(rules::Cursor cursor);
    void take(const Glimpse& glimpse);
    void takeCounts(const Glimpse& glimpse);
    void excuseUnsensedSites();
    std::optional<Verdict> weigh(std::span<const Candidate> ranked, const Glimpse& glimpse);
    bool mayBeEarlyMove(const Prospect& replacement);
    Verdict findFault(Ranking& ranking, const Glimpse& glimpse);
    Verdict accept(const Prospect& prospect);
    Verdict ask(const Decision& decision);
    std::vector<Difference> faults() const;
    Verdict raise(std::optional<Complaint> complaint);

    rules::GamePtr m_game;
    LookMap m_looks;
    Looks m_atStart;
    Seating m_seating;
    Acceptance m_acceptance = Acceptance::Automatic;
    std::optional<Prospects> m_prospects;
    std::optional<Prospects> m_spent; // Only waiting to be freed, which takes as long as a judgement.
    Looks m_standing;                 // As last agreed: it differs from what is expected only by what is owed.
    Looks m_seen;
    std::vector<std::optional<int>> m_standingCounts; // Likewise, by site. Empty unless an input counts piles.
    std::vector<bool> m_sensed;                       // By site: whether any input senses it.
    std::vector<board::Site> m_covered;
    /// The plies before and after the last turn that was made with pieces, while it can still be replaced.
    std::optional<std::pair<int, int>> m_lastTurn;
    bool m_sawTakeBack = false; // The pieces have stood as they did before that turn.
    bool m_mayRetract = false;  // No person but those at the table has a seat.
    bool m_hasLooked = false;
    bool m_restoring = false;
    bool m_insisting = false;
    bool m_midMove = false;
    bool m_waiting = false;
    std::optional<Complaint> m_complaint;
    std::optional<Question> m_question;
    std::vector<const Prospect*> m_answers; // The question's.
};

} // namespace tafla::table
