// The position at any node of a record, through its set-ups and past draws that nobody claimed.
#pragma once

#include "record/Record.h"

namespace tafla::record {

class Line;

/// Going to a node costs only the steps between there and here.
class Walker {
public:
    /// At the root. It borrows the record, which may be edited meanwhile: ids and their moves never change.
    static Result<Walker> open(const Record& record);

    Walker(Walker&& other) noexcept;
    Walker& operator=(Walker&& other) noexcept;
    ~Walker();

    /// After a refusal it stands at the last sound node on the way.
    Result<> goTo(MoveTree::NodeId node);
    MoveTree::NodeId node() const;

    /// The position here, with the moves since the last set-up behind it. If the record goes on from a position in
    /// which the game could have ended, this cursor goes on too.
    rules::Cursor cursor() const;
    /// The position in which this node's move is made: after its set-up, if it has one.
    rules::Cursor cursorBeforeMove() const;
    /// This node's move, for that cursor. None if it has no move.
    std::optional<rules::Move> move() const;

private:
    Walker(const Record& record, std::unique_ptr<Line> line);

    const Record* m_record;
    std::unique_ptr<Line> m_line;
};

/// A move as people write it: `Nf3+` in chess, and the rules' own text elsewhere.
std::string writtenMove(const rules::Cursor& cursor, rules::Move move);

/// A node as a list of moves shows it.
struct Spelling {
    std::string text;        ///< As writtenMove gives it. Empty without a move.
    board::Seat seat;        ///< Who moves: nobody, for chance.
    int number = 0;          ///< Of the round of turns, from 1 or from what a FEN says.
    bool opensRound = false; ///< Whether it is `3. Bb5` rather than `3... a6`.
};

/// By node id. Checks every move.
Result<std::vector<Spelling>> spellingsOf(const Record& record);

} // namespace tafla::record
