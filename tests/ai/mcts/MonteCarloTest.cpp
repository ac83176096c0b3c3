#include "ai/mcts/MonteCarlo.h"

#include "ai/TreeGame.h"
#include "ai/mcts/Growth.h"
#include "ai/mcts/RulesWorld.h"
#include "ai/solver/Oracle.h"
#include "rules/fast/Patterns.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using namespace std::chrono_literals;
using ai::mcts::Strength;

const rules::Options nineByNine{{"size", "9"}};

/// Moves on by a step whenever it is read.
class TickingClock final : public base::Clock {
public:
    base::Instant now() const override { return base::Instant(++m_readings * 100us); }

private:
    mutable std::atomic<int> m_readings = 0;
};

ai::Answer afterPlayouts(const rules::Cursor& cursor, std::uint64_t playouts, int threads = 1)
{
    return must(ai::mcts::newPlayer()->choose(cursor, {.limits = {.nodes = playouts}, .seed = 1, .threads = threads}));
}

/// Games won by one strength, which takes each seat in turn, against another or against random moves.
int winsOf(Strength own, std::optional<Strength> rival, const rules::Cursor& start, int games, std::uint64_t playouts)
{
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const board::Seat seat(game % start.game().seatCount());
        const std::array players{ai::mcts::newPlayer({own}), rival ? ai::mcts::newPlayer({*rival}) : nullptr};
        base::Random random(game);
        rules::Cursor cursor = start;
        while (!cursor.outcome().over) {
            ai::Player* player = players[cursor.actors().seats.contains(seat) ? 0 : 1].get();
            cursor.play(player
                            ? must(player->choose(cursor, {.limits = {.nodes = playouts}, .seed = random.next()})).move
                            : cursor.randomMove(random));
        }
        wins += cursor.outcome().winners.contains(seat);
    }
    return wins;
}

TEST(MonteCarlo, playsOnPastADrawThatNobodyClaimed)
{
    rules::Cursor cursor =
        must(rules::Cursor::open(must(rules::openGame("chess")), "8/8/8/4k3/8/8/8/R3K3 w - - 100 80"));
    cursor.setClaims(rules::Claims::Ignored);
    EXPECT_THAT(cursor.moves(), testing::Contains(afterPlayouts(cursor, 20, 2).move));
}

TEST(MonteCarlo, TakesAWinAndBlocksALossWithNoPlayoutsAtAll)
{
    const rules::Cursor winning = play("connect-four", "", "121212");
    EXPECT_EQ(winning.text(afterPlayouts(winning, 0).move), "1");
    EXPECT_EQ(afterPlayouts(winning, 0).proof, (ai::Proof{ai::Proof::Kind::Win, 1}));
    const rules::Cursor threatened = play("gomoku", "", "a1 h8 a2 j10 a3 m4 a4");
    EXPECT_EQ(threatened.text(afterPlayouts(threatened, 0).move), "a5");
}

TEST(MonteCarlo, ProvesWhatAFullSearchFindsWithTeamsAndExtraTurns)
{
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const std::vector<unsigned> teams =
            seed % 2 ? std::vector<unsigned>{1, 2} : std::vector<unsigned>{5, 10, 5, 10};
        rules::Cursor cursor(std::make_shared<TreeGame>(TreeShape{.seed = seed, .teams = teams, .height = 5}));
        const board::Seat seat = cursor.actors().seats.first();
        const ai::Answer answer = afterPlayouts(cursor, 200'000, seed % 4 < 2 ? 1 : 3);
        const ai::Proof truth = proofOf(minimax(cursor, seat));
        ASSERT_TRUE(answer.proof) << seed;
        EXPECT_EQ(answer.proof->kind, truth.kind) << seed;
        cursor.play(answer.move);
        EXPECT_EQ(proofOf(minimax(cursor, seat, 1)).kind, truth.kind) << seed;
    }
}

/// The chance of a win for a seat less that of a loss, between two teams.
double expectation(rules::Cursor& cursor, board::Seat seat)
{
    if (const rules::Outcome outcome = cursor.outcome(); outcome.over)
        return outcome.winners.empty() ? 0 : outcome.winners.contains(seat) ? 1 : -1;
    std::vector<double> values;
    double weighted = 0;
    double weights = 0;
    for (const rules::Move move : cursor.moves()) {
        cursor.play(move);
        values.push_back(expectation(cursor, seat));
        cursor.undo();
        weighted += cursor.weight(move) * values.back();
        weights += cursor.weight(move);
    }
    if (cursor.actors().chance)
        return weighted / weights;
    return cursor.actors().seats.contains(seat) ? std::ranges::max(values) : std::ranges::min(values);
}

TEST(MonteCarlo, WeighsDiceByTheirOdds)
{
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        rules::Cursor cursor(
            std::make_shared<TreeGame>(TreeShape{.seed = seed, .teams = {1, 2}, .chance = true, .height = 4}));
        const board::Seat seat = cursor.actors().seats.first();
        const double best = expectation(cursor, seat);
        const ai::Answer answer = afterPlayouts(cursor, 100'000);
        EXPECT_NEAR(answer.value, best, 0.1) << seed;
        cursor.play(answer.move);
        EXPECT_NEAR(expectation(cursor, seat), best, 0.1) << seed;
    }
}

TEST(MonteCarlo, BeatsRandomPlayInEveryKindOfGame)
{
    EXPECT_EQ(winsOf(Strength::Full, {}, play("go", "", "", {{"size", "7"}}), 4, 50), 4);
    EXPECT_EQ(winsOf(Strength::Full, {}, play("hex", "", "", {{"size", "7"}}), 4, 200), 4);
    EXPECT_GE(winsOf(Strength::Full, {}, play(sourceOf(R"toml(
format = 1
name = "Three seats"
seats = ["Red", "Green", "Blue"]
board = { size = 6 }
pieces.stone = {}
moves = [{ place = "stone" }]
endings = [{ when = "line(mine, 4)", result = "win" }]
)toml")),
                     6, 1000),
              5);
}

TEST(MonteCarlo, FollowsItsJudgeWhereNoEndIsInSight)
{
    const rules::Cursor cursor = play("gomoku");
    const board::Site liked = rules::fast::placedSite(cursor.runner(), cursor.state(), {}, must(cursor.parse("b14")));
    const auto judge = [&](rules::Runner& runner, const rules::State& state, board::Seat seat) {
        const board::Pile pile = runner.view(state, seat)[liked];
        return pile.empty() ? 0.0 : pile.top().owner == seat ? 2.0 : -2.0;
    };
    const auto player = ai::mcts::newPlayer({.judges = [&] { return judge; }});
    const ai::Answer answer = must(player->choose(cursor, {.limits = {.nodes = 30}}));
    EXPECT_EQ(cursor.text(answer.move), "b14");
    EXPECT_GT(answer.value, 0.5);
}

TEST(MonteCarlo, HasLevelsThatEachBeatTheOneBelow)
{
    const rules::Cursor start = play("hex", "", "", {{"size", "6"}});
    EXPECT_GE(winsOf(Strength::Easy, {}, start, 10, 4000), 7);
    EXPECT_GE(winsOf(Strength::Medium, Strength::Easy, start, 10, 4000), 7);
    EXPECT_GE(winsOf(Strength::Full, Strength::Medium, start, 10, 4000), 7);
}

TEST(MonteCarlo, RepeatsItselfGivenASeedAndANumberOfPlayouts)
{
    for (const rules::Cursor& cursor : {play("go", "", "E5", nineByNine), play("hex"), play("kalah")}) {
        const ai::Answer first = afterPlayouts(cursor, 300);
        const ai::Answer second = afterPlayouts(cursor, 300);
        EXPECT_EQ(first.nodes, 300U);
        EXPECT_EQ(first.line, second.line);
        EXPECT_EQ(first.value, second.value);
    }
}

TEST(MonteCarlo, KeepsItsTreeUntilANewGame)
{
    for (rules::Cursor cursor : {play("go", "", "", {{"size", "5"}}), play("connect-four")}) {
        const auto player = ai::mcts::newPlayer();
        const ai::Answer first = must(player->choose(cursor, {.limits = {.nodes = 3000}}));
        ASSERT_GE(first.line.size(), 4U);
        cursor.play(first.line[0]);
        cursor.play(first.line[1]);
        const ai::Request noThought{.limits = {.nodes = 0}};
        EXPECT_THAT(must(player->choose(cursor, noThought)).line,
                    testing::ElementsAreArray(first.line.begin() + 2, first.line.end()));
        player->newGame();
        EXPECT_EQ(must(player->choose(cursor, noThought)).line.size(), 1U);
    }
}

TEST(MonteCarlo, KeepsToItsTime)
{
    for (const rules::Cursor& cursor : {play("go", "", "", nineByNine), play("hex"), play("chinese-checkers")}) {
        const TickingClock clock;
        const ai::Answer answer =
            must(ai::mcts::newPlayer()->choose(cursor, {.limits = {.time = 50ms}, .clock = &clock, .threads = 2}));
        EXPECT_GT(answer.nodes, 0U);
        EXPECT_LT(clock.now().time_since_epoch(), 52ms);
    }
}

TEST(MonteCarlo, StopsEveryThreadWhenAskedAndStillAnswers)
{
    const rules::Cursor cursor = play("hex");
    std::stop_source source;
    const ai::Answer answer =
        must(ai::mcts::newPlayer()->choose(cursor, {.limits = {.time = 24h},
                                                    .stop = source.get_token(),
                                                    .progress = [&](const ai::Answer&) { source.request_stop(); },
                                                    .threads = 3}));
    EXPECT_THAT(cursor.moves(), testing::Contains(answer.move));
    EXPECT_EQ(must(ai::mcts::newPlayer()->choose(cursor, {.stop = source.get_token()})).nodes, 0U);
}

std::size_t nodesBelow(const ai::mcts::Node& node)
{
    std::size_t count = 0;
    for (const ai::mcts::Node& child : node.children())
        count += 1 + nodesBelow(child);
    return count;
}

TEST(MonteCarlo, GoesOnSearchingWhenItsMemoryIsFull)
{
    constexpr std::size_t room = 500;
    const rules::Cursor cursor = play("connect-four");
    const ai::Request request;
    const ai::mcts::Allowance allowance(request, {}, {});
    ai::mcts::Tree tree(room * sizeof(ai::mcts::Node));
    ai::mcts::RulesWorld world(cursor, board::Seat(0));
    ai::mcts::Growth growth(tree, world, cursor.game().traits(), allowance, 1);
    growth.begin();
    for (int playout = 0; playout < 5000; ++playout)
        growth.playOnce();
    EXPECT_TRUE(tree.isFull());
    EXPECT_LE(nodesBelow(tree.root()), room);
    EXPECT_EQ(tree.root().visits, 5000U);
}

TEST(MonteCarlo, RefusesAFinishedGameAndASeatOutOfTurn)
{
    const auto player = ai::mcts::newPlayer();
    EXPECT_FALSE(player->choose(play("go", "", "pass pass", nineByNine), {}));
    EXPECT_FALSE(player->choose(play("hex"), {.seat = board::Seat(1)}));
}

TEST(MonteCarlo, CapturesDeadStonesBeforeItPasses)
{
    // Black's wall holds the three left columns, which win only once White's stone there is gone.
    rules::Cursor cursor = play("go", "turn=2 1.stone@C1,C2,C3,C4,C5,A4,B4 2.stone@D1,D2,D3,D4,D5,E2,E4,A2", "",
                                {{"size", "5"}, {"komi", "2.5"}});
    while (!cursor.outcome().over)
        cursor.play(cursor.actors().seats.first().index() == 0 ? afterPlayouts(cursor, 500).move
                                                               : must(cursor.parse("pass")));
    EXPECT_EQ(cursor.outcome().winners, board::SeatSet(board::Seat(0)));
    EXPECT_LE(cursor.ply(), 12);
}

TEST(MonteCarlo, AnswersAPassWithAPassWhenTheGameIsDecidedEitherWay)
{
    for (const char* komi : {"0.5", "9.5"}) {
        const rules::Cursor cursor = play("go", "turn=2 1.stone@C1,C2,C3,C4,C5,A3,B3 2.stone@D1,D2,D3,D4,D5,E3", "pass",
                                          {{"size", "5"}, {"komi", komi}});
        EXPECT_EQ(cursor.text(afterPlayouts(cursor, 1000).move), "pass") << komi;
    }
}

} // namespace
} // namespace tafla::test
