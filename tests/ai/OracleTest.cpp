// The search against plain minimax, which prunes nothing and remembers nothing.
#include "TreeGame.h"
#include "ai/eval/Gauge.h"
#include "ai/search/AlphaBeta.h"
#include "ai/search/Judge.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace tafla::ai {
namespace {

class Minimax {
public:
    Minimax(const rules::Cursor& cursor, const SearchPlan& plan)
        : m_path(cursor, plan.features.model().profile()),
          m_judge(cursor.game(), plan.features, plan.weights, plan.clearLead, cursor.actors().seats.first())
    {
    }

    const Judge& judge() const { return m_judge; }

    Score score(int depth)
    {
        if (const rules::Outcome outcome = m_path.outcome(); outcome.over)
            return m_judge.ending(outcome, m_path.ply());
        if (depth == 0)
            return m_judge.estimate(m_path);

        const rules::Actors actors = m_path.actors();
        std::vector<rules::Move> moves;
        m_path.list(moves);
        std::vector<Score> scores;
        std::int64_t sum = 0;
        std::int64_t weights = 0;
        for (const rules::Move move : moves) {
            scores.push_back(after(move, actors.chance ? depth : depth - 1));
            const int weight = m_path.runner().weight(m_path.state(), move);
            sum += std::clamp(scores.back(), -Judge::certain, Judge::certain) * weight;
            weights += weight;
        }
        const auto [lowest, highest] = std::ranges::minmax(scores);
        if (actors.chance)
            return isWin(lowest) ? lowest : isLoss(highest) ? highest : static_cast<Score>(sum / weights);
        return m_judge.team().contains(actors.seats.first()) ? highest : lowest;
    }

    Score after(rules::Move move, int depth)
    {
        m_path.play(move);
        const Score result = score(depth);
        m_path.undo();
        return result;
    }

private:
    Path m_path;
    Judge m_judge;
};

Answer searchWith(Licence licence, const rules::Cursor& cursor, int depth, int threads = 1)
{
    const std::shared_ptr<const Features> features = Features::of(cursor.sharedGame());
    const Weights weights = features->startingWeights();
    const Request request{.limits = {.depth = depth}, .seat = cursor.actors().seats.first(), .threads = threads};
    Table table;
    return searchAlphaBeta(cursor, request, {*features, weights, features->clearLead(), licence}, table, {});
}

void expectAgreement(const rules::Cursor& cursor, int depth)
{
    if (cursor.moves().size() == 1)
        return;
    const Answer answer = searchWith(Licence::None, cursor, depth);
    const std::shared_ptr<const Features> features = Features::of(cursor.sharedGame());
    Minimax oracle(cursor, {*features, features->startingWeights(), features->clearLead()});
    const Score best = oracle.score(depth);
    EXPECT_EQ(oracle.after(answer.move, depth - 1), best);
    EXPECT_EQ(answer.value, oracle.judge().valueOf(best));
    if (isDecided(best))
        EXPECT_EQ(answer.proof, (Proof{isWin(best) ? Proof::Kind::Win : Proof::Kind::Loss, pliesToEnd(best)}));
    else
        EXPECT_TRUE(!answer.proof || answer.proof->kind == Proof::Kind::Draw);
}

rules::Cursor afterRandomMoves(const rules::GamePtr& game, int plies, std::uint64_t seed)
{
    rules::Cursor cursor(game);
    base::Random random(seed);
    while ((cursor.ply() < plies || cursor.actors().chance) && !cursor.outcome().over)
        cursor.play(cursor.randomMove(random));
    return cursor;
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
          Case{"kalah", {}, 20, 4}, Case{"ur", {}, 40, 2}, Case{"chess", {}, 20, 2},
          Case{"connect-four", {{"columns", "4"}, {"rows", "3"}, {"line", "3"}}, 4, 8}}) {
        const rules::GamePtr game = test::must(rules::openGame(each.game, each.options));
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            const rules::Cursor cursor = afterRandomMoves(game, each.opening, seed);
            SCOPED_TRACE(cursor.positionText());
            if (!cursor.outcome().over)
                expectAgreement(cursor, each.depth);
        }
    }
}

TEST(Oracle, whatASelectiveSearchProvesIsTrueOnAnyNumberOfThreads)
{
    struct Case {
        std::string game;
        rules::Options options;
        int opening;
    };
    int proofs = 0;
    for (const Case& each :
         {Case{"connect-four", {{"columns", "5"}, {"rows", "4"}}, 5}, Case{"gomoku", {{"size", "4"}, {"line", "3"}}, 2},
          Case{"kalah", {{"seeds", "1"}}, 2}, Case{"breakthrough", {{"size", "5"}}, 14}}) {
        const rules::GamePtr game = test::must(rules::openGame(each.game, each.options));
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const rules::Cursor cursor = afterRandomMoves(game, each.opening, seed);
            if (cursor.moves().size() < 2)
                continue;
            const Answer answer = searchWith(Licence::Selective, cursor, 12, 1 + static_cast<int>(seed % 3));
            if (!answer.proof)
                continue;
            ++proofs;
            const int depth = answer.proof->kind == Proof::Kind::Draw ? longestLine : answer.proof->plies;
            const std::optional<Proof> truth = searchWith(Licence::None, cursor, depth).proof;
            EXPECT_TRUE(truth && truth->kind == answer.proof->kind) << each.game << ": " << cursor.positionText();
        }
    }
    EXPECT_GT(proofs, 20);
}

} // namespace
} // namespace tafla::ai
