// The boards that Monte Carlo search keeps for itself must play by the rules of the file.
#include "ai/mcts/Worlds.h"

#include "ai/mcts/MonteCarlo.h"
#include "ai/mcts/stones/StonePolicy.h"
#include "ai/mcts/stones/Tactics.h"
#include "rules/Games.h"

#include <gtest/gtest.h>

#include <set>

namespace tafla::test {
namespace {

using ai::mcts::Colour;
using ai::mcts::noPoint;
using ai::mcts::Point;
using ai::mcts::StoneBoard;
using ai::mcts::StoneGrid;

/// A bundled game under another name, with one part of its text replaced.
rules::Cursor variantOf(const std::string& id, const std::string& from, const std::string& to,
                        const rules::Options& options = {})
{
    std::string text = must(rules::findGame(id)).text;
    text.replace(text.find(from), from.size(), to);
    return rules::Cursor(must(rules::loadGame(sourceOf(text), options)));
}

rules::Cursor goOn(const std::string& board)
{
    return variantOf("go", "size = \"size\"", board);
}

/// -1 for a move that places nothing.
int placeOf(const rules::Cursor& cursor, rules::Move move)
{
    const board::Site site = rules::fast::placedSite(cursor.runner(), cursor.state(), cursor.history(), move);
    return site.exists() ? site.index() : noPoint;
}

std::map<int, rules::Move> movesByPlace(const rules::Cursor& cursor)
{
    std::map<int, rules::Move> moves;
    for (const rules::Move move : cursor.moves())
        moves[placeOf(cursor, move)] = move;
    return moves;
}

void expectSameBoard(const StoneBoard& board, const rules::Cursor& cursor)
{
    std::vector<board::Piece> tops(board.grid().size);
    cursor.runner().tops(cursor.state(), tops);
    for (Point point = 0; point < board.grid().size; ++point) {
        ASSERT_EQ(board[point], tops[point].exists() ? static_cast<Colour>(tops[point].owner.index()) : Colour::Empty);
        if (tops[point].exists()) {
            ASSERT_EQ(board.inAtari(point), libertiesOf(board, point).size() == 1);
        }
    }
    ASSERT_EQ(board.blackLead(), cursor.scores()[0] - cursor.scores()[1]);
}

void playSideBySide(rules::Cursor cursor, const StoneGrid& grid, base::Random& random)
{
    StoneBoard board(grid, Colour::Black);
    std::set<std::uint64_t> seen;
    while (!cursor.outcome().over && cursor.ply() < 4 * grid.size && !testing::Test::HasFailure()) {
        seen.insert(board.hash());
        const std::map<int, rules::Move> legal = movesByPlace(cursor);
        for (Point point = 0; point < grid.size; ++point)
            ASSERT_EQ(board.isLegal(point) && !seen.contains(board.hashAfter(point)), legal.contains(point));
        Point point = playoutMove(board, random);
        ASSERT_TRUE(point == noPoint || board.isLegal(point));
        if (!legal.contains(point) || random.below(3) == 0)
            point = placeOf(cursor, cursor.randomMove(random));
        const std::uint64_t foreseen = point == noPoint ? board.hash() : board.hashAfter(point);
        board.play(point);
        cursor.play(legal.at(point));
        ASSERT_EQ(board.hash(), foreseen);
        expectSameBoard(board, cursor);
    }
}

TEST(StoneBoard, PlaysAsTheRulesDoOnBoardsOfEveryShape)
{
    for (const char* shape : {"size = 2", "size = 3", "size = 7", "columns = 9\nrows = 1",
                              "size = 6\nholes = \"sites(C3 D3)\"", "shape = \"hex\"\noutline = \"hexagon\"\nsize = 3",
                              "shape = \"triangle\"\noutline = \"hexagon\"\nsize = 2"}) {
        SCOPED_TRACE(shape);
        const rules::Cursor start = goOn(shape);
        const StoneGrid grid(rules::fast::surroundingPattern(start.game()).value());
        base::Random random(3);
        for (int game = 0; game < 10; ++game)
            playSideBySide(start, grid, random);
    }
}

TEST(StoneBoard, ReadsLadders)
{
    const StoneGrid grid(rules::fast::surroundingPattern(goOn("size = 9").game()).value());
    const auto at = [](int column, int row) { return 9 * row + column; };
    StoneBoard board(grid, Colour::Black);
    board.setUp(at(2, 2), Colour::White);
    for (const Point stone : {at(1, 2), at(2, 1), at(3, 1)})
        board.setUp(stone, Colour::Black);
    EXPECT_TRUE(startsLadder(board, at(2, 3), at(2, 2)));
    board.setUp(at(6, 6), Colour::White);
    EXPECT_FALSE(startsLadder(board, at(2, 3), at(2, 2)));
}

TEST(Worlds, AreChosenByThePatternOfRules)
{
    EXPECT_TRUE(ai::mcts::suits(variantOf("go", "\"Go\"", "\"Surround\"").game()));
    EXPECT_TRUE(ai::mcts::suits(variantOf("hex", "\"Hex\"", "\"Join\"").game()));
    EXPECT_FALSE(ai::mcts::suits(play("chess").game()));
    EXPECT_EQ(rules::fast::surroundingPattern(play("go").game())->rings.size(), 361U);
    for (const auto& [from, to] : std::map<std::string, std::string>{{"passes == 2", "passes == 3"},
                                                                     {"to = \"empty\"", "to = \"empty and not A1\""},
                                                                     {"next_to(side, empty)", "next_to(around, empty)"},
                                                                     {"count(mine or", "2 * count(mine or"},
                                                                     {"repeats(board) == 0", "captured < 3"}})
        EXPECT_FALSE(ai::mcts::stoneWorlds(variantOf("go", from, to).game())) << to;
    EXPECT_FALSE(ai::mcts::connectionWorlds(variantOf("hex", "result = \"win\"", "result = \"loss\"").game()));
}

TEST(ConnectionWorld, NamesTheWinnerThatTheRulesDo)
{
    const auto square = [](const std::string& ways) {
        return play(duel(R"toml(
board = { size = 4 }
regions = { near = ["row(1)", "column(1)"], far = ["row(4)", "column(4)"] }
pieces.stone = {}
moves = [{ place = "stone", to = "empty and not b2" }]
endings = [{ result = "win", when = "connects(mine, near, far, )toml"
                         + ways + ")\" }]\n"));
    };
    const rules::Cursor threeSides = play(duel(R"toml(
board = { shape = "hex", outline = "triangle", size = 6 }
pieces.stone = {}
moves = [{ place = "stone" }]
endings = [{ result = "win", when = "connects(mine, edge(left), edge(right), row(1))" }]
)toml"));
    // Across corners both can connect, and across sides neither may.
    for (const rules::Cursor& start :
         {play("hex", "", "b2 swap", {{"size", "5"}}), square("around"), square("side"), threeSides}) {
        const auto world = ai::mcts::connectionWorlds(start.game())(start);
        const ai::Request request;
        base::Random random(4);
        for (int game = 0; game < 60; ++game) {
            std::vector<ai::mcts::Played> played;
            world->restart();
            const auto rewards = world->playOut(random, ai::mcts::Allowance(request, {}, {}), played);
            rules::Cursor cursor = start;
            for (auto move = played.begin(); !cursor.outcome().over; ++move) {
                ASSERT_EQ(cursor.actors().seats.first(), move->seat);
                cursor.play(movesByPlace(cursor).at(move->key));
            }
            EXPECT_EQ(rewards, ai::mcts::rewardsOf(cursor.outcome().winners, start.game().traits()));
        }
    }
}

} // namespace
} // namespace tafla::test
