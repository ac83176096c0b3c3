#include "Samples.h"
#include "record/Tags.h"
#include "record/Transcript.h"

namespace tafla::record {
namespace {

TEST(Pgn, readsMovesHoweverTheyAreSpelt)
{
    const std::pair<const char*, const char*> cases[] = {
        {"1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 *", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"},
        {"e2e4 e7-e5 Ng1-f3 1-0", "e4 e5 Nf3"},
        {"1. e4 a6 2. e5 d5 3. exd6ep cd 4. ♘f3 Sf6", "e4 a6 e5 d5 exd6 cxd6 Nf3 Nf6"},
        {"1. e4 1… e5 2. Qh5+- Nc6?! 3. Bc4 Nf6?? 4. Qf7", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"},
        {"1. e4 -- 2. d4", "e4 . d4"},
        {"[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. a8", "a8=Q+"},
        {"[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] 1. a8(R)+! Kg7", "a8=R+ Kg7"},
        {"[FEN \"4k3/8/8/8/1b6/5N2/3N4/4K3 w - - 0 1\"] 1. Nd4", "Nd4"},
        {"[FEN \"4k3/8/8/8/1b6/8/3N4/4K1N1 w - - 0 1\"] 1. Ngf3", "Nf3"},
        {"[FEN \"7k/8/8/8/Q7/8/8/Q2Q3K w - - 0 1\"] 1. Qa1d4", "Qa1d4+"},
        {"[FEN \"4r3/8/7k/8/8/8/4R3/4K3 w - - 0 1\"] 1. Re6", "Re6+"},
        {"1. e4 e5 1-0 White won on time.", "e4 e5"},
        {"1. e4 {a {nested} remark} e5(!?!!)", "e4 e5"},
        {"1. F5 D6 2. C3 *", "f5 d6 c3"},
    };
    for (const auto& [text, moves] : cases)
        EXPECT_EQ(mainLine(gameIn(text, ".pgn").record), moves) << text;
}

TEST(Pgn, keepsEveryCommentWithItsMove)
{
    const Record record =
        gameIn("{x} 1. e4 {a} {b [%clk 0:01:02.5] [%eval #-3] [%cal Re2e4]} e5 ({or} 1... c5 $2) *", ".pgn").record;
    const MoveTree& tree = record.tree;
    EXPECT_THAT(tree.notes(0).after, ElementsAre(Comment{"x"}));
    EXPECT_THAT(tree.notes(1).after, ElementsAre(Comment{"a"}, Comment{"b"}));
    EXPECT_EQ(tree.notes(1).clock, Duration(62'500));
    EXPECT_THAT(tree.notes(1).evaluation()->chances, ElementsAre(0, 1));
    EXPECT_THAT(tree.notes(1).drawings, ElementsAre(Drawing{Drawing::Shape::Arrow, "e2", "e4", Drawing::Colour::Red}));
    EXPECT_THAT(tree.notes(tree[1].children[1]).before, ElementsAre(Comment{"or"}));
    EXPECT_EQ(tree.notes(tree[1].children[1]).judgement(), Mark::mistake);
}

TEST(Pgn, aCommentsOwnWordsAreNoCommand)
{
    const Record record = through(gameIn("(;GM[3];W[egee]C[see [%clk 1:00:00\\] here])", ".sgf").record, Format::Pgn);
    EXPECT_THAT(record.tree.notes(1).after, ElementsAre(Comment{"see [ %clk 1:00:00] here"}));
}

TEST(Pgn, aResultCannotNameASeatThatIsNotThere)
{
    Record record;
    record.header.seats = {Occupant::screen()};
    record.setTag("Result", "0-1");
    EXPECT_FALSE(statedOutcome(record).over);
    record.setTag("Result", "1-0");
    EXPECT_TRUE(statedOutcome(record).over);
}

TEST(Pgn, writesTheExportForm)
{
    const Record record =
        gameIn("[Mood \"a \\\"b\\\"\"]\n[White \"Ann\"]\n1. e4! e5 (1...c5 {sharp [%foo 1]}) 2. Nf3 1-0", ".pgn")
            .record;
    EXPECT_EQ(must(writeRecord(record, Format::Pgn)),
              "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Ann\"]\n[Black \"?\"]\n"
              "[Result \"1-0\"]\n[Mood \"a \\\"b\\\"\"]\n\n1. e4 $1 e5 (1... c5 { [%foo 1] sharp }) 2. Nf3 1-0\n\n");
}

TEST(Pgn, writesAResultAsTheStandardSpellsIt)
{
    for (const auto& [read, written] : {std::pair{"½-½", "1/2-1/2"}, {"1/2", "1/2-1/2"}, {"0:1", "0-1"}}) {
        const Record record = gameIn(std::string("1. e4 ") + read, ".pgn").record;
        EXPECT_THAT(must(writeRecord(record, Format::Pgn)),
                    HasSubstr(std::string("[Result \"") + written + "\"]\n\n1. e4 " + written));
    }
}

TEST(Pgn, aCommentThatAnotherProgramJoinedToTheAnalysisStaysAPersons)
{
    Record record = gameIn("1. e4 $2 {[%tafla $2] Weak. [%tafla end] Not so!} *", ".pgn").record;
    record.tree.removeAnalysis();
    EXPECT_EQ(record.tree.notes(1), Notes{.after = {{"Not so!"}}});
}

TEST(Pgn, goesOnPastAnUnclaimedDraw)
{
    const Record record = gameIn("1. Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 *", ".pgn").record;
    Walker walker = must(Walker::open(record));
    must(walker.goTo(8));
    EXPECT_FALSE(walker.cursor().outcome().over);
    EXPECT_EQ(must(replay(through(record, Format::Match))).ply(), 9);
}

TEST(Pgn, findsTheGames)
{
    const std::pair<const char*, int> cases[] = {{"[Event \"a\"]\n\n[Site \"b\"]\n\n\n1. e4 *", 1},
                                                 {"[Event \"a\"]\n\n[Event \"b\"]\n", 2},
                                                 {"1. e4 * 1. d4 1-0\nNf3 *", 3},
                                                 {"My games\n\n[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4", 2},
                                                 {"1. e4 {\n[Event \"quoted\"]\n} *", 1}};
    for (const auto& [text, games] : cases)
        EXPECT_EQ(fileOf(text, ".pgn").size(), games) << text;
}

TEST(Pgn, aBrokenGameIsNamedAndTheRestOpen)
{
    const Collection file = fileOf(
        "[Event \"a\"]\n1. e4 e5\n2. Ke3 *\n\n[Event \"b\"]\n1. e4 {open\n\n[Event \"c\"]\n1. d4 {ok} *\n", ".pgn");
    ASSERT_EQ(file.size(), 3);
    EXPECT_THAT(refusal(file.read(0)), AllOf(HasSubstr("line 3"), HasSubstr("Game 1"), HasSubstr("Ke3")));
    EXPECT_THAT(refusal(file.read(1)), AllOf(HasSubstr("line 6"), HasSubstr("never closed")));
    EXPECT_EQ(mainLine(must(file.read(2))), "d4");
    EXPECT_EQ(file.summary(2).event, "c");
}

TEST(Pgn, refusesByCause)
{
    const std::pair<const char*, const char*> cases[] = {{"", "No game"},
                                                         {"1. e4 (1. d4 *", "never closed"},
                                                         {"1. e4 ) e5", "closes no"},
                                                         {"1. e4 (1. Ke2) *", "Ke2"},
                                                         {"[Variant \"Atomic\"] 1. e4", "Atomic"},
                                                         {"[FEN \"8/8\"] *", "rows"},
                                                         {"1. f5 d6 2. a1", "a1"}};
    for (const auto& [text, cause] : cases)
        EXPECT_THAT(refusalOf(text, ".pgn"), HasSubstr(cause)) << text;
}

TEST(Pdn, choosesTheRulesUnderWhichTheMovesAreLegal)
{
    EXPECT_EQ(gameIn("1. 11-15 22-18 *", ".pdn").record.header.game, "checkers");
    EXPECT_EQ(mainLine(gameIn("1. 32-28 17-21 2. 37-32 11-17 3. 41-37 07 - 11 4. 46-41 1- 7 2-0", ".pdn").record),
              "32-28 17-21 37-32 11-17 41-37 7-11 46-41 1-7");
    EXPECT_EQ(gameIn("[FEN \"W:W20:B1.\"] *\n[Event \"b\"] 1. 32-28 *", ".pdn").record.header.game,
              "international-draughts");
}

TEST(Pdn, aCaptureWhoseEndsFitTwoMovesNeedsItsRoute)
{
    const std::string start = "[GameType \"20\"]\n[FEN \"W:WK4:B13,20,32,37\"]\n";
    EXPECT_THAT(refusalOf(start + "1. 4x15 *", ".pdn"), HasSubstr("4x15"));
    EXPECT_THAT(must(writeRecord(gameIn(start + "1. 4x27x38x15(?) *", ".pdn").record, Format::Pdn)),
                HasSubstr("4x27x38x15 $2"));
}

TEST(Transcript, putsInThePassesAndLeavesThemOutAgain)
{
    const Replayed game = gameIn("D3c3b3 b2f5a3a1c1e3 40-24\n", ".txt");
    EXPECT_EQ(mainLine(game.record), "d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
    EXPECT_EQ(game.plies, 9);
    EXPECT_EQ(game.outcome.winners.first().number(), 1);
    EXPECT_EQ(must(writeRecord(game.record, Format::Transcript)), "d3c3b3b2f5a3a1c1e3\n");
    EXPECT_EQ(mainLine(gameIn("f5 d6 2. c3 d3\n3.c5\n", ".txt").record), "f5 d6 c3 d3 c5");
    EXPECT_THAT(refusalOf("f5d6 z9\n", ".txt"), HasSubstr("z9"));
}

TEST(Transcript, goesOnInAWrappedLineThatBeginsWithAnOpeningSquare)
{
    for (const char* text : {"f5d6c3\nd3c4f4\n", "f5\nd6\nc3\nd3\nc4\nf4\n", "f5 d6\nc3 d3\nc4 f4\n"})
        EXPECT_EQ(mainLine(gameIn(text, ".txt").record), "f5 d6 c3 d3 c4 f4") << text;
    for (const char* text : {"f5d6\nc4e3\n", "f5d6\nf5f6\n", "f5d6\nc4\n"})
        EXPECT_EQ(transcript::split(text, 9).size(), 2) << text;
}

} // namespace
} // namespace tafla::record
