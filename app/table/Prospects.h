// How the table would look after each legal move, each run of moves, and each replacement of the last move.
#pragma once

#include "rules/Cursor.h"
#include "table/LookMap.h"
#include "table/Question.h"

#include <span>

namespace tafla::table {

struct LookChange {
    board::Site site;
    device::Look look = device::emptyLook;

    bool operator==(const LookChange&) const = default;
};

struct CountChange {
    board::Site site;
    int count = 0;

    bool operator==(const CountChange&) const = default;
};

struct Prospect {
    const Prospect* parent = nullptr; ///< What it continues by one turn.
    int undone = 0;                   ///< Plies that are taken back before its moves.
    std::vector<rules::Move> moves;   ///< With the rolls and forced passes between them.
    int turns = 0;                    ///< Moves made with pieces.
    int lostRolls = 0;                ///< Rolls that allowed no move, and so left no trace.
    std::vector<LookChange> changes;  ///< From the position now, in the order of the sites.
    std::vector<CountChange> counts;  ///< Likewise, if piles are counted.
    std::uint64_t hash = 0;           ///< Of the states that it leads through.

    bool changesSite(board::Site site) const;
    bool continues(const Prospect& earlier) const;
};

/// Who does what at a table.
struct Seating {
    board::SeatSet movers; ///< Only these make moves.
    board::SeatSet shown;  ///< Their pieces do not stand on the table, so they look empty.
    bool realDice = false; ///< The movers roll their own.
};

/// Each prospect is worked out once, when first asked for, and stays where it is.
class Prospects {
public:
    /// The last `undoable` plies may have been taken back. The look map must outlive this.
    Prospects(rules::Cursor cursor, const LookMap& looks, const Seating& seating, bool counting = false,
              int undoable = 0);

    const rules::Cursor& cursor() const { return m_cursor; }
    board::SeatSet movers() const { return m_seating.movers; }
    /// How the table should look now.
    const Looks& expected() const { return m_expected; }
    /// By site. Empty unless piles are counted.
    const std::vector<int>& expectedCounts() const { return m_counts; }

    const std::vector<Prospect>& singles() { return after(m_now); }
    const std::vector<Prospect>& after(const Prospect& prospect);
    /// The position before the last move, or null if that cannot be taken back.
    const Prospect* takenBack();
    /// Whether it takes the last move back only to make it again.
    bool repeatsLastTurn(const Prospect& prospect) const;

    /// Whether a seat that is not to move now could soon make a move that changes just these sites of the board. It
    /// tries some ways for play to go on.
    bool laterMoveChanges(std::span<const board::Site> sites);

    /// Those of its last move.
    board::Steps steps(const Prospect& prospect);
    /// The piece that its last move chooses, as a promotion does; else none.
    board::Piece choiceIn(const Prospect& prospect);
    Answer answerFor(const Prospect& prospect);

private:
    rules::Cursor& startOf(const Prospect& prospect) { return prospect.undone > 0 ? *m_earlier : m_cursor; }
    device::Look lookOf(board::Piece piece) const;
    std::vector<int> countsAt(const rules::Cursor& cursor) const;
    void noteChanges(const rules::Cursor& cursor, Prospect& prospect);
    void extend(rules::Cursor& cursor, const Prospect& draft, bool justRolled, std::vector<Prospect>& into);

    rules::Cursor m_cursor;
    const LookMap& m_looks;
    Seating m_seating;
    int m_undoable;
    std::vector<board::Piece> m_tops;
    std::vector<board::Piece> m_scratch;
    Looks m_expected;
    std::vector<int> m_counts;
    Prospect m_now;
    Prospect m_takenBack;
    std::vector<std::uint64_t> m_undoneHashes; // As a prospect that made the same moves again would have them.
    std::optional<rules::Cursor> m_earlier;
    std::map<const Prospect*, std::vector<Prospect>> m_after;
};

} // namespace tafla::table
