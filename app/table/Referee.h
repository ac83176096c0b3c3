// Whoever decides a match elsewhere, as a server does. The session then rolls no dice, calls no time and takes nothing
// back by itself. A move made at the table shows at once, and stands for as long as the rulings have it.
#pragma once

#include "match/Match.h"

namespace tafla::table {

class Session;
struct Plan;

/// How the match is to be.
struct Ruling {
    struct Told {
        board::Seat seat;
        std::vector<Message> notices;
    };

    std::vector<std::string> moves; ///< From the start, dice included.
    std::vector<match::Occupant> seats;
    std::optional<match::Clocks> clocks;
    std::optional<match::Ending> ending;
    /// Only with hidden cards, where `moves` are veiled and cannot be replayed: a position that looks the same from
    /// here, and for each move what this table is told.
    std::string standIn;
    std::vector<Told> told;
};

class Referee {
public:
    virtual ~Referee() = default;

    /// What a session starts with, to follow this referee.
    virtual Plan plan(bool hasInput) = 0;
    /// From now on it calls Session::consultReferee whenever one of the answers below may have changed.
    virtual void attach(Session& session) = 0;

    virtual Ruling ruling() const = 0;
    /// Its rulings have a stand-in, and so a move made here shows only once a ruling has it.
    virtual bool isVeiled() const { return false; }
    /// Why nobody can move now; usually empty.
    virtual Message delay() const = 0;
    /// Every move made here has been acknowledged.
    virtual bool isSettled() const = 0;

    // The session is in the middle of a change when it calls these, so they must not call it back.
    virtual void submit(const std::string& move) = 0;
    virtual void askToTakeBack() = 0;
};

} // namespace tafla::table
