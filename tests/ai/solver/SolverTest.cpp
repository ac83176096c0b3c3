#include "ai/TreeGame.h"
#include "ai/solver/Oracle.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using ai::Proof;
using ai::solver::Solver;
using testing::HasSubstr;

constexpr Proof drawn;

Proof winIn(int plies)
{
    return {Proof::Kind::Win, plies};
}

Proof lossIn(int plies)
{
    return {Proof::Kind::Loss, plies};
}

/// Each side has a piece that steps about, and wins by capturing the other.
rules::GameSource chase(const std::string& board, const std::string& endings)
{
    return duel("board = " + board + R"toml(
pieces.stone.start = ["a1", "b2"]
moves = [{ move = "stone", go = "side", to = "not mine" }]
[[endings]]
when = "none(enemy)"
result = "win"
)toml" + endings);
}

std::string drawWhen(const std::string& test)
{
    return "[[endings]]\nwhen = \"" + test + "\"\nresult = \"draw\"\n";
}

void expectExactAlongRandomGames(const rules::Cursor& start, int games, int plies)
{
    Solver solver;
    base::Random random(1);
    for (int game = 0; game < games; ++game)
        expectExact(solver, nearTheEnd(start, static_cast<int>(random.below(plies + 1)), random));
}

TEST(Solver, KnowsTicTacToeWithAndWithoutItsShortcut)
{
    for (const auto shortcuts : {Solver::Shortcuts::Allowed, Solver::Shortcuts::None}) {
        Solver solver(Solver::usualMemory, shortcuts);
        EXPECT_EQ(must(solver.value(play("tic-tac-toe"))), drawn);
        EXPECT_EQ(must(solver.value(play("tic-tac-toe", "", "b2 b1"))), winIn(5));
        EXPECT_EQ(must(solver.value(play("tic-tac-toe", "", "b2 b1 a1"))), lossIn(4));
        EXPECT_EQ(must(solver.value(play("tic-tac-toe", "", "a1 b1 a2 b2 a3"))), lossIn(0));
    }
}

TEST(Solver, AgreesWithBoutonAboutNim)
{
    Solver solver;
    unsigned sum = 0;
    for (int heaps = 1; heaps <= 4; ++heaps) {
        sum ^= heaps + 2;
        const Proof value = must(solver.value(play("nim", "", "", {{"heaps", std::to_string(heaps)}})));
        EXPECT_EQ(value.kind, sum != 0 ? Proof::Kind::Win : Proof::Kind::Loss) << heaps;
    }
    expectExactAlongRandomGames(play("nim", "", "", {{"misere", "true"}, {"heaps", "2"}}), 30, 4);
}

TEST(Solver, IsExactWhereSeatsMoveInAnyOrderAndInTeams)
{
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Solver solver;
        const std::vector<unsigned> teams = seed % 2 ? std::vector<unsigned>{1, 2} : std::vector<unsigned>{5, 2, 5};
        expectExact(solver, rules::Cursor(std::make_shared<TreeGame>(TreeShape{.seed = seed, .teams = teams})));
    }
}

TEST(Solver, IsExactWithExtraTurnsPassesAndScores)
{
    expectExactAlongRandomGames(play(duel(R"toml(
board = { size = 3 }
pieces.stone = {}
score = "count(mine)"
turn = { stuck = "pass" }
[[moves]]
place = "stone"
to = "empty and not next_to(side, enemy, 2)"
do = [{ change = "flanked(to, enemy, mine)", owner = "mine" }, { turn = "again", if = "any(to and next_to(up, enemy))" }]
)toml")),
                                30, 7);
    expectExactAlongRandomGames(play("hex", "", "", {{"size", "3"}}), 15, 9);
}

TEST(Solver, CallsAGameThatCanGoOnForEverADraw)
{
    // On a ring neither piece can be cornered.
    Solver solver;
    EXPECT_EQ(must(solver.value(play(chase(R"({ size = 4, holes = "c3" })", ""), "turn=1 1.stone@c2 2.stone@d3"))).kind,
              Proof::Kind::Draw);
}

TEST(Solver, FindsTheSameWinsInLoopsAsWithALimitOnMoves)
{
    Solver solver;
    const Proof looping = must(solver.value(play(chase("{ size = 3 }", ""))));
    rules::Cursor limited = play(chase("{ size = 3 }", drawWhen("played >= 14")));
    EXPECT_EQ(looping.kind, Proof::Kind::Loss);
    EXPECT_EQ(looping, proofOf(minimax(limited, board::Seat(0))));
}

TEST(Solver, IsExactUnderRulesAboutThePast)
{
    for (const std::string& endings :
         {drawWhen("quiet >= 9"), drawWhen("played == 11"), drawWhen("played > 11 or repeats(position) >= 1"),
          drawWhen("played > 13 or repeats(position) == 2"),
          drawWhen("played > 11 or quiet >= 6 and repeats(position) > 0"),
          drawWhen("played > 11 or repeats(board) >= 1"),
          drawWhen("played > 11") + "[[endings]]\nwhen = \"repeats(position) >= 1\"\nresult = \"loss\"\n"}) {
        SCOPED_TRACE(endings);
        expectExactAlongRandomGames(play(chase("{ columns = 3, rows = 2 }", endings)), 25, 12);
        expectExactAlongRandomGames(play(chase("{ size = 3 }", endings)), 25, 8);
    }
}

TEST(Solver, IsExactWhereAnEarlierBoardIsForbidden)
{
    expectExactAlongRandomGames(play(duel(R"toml(
board = { columns = 3, rows = 2 }
pieces.stone.start = ["a1", "c2"]
moves = [{ move = "stone", go = "side", after = "repeats(board) == 0" }]
endings = [{ seat = "next", when = "stuck", result = "loss" }]
)toml")),
                                25, 10);
}

TEST(Solver, FindsAMateInAGameThatIsFarTooLargeToSolve)
{
    Solver solver;
    const rules::Cursor cursor = play("chess", "r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 10");
    const ai::solver::Solution solution = must(solver.solve(cursor));
    EXPECT_EQ(solution.value, winIn(3));
    EXPECT_EQ(cursor.text(*solution.best), "d5f6");
}

TEST(Solver, SeesThatTheFiftyMoveRuleComesFirst)
{
    Solver solver;
    EXPECT_EQ(must(solver.value(play("chess", "k7/8/2K5/8/8/8/8/7R w - - 0 90"))), winIn(3));
    EXPECT_EQ(must(solver.value(play("chess", "k7/8/2K5/8/8/8/8/7R w - - 98 90"))), drawn);
}

TEST(Solver, RanksEveryMove)
{
    Solver solver;
    const rules::Cursor cursor = play("tic-tac-toe", "", "a1 b1 a2 b2");
    const std::vector<ai::solver::MoveValue> values = must(solver.solveMoves(cursor));
    ASSERT_EQ(values.size(), 5U);
    EXPECT_EQ(cursor.text(values[0].move), "a3");
    EXPECT_EQ(values[0].value, winIn(1));
    EXPECT_EQ(cursor.text(values[1].move), "b3");
    EXPECT_EQ(values[4].value, lossIn(2));
}

TEST(Solver, RefusesChanceAndMoreThanTwoSides)
{
    Solver solver;
    EXPECT_THAT(solver.value(play("ur")).error().text(), HasSubstr("dice"));
    EXPECT_THAT(solver.value(play("blokus")).error().text(), HasSubstr("this one has 4"));
}

TEST(Solver, KeepsWithinItsMemoryAndWorksOnAfterwards)
{
    Solver solver(Solver::leastMemory);
    std::size_t most = 0;
    const Result<Proof> value =
        solver.value(play("checkers"),
                     {.progress = [&](const ai::solver::Progress& now) { most = std::max(most, now.memoryBytes); }});
    EXPECT_THAT(value.error().text(), testing::AllOf(HasSubstr("4 MiB"), HasSubstr("force a win")));
    EXPECT_GT(most, Solver::leastMemory / 2);
    EXPECT_LE(most, Solver::leastMemory + Solver::leastMemory / 100);
    EXPECT_EQ(must(solver.value(play("nim"))).kind, Proof::Kind::Win);
}

TEST(Solver, GivesUpOnAGameFarBeyondItEvenWithNoLimits)
{
    base::ManualClock clock;
    const auto tick = [&](const ai::solver::Progress&) { clock.advance(std::chrono::seconds(10)); };
    EXPECT_THAT(Solver().value(play("chess"), {.progress = tick, .clock = &clock}).error().text(), HasSubstr("60 s"));
}

TEST(Solver, StopsWhenAskedOrOutOfTimeAndKeepsNothingFalse)
{
    for (const auto shortcuts : {Solver::Shortcuts::Allowed, Solver::Shortcuts::None}) {
        Solver solver(Solver::usualMemory, shortcuts);
        const rules::Cursor cursor = play("connect-four", "", "", {{"columns", "5"}, {"rows", "4"}});
        std::stop_source source;
        base::ManualClock clock;
        const auto stopSoon = [&](const ai::solver::Progress& now) { now.positions > 2000 && source.request_stop(); };
        const auto tick = [&](const ai::solver::Progress&) { clock.advance(std::chrono::seconds(1)); };
        EXPECT_THAT(solver.value(cursor, {.stop = source.get_token(), .progress = stopSoon}).error().text(),
                    HasSubstr("cancelled"));
        EXPECT_THAT(
            solver.value(cursor, {.time = std::chrono::seconds(3), .progress = tick, .clock = &clock}).error().text(),
            HasSubstr("time limit of 3 s"));
        EXPECT_EQ(must(solver.value(cursor)), drawn);
    }
}

} // namespace
} // namespace tafla::test
