// The corners of well-known games' rules, each as the rule books have it.
#include "rules/Games.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using rules::Cursor;
using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

int piecesOn(const Cursor& cursor, std::string_view site)
{
    return cursor.view()[cursor.game().board().find(site)].size();
}

int ownerOf(const Cursor& cursor, std::string_view site)
{
    return cursor.view()[cursor.game().board().find(site)].top().owner.number();
}

int seatToMove(const Cursor& cursor)
{
    return cursor.view().toMove.number();
}

/// The winner's number, 0 for a draw, and -1 while the game goes on.
int resultOf(const Cursor& cursor)
{
    return cursor.outcome().over ? cursor.outcome().winners.first().number() : -1;
}

TEST(Chess, EndsInMateOrStalemate)
{
    const Cursor fools = play("chess", "", "f3 e5 g4 Qh4#");
    EXPECT_EQ(resultOf(fools), 2);
    EXPECT_EQ(fools.ending().text(), "Checkmate.");
    const Cursor stale = play("chess", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7");
    EXPECT_EQ(resultOf(stale), 0);
    EXPECT_EQ(stale.ending().text(), "Stalemate.");
}

TEST(Chess, CastlesOnlyWithUnmovedPiecesAndNotThroughCheck)
{
    const char* open = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    EXPECT_EQ(play("chess", open, "O-O O-O-O").positionText(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    EXPECT_THAT(play("chess", open, "Rg1 Rb8 Rh1 Ra8").positionText(), HasSubstr(" w Qk "));
    EXPECT_THAT(play("chess", open, "Rxh8+").positionText(), HasSubstr(" b Qq "));
    EXPECT_THAT(legalMoves(play("chess", "1r2kr2/8/8/8/8/8/8/R3K2R w KQ -"), "e1"),
                testing::AllOf(Contains("e1c1"), Not(Contains("e1g1"))));
}

TEST(Chess, TakesEnPassantAtOnceAndNotOutOfAPin)
{
    EXPECT_EQ(piecesOn(play("chess", "", "e4 a6 e5 d5 exd6"), "d5"), 0);
    EXPECT_THAT(legalMoves(play("chess", "", "e4 a6 e5 d5 h3 h6"), "e5"), ElementsAre("e5e6"));
    EXPECT_THAT(legalMoves(play("chess", "7k/2p5/8/KP5r/8/8/8/8 b - -", "c5"), "b5"), ElementsAre("b5b6"));
}

TEST(Chess, PromotesByChoice)
{
    EXPECT_THAT(legalMoves(play("chess", "7k/P7/8/8/8/8/8/K7 w - -"), "a7"),
                ElementsAre("a7a8b", "a7a8n", "a7a8q", "a7a8r"));
}

TEST(Chess, DrawsThatMustBeClaimedCanBeIgnored)
{
    for (Cursor cursor :
         {play("chess", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), play("chess", "7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2"),
          play("chess", "7k/8/8/8/8/8/8/KN6 w - -")}) {
        EXPECT_EQ(resultOf(cursor), 0) << cursor.positionText();
        cursor.setClaims(rules::Claims::Ignored);
        EXPECT_EQ(resultOf(cursor), -1) << cursor.positionText();
    }
    EXPECT_EQ(resultOf(play("chess", "", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")), -1);
    EXPECT_EQ(resultOf(play("chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#")), 1);
}

TEST(Chess, APositionWithALostRightIsANewOne)
{
    const std::string shuffle = " Ke2 Ke7 Ke1 Ke8";
    EXPECT_EQ(resultOf(play("chess", "", "e4 e5" + shuffle + shuffle)), -1);
    EXPECT_EQ(resultOf(play("chess", "", "e4 e5" + shuffle + shuffle + " Ke2 Ke7")), 0);
}

TEST(Checkers, MustCaptureButNeedNotTakeTheMost)
{
    EXPECT_THAT(legalMoves(play("checkers", "B:W14,15,23:B10")), ElementsAre("10x17", "10x19x26"));
}

TEST(Checkers, CrowningEndsTheMove)
{
    const Cursor cursor = play("checkers", "B:W26,27:B22");
    EXPECT_THAT(legalMoves(cursor), ElementsAre("22x31"));
    EXPECT_EQ(play("checkers", "B:W26,27:B22", "22x31").positionText(), "W:W27:BK31");
}

TEST(Draughts, MustTakeTheMostAndMenTakeBackwards)
{
    EXPECT_THAT(legalMoves(play("international-draughts", "W:W28:B22,33,34")), ElementsAre("28x39x30"));
}

TEST(Draughts, AManThatOnlyPassesTheFarRowStaysAMan)
{
    EXPECT_EQ(play("international-draughts", "W:W12:B8,9,45", "12x3x14").positionText(), "B:W14:B45");
}

TEST(Draughts, AKingLandsAnywhereBeyondItsPrey)
{
    EXPECT_THAT(legalMoves(play("international-draughts", "W:WK46:B19")), ElementsAre("46x10", "46x14", "46x5"));
}

TEST(Draughts, ARoundTripIsOneMoveWhicheverWayItIsWritten)
{
    const Cursor cursor = play("international-draughts", "W:W38:B22,23,32,33");
    ASSERT_EQ(cursor.moves().size(), 1U);
    EXPECT_EQ(must(cursor.parse("38x27x18x29x38")), must(cursor.parse("38x29x18x27x38")));
}

Cursor smallGo(std::string_view moves)
{
    return play("go", "", moves, {{"size", "5"}});
}

TEST(Go, CapturesBeforeItCountsItsOwnLiberties)
{
    const Cursor cursor = smallGo("B1 C1 A2 B2 pass A3 pass A1");
    EXPECT_EQ(piecesOn(cursor, "B1") + piecesOn(cursor, "A2"), 0);
    EXPECT_THAT(refusal(smallGo("B1 pass A2").parse("A1")), EndsWith("Your stone would have no liberty."));
}

TEST(Go, RetakesAKoOnlyAfterAMoveElsewhere)
{
    const std::string ko = "A1 D1 B2 C2 C1 B1";
    EXPECT_THAT(refusal(smallGo(ko).parse("C1")), HasSubstr("(ko)"));
    EXPECT_EQ(piecesOn(smallGo(ko + " E5 D5 C1"), "B1"), 0);
}

TEST(Go, ScoresAreaAndKomiAfterTwoPasses)
{
    const Cursor cursor = smallGo("C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass pass");
    EXPECT_THAT(cursor.scores(), ElementsAre(15, 17.5));
    EXPECT_EQ(resultOf(cursor), 2);
}

TEST(Reversi, TheShortestGameIsAWipeOutInNineMoves)
{
    const Cursor cursor = play("reversi", "", "e6 f4 e3 f6 g5 d6 e7 f5 c5");
    EXPECT_EQ(resultOf(cursor), 1);
    EXPECT_THAT(cursor.scores(), ElementsAre(13, 0));
}

TEST(Reversi, PassesOnlyWhenItMust)
{
    EXPECT_THAT(legalMoves(play("reversi", "turn=2 1.disc@a1 2.disc@b1")), ElementsAre("pass"));
    EXPECT_THAT(refusal(play("reversi").parse("pass")), EndsWith("You cannot pass now."));
}

TEST(Hex, SwapsTheFirstStoneOnlyAndMirrorsIt)
{
    const Cursor cursor = play("hex", "", "c2 swap");
    EXPECT_EQ(ownerOf(cursor, "b3"), 2);
    EXPECT_EQ(piecesOn(cursor, "c2"), 0);
    EXPECT_THAT(legalMoves(cursor, "swap"), IsEmpty());
    EXPECT_THAT(legalMoves(play("hex", "", "c2", {{"swap", "false"}}), "swap"), IsEmpty());
}

TEST(Hex, JoinsAlongTheShortDiagonalOnly)
{
    EXPECT_EQ(resultOf(play("hex", "", "c1 a1 b2 a2 a3", {{"size", "3"}})), 1);
    EXPECT_EQ(resultOf(play("hex", "", "a1 c1 b2 a3 c3", {{"size", "3"}})), -1);
}

TEST(Blokus, ScoresABonusForTheLastPieceAndSkipsASeatThatIsOut)
{
    std::string spent;
    const rules::GamePtr game = must(rules::openGame("blokus-duo"));
    for (const board::PieceStyle& piece : game->appearance().pieces)
        spent += " supply." + piece.name + (piece.name == "one" ? "=1,1" : "=0,1");
    const Cursor cursor = play("blokus-duo", "turn=1" + spent, "e10 j5");
    EXPECT_THAT(cursor.scores(), ElementsAre(21, 1));
    EXPECT_EQ(seatToMove(cursor), 2);
}

TEST(Blokus, LaysEachPieceOnceWithItsCellsInAnyOrder)
{
    const Cursor cursor = play("blokus-duo", "", "f10,e10 j5");
    EXPECT_TRUE(cursor.parse("g11"));
    EXPECT_THAT(refusal(cursor.parse("g11,h11")), EndsWith("You have no such piece left."));
}

TEST(Kalah, EndingInTheStoreEarnsAnotherTurn)
{
    EXPECT_EQ(seatToMove(play("kalah", "", "s3")), 1);
    EXPECT_EQ(seatToMove(play("kalah", "", "s4")), 2);
}

TEST(Kalah, ALapSkipsTheOtherStoreAndCapturesFromTheEmptiedPit)
{
    const Cursor cursor = play("kalah", "turn=1 0.seed*13@s1 0.seed@n1", "s1");
    EXPECT_EQ(piecesOn(cursor, "north"), 0);
    EXPECT_EQ(piecesOn(cursor, "south"), 3);
    EXPECT_EQ(piecesOn(cursor, "s1") + piecesOn(cursor, "n6"), 0);
}

TEST(Ur, FourCoinsFallBinomiallyAndNoughtLosesTheTurn)
{
    const Cursor cursor = play("ur");
    std::vector<int> weights;
    for (const char* sum : {"0", "1", "2", "3", "4"})
        weights.push_back(cursor.weight(must(cursor.parse(sum))));
    EXPECT_THAT(weights, ElementsAre(1, 4, 6, 4, 1));
    EXPECT_THAT(legalMoves(play("ur", "", "roll:0")), ElementsAre("pass"));
}

TEST(Ur, ARosetteRollsAgainAndShelters)
{
    EXPECT_EQ(seatToMove(play("ur", "", "roll:4 e1-a1")), 1);
    const char* position = "turn=1 1.man@b2 2.man@c2,d2";
    EXPECT_EQ(ownerOf(play("ur", position, "roll:1 b2-c2"), "e3"), 2);
    EXPECT_THAT(legalMoves(play("ur", position, "roll:2")), ElementsAre("pass"));
}

TEST(Ur, BearsOffOnlyWithAnExactRoll)
{
    EXPECT_THAT(legalMoves(play("ur", "turn=1 1.man@g1 2.man@e3", "roll:2")), ElementsAre("pass"));
    EXPECT_EQ(resultOf(play("ur", "turn=1 1.man@g1 2.man@e3", "roll:1 g1-f1", {{"men", "1"}})), 1);
}

TEST(Quoridor, JumpsStraightOrElseAside)
{
    const std::string facing = "turn=1 1.pawn@e5 2.pawn@e6";
    EXPECT_THAT(legalMoves(play("quoridor", facing), "e5-"), ElementsAre("e5-d5", "e5-e4", "e5-e7", "e5-f5"));
    EXPECT_THAT(legalMoves(play("quoridor", facing + " 0.fence@e6:n,e6:ne,f6:n"), "e5-"),
                ElementsAre("e5-d5", "e5-d6", "e5-e4", "e5-f5", "e5-f6"));
}

TEST(Quoridor, FencesNeitherCrossNorShutIn)
{
    const Cursor cursor = play("quoridor", "turn=2 1.pawn@a1 2.pawn@e9", "a1:n,a1:ne,b1:n");
    EXPECT_THAT(refusal(cursor.parse("a1:e,a1:ne,a2:e")), EndsWith("Fences may not overlap or cross."));
    EXPECT_THAT(refusal(cursor.parse("b1:e,b1:ne,b2:e")), EndsWith("A fence may not shut a pawn off from its goal."));
}

TEST(Lasca, TakesOnlyTheTopPieceAlongAndFreesTheRest)
{
    const Cursor cursor = play("lasca", "turn=1 1.soldier@c3 1.soldier+2.soldier@d4 2.soldier@a7", "c3xe5");
    EXPECT_THAT(cursor.positionText(), HasSubstr(" 1.soldier@d4"));
    EXPECT_THAT(cursor.positionText(), HasSubstr(" 2.soldier+1.soldier@e5"));
}

TEST(Morris, AMillTakesFromAnotherMillOnlyIfItMust)
{
    const std::string men = "turn=1 supply.man=0,0 1.man@a1,d1,g4,b2 2.man@a7,d7,g7";
    EXPECT_THAT(legalMoves(play("nine-mens-morris", men + ",c3"), "g4-g1"), ElementsAre("g4-g1/-c3"));
    EXPECT_EQ(legalMoves(play("nine-mens-morris", men), "g4-g1").size(), 3U);
    EXPECT_EQ(resultOf(play("nine-mens-morris", men, "g4-g1/-a7")), 1);
}

TEST(Morris, ThreeMenFly)
{
    EXPECT_EQ(legalMoves(play("nine-mens-morris", "turn=1 supply.man=0,0 1.man@a1,d2,g4 2.man@a7,d7,c3"), "d2").size(),
              18U);
}

} // namespace
} // namespace tafla::test
