// The value of a position by trying every line of play under the whole rules, and a check of a solver against it.
#pragma once

#include "ai/solver/Solver.h"
#include "rules/Games.h"

#include <gtest/gtest.h>

namespace tafla::ai {

inline void PrintTo(const Proof& proof, std::ostream* out)
{
    *out << std::array{"win ", "draw ", "loss "}[static_cast<int>(proof.kind)] << proof.plies;
}

} // namespace tafla::ai

namespace tafla::test {

constexpr int wonNow = 1000;

/// Positive if the seat's team wins, and the more the sooner. Plain alpha-beta, with no table.
inline int minimax(rules::Cursor& cursor, board::Seat seat, int ply = 0, int alpha = -wonNow, int beta = wonNow)
{
    const std::vector<rules::Move> moves = cursor.moves();
    if (moves.empty()) {
        const board::SeatSet winners = cursor.outcome().winners;
        return winners.empty() ? 0 : winners.contains(seat) ? wonNow - ply : ply - wonNow;
    }
    const bool own = cursor.game().traits().teams[seat.index()].contains(cursor.actors().seats.first());
    for (auto move = moves.begin(); move != moves.end() && alpha < beta; ++move) {
        cursor.play(*move);
        const int value = minimax(cursor, seat, ply + 1, alpha, beta);
        cursor.undo();
        (own ? alpha : beta) = own ? std::max(alpha, value) : std::min(beta, value);
    }
    return own ? alpha : beta;
}

inline ai::Proof proofOf(int value)
{
    if (value == 0)
        return {};
    return {value > 0 ? ai::Proof::Kind::Win : ai::Proof::Kind::Loss, wonNow - std::abs(value)};
}

/// The value is the oracle's, and so is that of the best move.
inline void expectExact(ai::solver::Solver& solver, rules::Cursor cursor)
{
    SCOPED_TRACE(cursor.positionText());
    const board::Seat seat = cursor.actors().seats.first();
    const int value = minimax(cursor, seat);
    const ai::solver::Solution solution = must(solver.solve(cursor));
    EXPECT_EQ(solution.value, proofOf(value));
    ASSERT_EQ(solution.best.has_value(), !cursor.outcome().over);
    if (solution.best) {
        cursor.play(*solution.best);
        EXPECT_EQ(minimax(cursor, seat, 1), value);
    }
}

/// Plays a random game to its end, and takes some moves back.
inline rules::Cursor nearTheEnd(rules::Cursor cursor, int plies, base::Random& random)
{
    while (!cursor.outcome().over)
        cursor.play(cursor.randomMove(random));
    for (; plies > 0 && cursor.ply() > 0; --plies)
        cursor.undo();
    return cursor;
}

} // namespace tafla::test
