// Cases that random rules once got wrong, each cut down to its cause.
#include "rules/Games.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<board::Click> clicksFor(const rules::Cursor& cursor, std::string_view move)
{
    return cursor.steps(must(cursor.parse(move))).clicks;
}

TEST(Chain, ClearsTheMarkOfASiteWhereItOnlyTouchesDown)
{
    const rules::GameSource source = duel(R"(board = { columns = 5, rows = 1 }
pieces.man.start = ["a1", "b1 or d1"]
marks.dust = { start = "c1", lasts = "until touched" }
moves = [{ move = "man", go = "side", hop = "enemy", do = [{ remove = "over" }], chain = {} }])");
    EXPECT_THAT(play(source).positionText(), HasSubstr("mark.dust=c1"));
    EXPECT_THAT(play(source, "", "a1xc1xe1").positionText(), Not(HasSubstr("mark.dust")));
}

TEST(Clicks, TellALeapFromACaptureBetweenTheSameSites)
{
    const rules::Cursor cursor = play(duel(R"(board = { columns = 3, rows = 1 }
pieces.man.start = ["a1", "b1"]
moves = [{ move = "man", go = "right", distance = 2, over = "all" },
         { move = "man", go = "right", hop = "enemy", do = [{ remove = "over" }] }])"));
    EXPECT_THAT(legalMoves(cursor), ElementsAre("a1-c1", "a1xc1"));
    EXPECT_NE(clicksFor(cursor, "a1-c1"), clicksFor(cursor, "a1xc1"));
    EXPECT_EQ(clicksFor(play("checkers", "B:W14:B10"), "10x17").size(), 2U);
}

TEST(ColumnNotation, KeepsAFormsCellsTogether)
{
    const rules::GameSource source = duel(R"(board.size = 2
pieces.domino.form = "XX"
moves = [{ place = "domino" }]
notation.moves = "column")");
    EXPECT_EQ(play(source, "", "a1,b1 a2,b2").ply(), 2);
}

TEST(ColumnNotation, IsRefusedWhereANumberCouldBeACell)
{
    EXPECT_THAT(refusal(rules::loadGame(duel(R"(board = { size = 2, names = "numbers" }
pieces.disc = {}
moves = [{ place = "disc" }]
notation.moves = "column")"))),
                HasSubstr("line 7: Moves cannot be written as columns"));
}

TEST(ColumnNotation, LeavesTheNumberToTheDropWithNoFollowUp)
{
    const rules::Cursor cursor = play(duel(R"(board.size = 1
pieces.disc = {}
moves = [{ place = "disc", then = { play = "rest", need = "optional" } }, { name = "rest", pass = true }]
notation.moves = "column")"));
    EXPECT_THAT(legalMoves(cursor), ElementsAre("1", "a1/pass"));
    EXPECT_EQ(cursor.text(must(cursor.parse("1"))), "1");
}

} // namespace
} // namespace tafla::test
