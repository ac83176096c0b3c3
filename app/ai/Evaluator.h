// An estimate of how a team stands, from nothing but what every game's rules tell.
#pragma once

#include "ai/OpenLines.h"
#include "rules/Cursor.h"

namespace tafla::ai {

/// Adds up open winning lines and scores; where a game has no scores and pieces can be lost, pieces on the board.
class Evaluator {
public:
    Evaluator(const rules::Game& game, board::SeatSet team);

    /// The team's lead over the best of the other teams, within ±bestEstimate.
    Score estimate(const rules::Cursor& cursor);

private:
    using BySeat = std::array<double, base::limits::seats>;

    void addLines(const rules::Cursor& cursor, BySeat& worth);
    void addPieces(BySeat& worth) const;

    const rules::Game& m_game;
    board::SeatSet m_team;
    std::vector<board::SeatSet> m_rivals;
    OpenLines m_lines;
    std::vector<board::Piece> m_tops;
};

/// The seats that win and lose with a seat, itself included.
board::SeatSet teamOf(const rules::Game& game, board::Seat seat);

} // namespace tafla::ai
