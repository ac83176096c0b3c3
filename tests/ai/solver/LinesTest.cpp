#include "ai/solver/Oracle.h"
#include "rules/fast/Patterns.h"

namespace tafla::test {
namespace {

using ai::solver::Solver;

constexpr std::size_t smallTable = Solver::leastMemory;

rules::Cursor frame(int columns, int rows, int line)
{
    return play("connect-four", "", "",
                {{"columns", std::to_string(columns)}, {"rows", std::to_string(rows)}, {"line", std::to_string(line)}});
}

rules::GameSource lineGame(const std::string& board, const std::string& to, const std::string& ending)
{
    return duel("board = " + board + "\npieces.stone = {}\nmoves = [{ place = \"stone\", to = \"" + to
                + "\" }]\nendings = [" + ending + "]\n");
}

/// A random position with so many sites left to fill, in which nobody has a line yet.
rules::Cursor withSitesLeft(const rules::Cursor& start, int sites, base::Random& random)
{
    rules::Cursor cursor = start;
    for (int tries = 0; tries < 1000 && cursor.ply() + sites < start.game().board().siteCount(); ++tries) {
        cursor.play(cursor.randomMove(random));
        if (cursor.outcome().over)
            cursor.undo();
    }
    return cursor;
}

void expectBothMethodsAgree(const rules::Cursor& start, int sitesLeft)
{
    ASSERT_TRUE(rules::fast::linePattern(start.game()));
    Solver quick(smallTable);
    Solver general(Solver::usualMemory, Solver::Shortcuts::None);
    base::Random random(2);
    for (int game = 0; game < 25; ++game) {
        const rules::Cursor cursor = withSitesLeft(start, 1 + static_cast<int>(random.below(sitesLeft)), random);
        SCOPED_TRACE(cursor.positionText());
        const ai::solver::Solution solution = must(quick.solve(cursor));
        const std::vector<ai::solver::MoveValue> moves = must(general.solveMoves(cursor));
        EXPECT_EQ(solution.value, moves.front().value);
        EXPECT_EQ(solution.value, std::ranges::find(moves, *solution.best, &ai::solver::MoveValue::move)->value);
        if (start.game().board().siteCount() - cursor.ply() <= 8)
            expectExact(quick, cursor);
    }
}

TEST(LineSolver, AgreesWithTheGeneralSolverUnderGravity)
{
    for (const auto [columns, rows, line] : std::vector<std::array<int, 3>>{{7, 6, 4},
                                                                            {4, 4, 3},
                                                                            {4, 4, 4},
                                                                            {5, 4, 4},
                                                                            {3, 9, 4},
                                                                            {9, 2, 3},
                                                                            {3, 3, 2},
                                                                            {8, 8, 5},
                                                                            {9, 9, 6},
                                                                            {11, 11, 7},
                                                                            {2, 2, 3}}) {
        SCOPED_TRACE(testing::Message() << columns << " by " << rows << ", line " << line);
        expectBothMethodsAgree(frame(columns, rows, line), 14);
    }
}

TEST(LineSolver, AgreesWithTheGeneralSolverOnBoardsOfAnyShape)
{
    const auto win = [](const std::string& line) {
        return R"({ when = "line(mine, )" + line + R"toml()", result = "win" })toml";
    };
    for (const rules::GameSource& source :
         {lineGame("{ size = 3 }", "empty", win("3")), lineGame("{ size = 4 }", "empty", win("4")),
          lineGame("{ size = 4 }", "empty", win("3, side")), lineGame("{ size = 9 }", "empty", win("7")),
          lineGame("{ size = 4 }", "empty and not b2", win("3")),
          lineGame(R"({ shape = "hex", outline = "hexagon", size = 3 })", "empty", win("4")),
          lineGame(R"({ size = 5, holes = "c3" })", "empty and (edge(left) or next_to(left, occupied))", win("4"))}) {
        SCOPED_TRACE(source.text);
        expectBothMethodsAgree(play(source), 9);
    }
}

TEST(LineSolver, FindsThePublishedValuesOfSmallBoards)
{
    Solver solver(16 * smallTable);
    EXPECT_EQ(must(solver.value(frame(4, 5, 4))), ai::Proof());
    EXPECT_EQ(must(solver.value(frame(6, 4, 4))).kind, ai::Proof::Kind::Loss);
    EXPECT_EQ(must(solver.value(play("tic-tac-toe", "", "", {{"size", "4"}, {"line", "4"}}))), ai::Proof());
    EXPECT_EQ(must(solver.value(play("tic-tac-toe", "", "", {{"size", "4"}}))), (ai::Proof{ai::Proof::Kind::Win, 5}));
}

TEST(LineSolver, LeavesOtherEndingsToTheGeneralSolver)
{
    const std::string line = R"toml({ when = "line(mine, 3)", result = )toml";
    for (const std::string& endings :
         {line + R"("loss" })", line + R"toml("win" }, { when = "none(empty)", result = "loss" })toml"}) {
        const rules::Cursor cursor = play(lineGame("{ size = 3 }", "empty", endings), "", "a1");
        EXPECT_FALSE(rules::fast::linePattern(cursor.game()));
        Solver solver;
        expectExact(solver, cursor);
    }
}

TEST(LineSolver, IsExactInPositionsThatPlayCannotReach)
{
    Solver solver(smallTable);
    const rules::GamePtr game = frame(4, 3, 3).sharedGame();
    for (const char* position :
         {"turn=2 1.disc@b2,c3 2.disc@a1", "turn=1 1.disc@a1,b1,c1 2.disc@d1", "turn=1 2.disc@a1,b2,d1"})
        expectExact(solver, must(rules::Cursor::open(game, position)));
}

} // namespace
} // namespace tafla::test
