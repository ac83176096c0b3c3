// Turns presses of a table's buttons into a move of any game. A screen says what is to be done, and the buttons where.
//
//     chooser.begin(cursor, {.seat = seat, .action = "road"});
//     on Rig::sensed:       chooser.hear(reading.presses);
//     on Chooser::changed:  chooser.showOn(scene), and show that scene
//     on Chooser::chosen:   play the move
//
// It knows no match, so whoever begins a choice cancels it when the position changes.
#pragma once

#include "device/Reading.h"
#include "device/Scene.h"
#include "rules/Cursor.h"
#include "table/Complaint.h"

#include <QTimer>

namespace tafla::table {

/// What somebody wants to do, before they have said where.
struct Wish {
    board::Seat seat;
    std::string action;             ///< A script's, by name. Empty in a game of blocks: any legal move.
    std::vector<rules::Move> among; ///< If any, only these, as when a card has been chosen already.
    /// Nobody asked: it is all that the seat can do. A time-out then only lets go of the places chosen so far.
    bool standing = false;
};

/// The wish that goes without saying: any move in a game of blocks, and in a scripted game a seat's only action.
/// None if the lit places would tell the others something of a hidden hand.
std::optional<Wish> standingWish(const rules::Cursor& cursor, board::Seat seat);

struct Choice {
    board::Seat seat;
    std::vector<board::Site> sites;
    /// Usually one. Several if they differ in something that has no place, which a screen then has to ask for.
    std::vector<rules::Move> moves;
    std::vector<std::string> texts; ///< By move.
};

class Chooser : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds usualPatience{20};

    explicit Chooser(QObject* parent = nullptr);

    /// How long it waits for each press.
    void setPatience(std::chrono::milliseconds patience) { m_patience.setInterval(patience); }

    /// Takes the place of any earlier choice. A refusal, in the rule's words, leaves that one as it was.
    /// The cursor may hold a stand-in for the state, as a server gives to a seat.
    Result<> begin(const rules::Cursor& cursor, const Wish& wish);
    void cancel();
    /// The presses of one reading. Those that name no place are left alone.
    void hear(const std::vector<device::ButtonPress>& presses);

    bool isChoosing() const { return m_cursor.has_value(); }
    /// The places that can be chosen next, sorted.
    std::vector<board::Site> targets() const;
    /// Who is to press, and how; for a moment after a wrong press, why it was wrong. Empty while nothing is chosen.
    Message prompt() const;
    /// Lights the places, and gives the prompt unless a standing wish has nothing to add to the scene's own.
    void showOn(device::Scene& scene) const;

signals:
    /// What `showOn` does has changed. It also comes just before `chosen` and `timedOut`.
    void changed();
    /// The choice goes on.
    void refused(const tafla::table::Complaint& complaint);
    void chosen(const tafla::table::Choice& choice);
    /// Never for a standing wish.
    void timedOut(tafla::board::Seat seat, const tafla::base::Message& why);

private:
    struct Candidate {
        rules::Move move;
        /// In the order in which they are chosen. Within a group, such as a polyform's cells, any order does.
        std::vector<std::vector<board::Site>> groups;
    };

    std::optional<std::vector<board::Site>> nextOf(const Candidate& candidate) const;
    void accept(board::Site site);
    bool finish();
    void refuse(board::Site site);
    Message whyNot(board::Site site) const;
    Message howToPress() const;
    void giveUp();
    void clear();

    std::optional<rules::Cursor> m_cursor;
    Wish m_wish;
    Message m_label; // The action's.
    std::vector<Candidate> m_candidates;
    std::vector<board::Site> m_sites;
    std::optional<Complaint> m_complaint;
    QTimer m_patience;
    QTimer m_complaintTimer;
};

} // namespace tafla::table
