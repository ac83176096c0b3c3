// An estimate of how a team stands, from nothing but what every game's rules tell.
#pragma once

#include "ai/Material.h"
#include "ai/OpenLines.h"
#include "rules/Cursor.h"

namespace tafla::ai {

/// Adds up open winning lines, scores and material; and where a game has neither lines nor scores, freedom to move.
class Evaluator {
public:
    /// `root` is the position that the search begins from.
    Evaluator(const rules::Cursor& root, board::SeatSet team);

    /// The team's lead over the best of the other teams, within ±bestEstimate.
    Score estimate(const rules::Cursor& cursor);
    /// With no lines and no army, most moves of a position get the same estimate.
    bool isVague() const { return m_game.traits().winningLines.empty() && !m_material.isSetUp(); }

private:
    void addLines(const rules::Cursor& cursor, BySeat& worth);
    void addFreedom(const rules::Cursor& cursor, BySeat& worth) const;

    const rules::Game& m_game;
    board::SeatSet m_team;
    std::vector<board::SeatSet> m_rivals;
    OpenLines m_lines;
    Material m_material;
    double m_usualFreedom; // As at the root, so that an estimate does not swing with whose turn it is.
    std::vector<board::Piece> m_tops;
};

/// The seats that win and lose with a seat, itself included.
board::SeatSet teamOf(const rules::Game& game, board::Seat seat);

} // namespace tafla::ai
