// Moves and positions as people write them, and what they are told when one is wrong.
#include "rules/Games.h"
#include "rules/text/Scribe.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Typed {
    const char* game;
    const char* position;
    const char* before;
    const char* text;
    const char* answer;
};

constexpr const char* promotion = "1n5k/P7/8/8/8/8/8/K7 w - -";
constexpr const char* threeQueens = "6k1/8/8/8/Q2Q4/8/8/Q6K w - -";
constexpr const char* castlings = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";

TEST(MoveText, IsReadInEveryCustomarySpelling)
{
    const std::vector<Typed> rows{
        {"chess", "", "", "e4", "e2e4"},
        {"chess", "", "", " E2-E4 ", "e2e4"},
        {"chess", "", "", "Nf3!?", "g1f3"},
        {"chess", "", "", "Ng1-f3", "g1f3"},
        {"chess", "", "e4 d5", "exd5", "e4d5"},
        {"chess", "", "e4 a6 e5 d5", "exd6e.p.", "e5d6"},
        {"chess", "6k1/8/8/8/8/2p5/1P1B4/K7 w - -", "", "bxc3", "b2c3"},
        {"chess", "6k1/8/8/8/8/2p5/1P1B4/K7 w - -", "", "Bxc3", "d2c3"},
        {"chess", promotion, "", "a8=Q", "a7a8q"},
        {"chess", promotion, "", "axb8N", "a7b8n"},
        {"chess", threeQueens, "", "Qdd1", "d4d1"},
        {"chess", threeQueens, "", "Q1d1", "a1d1"},
        {"chess", threeQueens, "", "Qa4d1", "a4d1"},
        {"chess", castlings, "", "0-0", "e1g1"},
        {"chess", castlings, "", "O-O-O", "e1c1"},
        {"checkers", "B:W14,15,23:B10", "", "10x26", "10x19x26"},
        {"checkers", "B:W14,15,23:B10", "", "10-19-26", "10x19x26"},
        {"connect-four", "", "4453", "d3", "4"},
        {"go", "", "", "q16", "Q16"},
        {"ur", "", "", "2", "roll:1+1+0+0"},
        {"quoridor", "", "", "a1:n,b2:sw,b1:n", "a2:s,b2:s,a2:se"},
    };
    for (const Typed& row : rows) {
        const rules::Cursor cursor = play(row.game, row.position, row.before);
        const Result<rules::Move> move = cursor.parse(row.text);
        EXPECT_EQ(move ? cursor.text(*move) : move.error().text(), row.answer) << row.text;
    }
}

TEST(MoveText, IsRefusedWithTheSentenceOfTheRuleThatItBreaks)
{
    const std::vector<Typed> rows{
        {"blokus", "", "", "k10", "Your first piece must cover your corner."},
        {"blokus-duo", "", "e10 j5", "a1,a2", "A piece must touch one of yours at a corner."},
        {"blokus-duo", "", "e10 j5", "f10,f11", "A piece may not share a side with one of yours."},
        {"blokus-duo", "", "e10 j5", "j5,j6", "Pieces may not overlap."},
        {"blokus-duo", "", "", "e10,g10", "No piece has that shape."},
        {"checkers", "B:W14:B1,10", "", "1-5", "You must capture."},
        {"checkers", "B:W14,15,23:B10", "", "10x19", "You must keep jumping while you can."},
        {"international-draughts", "W:W28:B22,33,34", "", "28x17", "You must capture as many pieces as you can."},
        {"chess", "", "e4 e5 Qh5", "f6", "That leaves your king in check."},
        {"chess", "", "", "g1g3", "A knight leaps two squares one way and one square across."},
        {"chess", "", "", "e2d3", "A pawn moves diagonally only to capture."},
        {"chess", "", "", "a1a3", "The way to a3 is blocked."},
        {"chess", "", "", "e7e5", "The piece on e7 is not yours."},
        {"chess", "", "", "e4e5", "There is no piece on e4."},
        {"chess", "4kr2/8/8/8/8/8/8/4K2R w K -", "", "O-O", "A king may not castle out of check or through it."},
        {"chess", threeQueens, "", "Qd1", "It could mean any of: "},
        {"chess", promotion, "", "a7a8", "It could mean any of: "},
        {"chess", promotion, "", "a7a8k", "That choice is not open."},
        {"chess", "", "f3 e5 g4 Qh4", "a3", "The game is over."},
        {"nim", "", "", "-1*4", "That choice is not open."},
        {"connect-four", "", "111111", "1", "Column 1 is full."},
        {"connect-four", "", "", "8", "The columns are 1 to 7."},
        {"connect-four", "", "", "a2", "A disc falls to the lowest free cell of its column."},
        {"reversi", "", "", "a1", "A disc must trap at least one of the other side's."},
        {"nine-mens-morris", "", "a1 a7", "a1-a4", "Place all your men before you move one."},
        {"amazons", "", "", "d1-d2/e4", "The arrow flies in a straight line"},
        {"ur", "", "", "e1-d1", "The dice must be rolled first"},
        {"kalah", "", "", "n1", "Choose one of your own pits"},
        {"tic-tac-toe", "", "b2", "b2", "That square is already marked."},
        {"tic-tac-toe", "", "", "d4", "The board has no site \"d4\"."},
        {"go", "", "", "I5", "The board has no site \"I5\"."},
        {"quoridor", "", "", "a1:s", "The board has no site \"a1:s\"."},
        {"tic-tac-toe", "", "", "resign", "It is not a move of this game."},
    };
    for (const Typed& row : rows)
        EXPECT_THAT(refusal(play(row.game, row.position, row.before).parse(row.text)), HasSubstr(row.answer));
}

TEST(MoveText, NamesAPieceOnlyIfItsSitesDoNotTellWhichItIs)
{
    for (const char* id : {"blokus", "blokus-duo", "blokus-trigon"})
        EXPECT_THAT(legalMoves(play(id)), testing::Each(testing::Not(HasSubstr("@")))) << id;
    EXPECT_THAT(legalMoves(play(duel(R"(board = { columns = 2, rows = 1 }
pieces = { plank.form = "XX", beam.form = "X/X" }
moves = [{ place = ["plank", "beam"] }])"))),
                ElementsAre("beam@a1,b1", "plank@a1,b1"));
}

TEST(MoveText, MarksTheChecksOfAPieceThatMovesByLegs)
{
    rules::GameSource source = test::must(rules::findGame("chess"));
    const std::string leap = R"x(go = "leap(up, up, right)")x";
    source.text.replace(source.text.find(leap), leap.size(),
                        R"(legs = [{ go = "side", distance = 2, over = "all", to = "all" }, { go = "aside" }])");
    const auto written = [&](std::string_view position, std::string_view move) {
        const rules::Cursor cursor = test::play(source, position);
        return rules::Scribe(cursor.game()).written(cursor.state(), cursor.history(), test::must(cursor.parse(move)));
    };
    EXPECT_EQ(written("k7/8/8/4N3/8/8/7P/4K3 w - - 0 1", "h2h3"), "h3");
    EXPECT_EQ(written("7k/8/8/4N3/8/8/7P/4K3 w - - 0 1", "e5f7"), "Nf7+");
}

TEST(PositionText, IsFenForChess)
{
    EXPECT_EQ(play("chess").positionText(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    EXPECT_EQ(play("chess", "", "e4 c5 Nf3").positionText(),
              "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    EXPECT_THAT(legalMoves(play("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"), "e5"), ElementsAre("e5d6", "e5e6"));
}

TEST(PositionText, KeepsNoCastlingRightForPiecesThatAreNotAtHome)
{
    EXPECT_THAT(legalMoves(play("chess", "4k3/8/8/8/8/8/8/4K2N w KQkq -"), "e1g"), testing::IsEmpty());
}

TEST(PositionText, IsPdnForDraughts)
{
    EXPECT_EQ(play("checkers", "B:W21-32:B1-12.").state(), play("checkers").state());
    EXPECT_EQ(play("checkers", "w:bK3,1:wK30").positionText(), "W:WK30:B1,K3");
}

TEST(PositionText, IsRefusedWithItsFault)
{
    const std::vector<std::array<const char*, 3>> rows{
        {"chess", "8/8/8 w", "It has 3 rows, but the board has 8."},
        {"chess", "9/8/8/8/8/8/8/8 w", "The row \"9\" does not have 8 squares."},
        {"chess", "7z/8/8/8/8/8/8/8 w", "No piece has the letter \"z\"."},
        {"chess", "8/8/8/8/8/8/8/8 white", "Field 2 of a FEN cannot be \"white\"."},
        {"checkers", "B:W33:B1", "The board has no site \"33\"."},
        {"checkers", "B:W1:B1", "1 holds more than one piece."},
        {"hex", "turn=3", "\"turn=3\" does not fit this game."},
        {"hex", "1.rock@a1", "\"1.rock@a1\" does not fit this game."},
    };
    for (const auto& [game, text, answer] : rows)
        EXPECT_THAT(refusal(play(game).runner().parsePosition(text)), HasSubstr(answer));
}

TEST(Cursor, UndoesToTheSameStateAndHistory)
{
    rules::Cursor cursor = play("go", "", "D4 Q16");
    const rules::Cursor before = cursor;
    must(cursor.playAll("C3 pass"));
    cursor.undo();
    cursor.undo();
    EXPECT_EQ(cursor.state(), before.state());
    EXPECT_EQ(cursor.history(), before.history());
    EXPECT_EQ(cursor.hash(), before.hash());
}

TEST(Cursor, KeepsTheMovesBeforeOneThatIsRefused)
{
    rules::Cursor cursor = play("chess");
    EXPECT_THAT(refusal(cursor.playAll("e4 e5 e5 d4")), HasSubstr("\"e5\""));
    EXPECT_EQ(cursor.ply(), 2);
}

} // namespace
} // namespace tafla::test
