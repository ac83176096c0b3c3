// The search against plain minimax, which prunes nothing and remembers nothing.
#include "TreeGame.h"
#include "ai/Search.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::ai {
namespace {

class Minimax {
public:
    Minimax(rules::Cursor cursor, int depth)
        : m_cursor(std::move(cursor)),
          m_team(m_cursor.game().traits().teams[m_cursor.actors().seats.first().index()]),
          m_depth(depth),
          m_evaluator(m_cursor, m_team)
    {
    }

    Score score(int ply = 0)
    {
        if (const rules::Outcome outcome = m_cursor.outcome(); outcome.over)
            return outcome.winners.empty() ? 0 : outcome.winners == m_team ? winIn(ply) : -winIn(ply);
        if (ply == m_depth)
            return m_evaluator.estimate(m_cursor);

        std::vector<Score> scores;
        std::int64_t sum = 0;
        std::int64_t weights = 0;
        for (const rules::Move move : m_cursor.moves()) {
            scores.push_back(after(move, ply));
            const int weight = m_cursor.actors().chance ? m_cursor.weight(move) : 1;
            sum += std::clamp(scores.back(), -bestEstimate, bestEstimate) * weight;
            weights += weight;
        }
        const auto [lowest, highest] = std::ranges::minmax(scores);
        if (m_cursor.actors().chance)
            return isWin(lowest) ? lowest : isLoss(highest) ? highest : static_cast<Score>(sum / weights);
        return m_team.contains(m_cursor.actors().seats.first()) ? highest : lowest;
    }

    Score after(rules::Move move, int ply = 0)
    {
        m_cursor.play(move);
        const Score result = score(ply + 1);
        m_cursor.undo();
        return result;
    }

private:
    rules::Cursor m_cursor;
    board::SeatSet m_team;
    int m_depth;
    Evaluator m_evaluator;
};

void expectAgreement(const rules::Cursor& cursor, int depth)
{
    const Request request{.limits = {.depth = depth}, .seat = cursor.actors().seats.first()};
    const Answer answer = Search(cursor, request).run();
    Minimax oracle(cursor, depth);
    const Score best = oracle.score();
    EXPECT_EQ(oracle.after(answer.move), best);
    if (cursor.moves().size() == 1)
        return;
    if (isDecided(best)) {
        EXPECT_EQ(answer.proof, (Proof{isWin(best) ? Proof::Kind::Win : Proof::Kind::Loss, pliesToEnd(best)}));
    } else {
        EXPECT_TRUE(!answer.proof || answer.proof->kind == Proof::Kind::Draw);
        EXPECT_EQ(answer.value > 0, best > 0);
        EXPECT_EQ(answer.value < 0, best < 0);
    }
}

TEST(Oracle, agreesOnRandomTreesWithTeamsAnyTurnOrderAndDice)
{
    const std::vector<std::vector<unsigned>> tables{{1}, {1, 2}, {1, 2, 4}, {5, 10, 5, 10}};
    for (std::uint64_t seed = 0; seed < 800; ++seed) {
        SCOPED_TRACE(seed);
        const test::TreeShape shape{.seed = seed, .teams = tables[seed % 4], .chance = seed % 3 == 0};
        expectAgreement(rules::Cursor(std::make_shared<test::TreeGame>(shape)), 3 + static_cast<int>(seed % 5));
    }
}

TEST(Oracle, agreesOnPositionsOfRealGames)
{
    struct Case {
        std::string game;
        rules::Options options;
        int opening;
        int depth;
    };
    for (const Case& each :
         {Case{"tic-tac-toe", {}, 3, 9}, Case{"connect-four", {}, 14, 3}, Case{"checkers", {}, 20, 4},
          Case{"kalah", {}, 20, 4}, Case{"connect-four", {{"columns", "4"}, {"rows", "3"}, {"line", "3"}}, 4, 8}}) {
        const rules::GamePtr game = test::must(rules::openGame(each.game, each.options));
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            rules::Cursor cursor(game);
            base::Random random(seed);
            while (cursor.ply() < each.opening && !cursor.outcome().over)
                cursor.play(cursor.randomMove(random));
            SCOPED_TRACE(cursor.positionText());
            if (!cursor.outcome().over)
                expectAgreement(cursor, each.depth);
        }
    }
}

TEST(Oracle, anEstimateDoesNotDependOnThePositionsEstimatedBefore)
{
    rules::Cursor cursor(test::must(rules::openGame("gomoku")));
    const board::SeatSet team(board::Seat(0));
    Evaluator running(cursor, team);
    base::Random random(1);
    for (int step = 0; step < 150; ++step) {
        if (cursor.outcome().over || step % 4 == 3)
            cursor.undo();
        else
            cursor.play(cursor.randomMove(random));
        ASSERT_EQ(running.estimate(cursor), Evaluator(cursor, team).estimate(cursor));
    }
}

} // namespace
} // namespace tafla::ai
