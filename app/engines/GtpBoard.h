// A game as GTP sees it: any seat may move at any time, and play may go on after both have passed.
#pragma once

#include "rules/Cursor.h"

namespace tafla::engines {

class GtpBoard {
public:
    explicit GtpBoard(const rules::Cursor& start) : m_start(start), m_cursor(start) {}

    const rules::Cursor& start() const { return m_start; }
    const rules::Cursor& cursor() const { return m_cursor; }
    bool isUntouched() const { return m_played.empty(); }
    /// The position with a seat to move. The game may be over there, or the seat be skipped for want of a move.
    rules::Cursor turnOf(board::Seat seat) const;

    /// In the game's own notation. After a refusal nothing has changed.
    Result<> play(board::Seat seat, const std::string& move);
    /// False if there is nothing to take back.
    bool undo();
    /// The same moves from another start, as when the komi changes.
    Result<> rebase(const rules::Cursor& start);

private:
    rules::Cursor m_start;
    rules::Cursor m_cursor;
    std::vector<std::pair<board::Seat, std::string>> m_played;
};

/// Whether a seat, or for nobody chance, has a move to make.
bool isDue(const rules::Cursor& cursor, board::Seat seat);

} // namespace tafla::engines
