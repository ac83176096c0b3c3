#include "table/Tracker.h"

#include "table/Boards.h"
#include "table/Steadiness.h"

#include <gmock/gmock.h>

namespace tafla::table {
namespace {

using record::Occupant;
using testing::HasSubstr;
using Arrival = Tracker::Arrival;

/// A tracker with the match that it follows.
struct Following {
    explicit Following(std::string_view moves, const Occupant& second = Occupant::physical())
        : seats{Occupant::physical(), second}
    {
        test::must(cursor.playAll(moves));
        tracker.follow(cursor, seats, Arrival::Assumed);
    }

    /// The moves that it accepts.
    std::string see(std::string_view pieces)
    {
        const Verdict verdict = tracker.judge(test::glimpseOf(pieces));
        std::string moves;
        for (const rules::Move move : verdict.moves) {
            moves += cursor.text(move);
            cursor.play(move);
            tracker.follow(cursor, seats, Arrival::Move);
        }
        if (verdict.complaint)
            complaints.push_back(*verdict.complaint);
        return moves;
    }

    void enter(std::string_view move)
    {
        test::must(cursor.playAll(move));
        tracker.follow(cursor, seats, Arrival::Move);
    }

    void takeBack(int plies)
    {
        for (; plies > 0; --plies)
            cursor.undo();
        tracker.follow(cursor, seats, Arrival::Jump);
    }

    std::string asked() const { return Wording(cursor.game(), looks).remedy(tracker.owed()).text(); }

    std::vector<Occupant> seats;
    rules::Cursor cursor{test::frameGame()};
    LookMap looks{test::frameGame()->appearance()};
    Tracker tracker{test::frameGame(), looks};
    std::vector<Complaint> complaints;
};

TEST(Tracker, acceptsTheMoveThatFits)
{
    Following table("");
    EXPECT_EQ(table.see(""), "");
    EXPECT_EQ(table.see("d1=1"), "4");
    EXPECT_EQ(table.see("d1=1"), "");
    EXPECT_EQ(table.see("d1=1 d2=2"), "4");
    EXPECT_TRUE(table.complaints.empty());
}

TEST(Tracker, acceptsAReplyMadeBeforeTheBoardSettled)
{
    EXPECT_EQ(Following("").see("g1=1 a1=2"), "71");
    EXPECT_EQ(Following("4").see("d1=1 d2=2 d3=1"), "44");
}

TEST(Tracker, theRulesOutweighADoubtfulCell)
{
    Following table("4");
    EXPECT_EQ(table.see("d1=1?? f5=1? c1=2"), "3");
    EXPECT_TRUE(table.complaints.empty());
}

TEST(Tracker, asksRatherThanGuesses)
{
    Following table("");
    EXPECT_EQ(table.see("c1=1?"), "");
    ASSERT_EQ(table.complaints.size(), 1);
    EXPECT_EQ(table.complaints[0].kind, Complaint::Kind::Ambiguous);
    EXPECT_EQ(table.see("c1=1"), "3");
}

TEST(Tracker, verifiesTheComputersPiece)
{
    Following table("4", Occupant::computer("easy"));
    table.enter("3");
    table.see("d1=1");
    EXPECT_EQ(table.asked(), "Drop a piece for Yellow into column 3.");
    EXPECT_EQ(table.see("d1=1 c1=2"), "");
    EXPECT_EQ(table.asked(), "");

    table.enter("4 3");
    EXPECT_EQ(table.see("d1=1 c1=2 d2=1 c2=2 g1=1"), "7") << "placed and answered in one go";
    EXPECT_TRUE(table.complaints.empty());
}

TEST(Tracker, expectsNoPieceForASeatThatIsShown)
{
    Following table("4", {Occupant::Kind::Remote, "", Occupant::Delivery::Shown});
    table.enter("3");
    EXPECT_EQ(table.asked(), "");
    EXPECT_EQ(table.see("d1=1 c2=1"), "3");
}

TEST(Tracker, eachMistakeHasItsOwnSentenceOnceUntilItIsPutRight)
{
    using enum Complaint::Kind;
    const std::string rule = rules::Cursor(test::frameGame()).whyNot({.to = {test::cell("a4")}}).text();
    ASSERT_FALSE(rule.empty());
    const struct {
        const char* entered; // By hand, and not yet placed.
        std::string pieces;
        Complaint::Kind kind;
        const char* marked;
        std::string says;
    } cases[] = {
        {"", "d1=1 e1=2 a1=1 b1=1", TooMany, "a1 b1", "2 new pieces at once"},
        {"", "d1=1 e1=2 a1=1 b1=2", TooMany, "a1 b1", "2 new pieces at once"},
        {"", "d1=1 e1=2 a1=2", WrongColour, "a1", "the turn of Red, not Yellow"},
        {"", "d1=1 e1=2 a4=1", Illegal, "a4", rule},
        {"", "d1=1", Removed, "e1", "e1 has been removed"},
        {"", "a1=1 e1=2", Removed, "a1 d1", "Move the piece on a1 to d1"},
        {"", "d1=2 e1=2", WrongColour, "d1", "Yellow instead of Red"},
        {"", "d1=2 e1=1 a6=1", Mismatch, "a6 d1 e1", "does not match"},
        {"", "d1=1 e1=2 a1=1 a2=2 a3=1 a4=2", Mismatch, "a1 a2 a3 a4", "does not match"},
        {"1", "d1=1 e1=2 a1=1 b1=2", OutOfTurn, "b1", "not your turn"},
        {"1 3", "d1=1 e1=2 a1=1 b1=2", WrongPlace, "b1", "belongs in column 3, not column 2"},
        {"1 3", "d1=1 e1=2 a1=1 c1=1", WrongColour, "c1", "Red instead of Yellow"},
        {"1 3", "d1=1 e1=2 a1=1 g1=1", OutOfTurn, "g1", "into column 3"},
    };
    for (const auto& mistake : cases) {
        SCOPED_TRACE(mistake.pieces);
        Following table("4 5", Occupant::computer("easy"));
        table.enter(mistake.entered);
        EXPECT_EQ(table.see(mistake.pieces) + table.see(mistake.pieces), "");
        ASSERT_EQ(table.complaints.size(), 1);
        EXPECT_EQ(table.complaints[0].kind, mistake.kind);
        EXPECT_EQ(test::namesOf(table.complaints[0].sites), mistake.marked);
        EXPECT_THAT(table.complaints[0].reason.text(), HasSubstr(mistake.says));

        table.see(*mistake.entered ? "d1=1 e1=2 a1=1" : "d1=1 e1=2");
        EXPECT_FALSE(table.tracker.complaint());
    }
}

TEST(Tracker, takingAwayOneOfTwoPiecesPlaysTheOther)
{
    Following table("");
    table.see("a1=1 b1=1");
    EXPECT_EQ(table.see("b1=1"), "2");
    EXPECT_FALSE(table.tracker.complaint());
}

TEST(Tracker, aComplaintDoesNotFlickerWithTheReading)
{
    Following table("");
    for (const char* pieces : {"a4=1", "a4=1?", "a4=1", "a4=#", "a4=1"})
        table.see(pieces);
    EXPECT_EQ(table.complaints.size(), 1);
}

TEST(Tracker, aPieceThatWasTakenBackIsAskedForAndNotPlayedAgain)
{
    Following table("4 5 6");
    table.takeBack(2);
    EXPECT_EQ(table.see("d1=1 e1=2 f1=1"), "");
    EXPECT_EQ(table.asked(), "Take away the pieces on e1, f1.");
    EXPECT_EQ(table.see("d1=1 e1=2"), "");
    EXPECT_EQ(table.asked(), "Take away the piece on e1.");
    EXPECT_EQ(table.see(""), "") << "the frame had to be emptied";
    EXPECT_EQ(table.asked(), "Drop a piece for Red into column 4.");
    table.see("d1=1");
    EXPECT_EQ(table.see("d1=1 e1=2"), "5");
    EXPECT_TRUE(table.complaints.empty());
}

TEST(Tracker, aFinishedGameMayBeClearedAndTheNextAsksForTheRest)
{
    Following table("1212121");
    table.see("a1=1 b1=2");
    EXPECT_EQ(table.asked(), "");
    table.takeBack(7);
    EXPECT_EQ(table.see("a1=1 b1=2"), "");
    EXPECT_EQ(table.asked(), "Take away the pieces on a1, b1.");
    EXPECT_TRUE(table.complaints.empty());
}

TEST(Tracker, asksForCapturesAndFlipsAsHandsMakeThem)
{
    for (const auto& [id, before, move, wanted] : std::vector<std::array<std::string, 4>>{
             {"checkers", "11-15 22-18", "15x22", "Take away the piece on 18. Move the piece on 15 to 22."},
             {"chess", "e2e4 d7d5", "e4d5", "Take away the piece on d5. Move the piece on e4 to d5."},
             {"reversi", "", "f5", "Put a piece for Black on f5. Change the piece on e5 to Black."},
             {"gomoku", "", "a9 o1 b9 o2 c9 o3 d9 o4 f9 n1 g9 n2 h9 n3 i9",
              "Put pieces for Black on a9, b9, c9, d9, f9, g9 and 2 more."},
         }) {
        rules::Cursor cursor = test::must(rules::Cursor::open(test::must(rules::openGame(id)), "", before));
        const LookMap looks(cursor.game().appearance());
        const std::vector<Occupant> seats(2, Occupant::physical());
        Tracker tracker(cursor.sharedGame(), looks);
        tracker.follow(cursor, seats, Arrival::Assumed);
        test::must(cursor.playAll(move));
        tracker.follow(cursor, seats, Arrival::Move);
        EXPECT_THAT(Wording(cursor.game(), looks).remedy(tracker.owed()).text(), testing::StartsWith(wanted));
    }
}

/// How many more video frames it takes to come to rest; 0 if it never does.
int framesToRest(Steadiness& steadiness, std::string_view pieces)
{
    device::Reading reading = test::readingOf(pieces);
    reading.settled = false;
    for (int frame = 1; frame <= 100; ++frame) {
        if (steadiness.see(reading))
            return frame;
    }
    return 0;
}

TEST(Steadiness, waitsForReadingsToAgreeAndHandsToLeave)
{
    Steadiness steadiness;
    EXPECT_EQ(framesToRest(steadiness, "a1=1??"), Steadiness::readingsToAccept);
    EXPECT_EQ(framesToRest(steadiness, "a1=1?"), 1) << "flicker";
    EXPECT_EQ(framesToRest(steadiness, "a1=1? b1=2"), Steadiness::readingsToAccept);
    EXPECT_EQ(framesToRest(steadiness, "a1=1? b1=2 c3=#"), Steadiness::readingsToIgnoreCover);
    EXPECT_TRUE(steadiness.see(test::readingOf("g1=1"))) << "a photograph";
}

} // namespace
} // namespace tafla::table
