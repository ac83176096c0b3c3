#include "table/Boards.h"
#include "table/OwnQuestions.h"
#include "table/Table.h"
#include "table/Tracker.h"

#include <gmock/gmock.h>

namespace tafla::table {
namespace {

using record::Occupant;
using test::must;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

/// A match, its tracker, and real pieces that an input senses perfectly.
struct Scenario {
    explicit Scenario(const char* id, const std::string& position = {}, const Occupant& second = Occupant::physical())
        : table(must(rules::openGame(id))),
          match(must(match::Match::start(table.game, {Occupant::physical(), second}, 1, position))),
          tracker(table.game, table.looks),
          piles(match.cursor().view().piles)
    {
        tracker.setRealDice(true);
        tracker.follow(match.cursor(), match.seats(), Tracker::Arrival::Assumed);
    }

    board::Pile& at(const char* site) { return piles[table.game->board().find(site).index()]; }
    void shift(const char* from, const char* to) { at(to) = std::exchange(at(from), {}); }

    /// Sets the pieces as these moves from the start leave them.
    void arrange(std::string_view moves)
    {
        piles = must(rules::Cursor::open(table.game, match.record().header.position, moves)).view().piles;
    }

    /// The record after the board has been at rest for so many readings.
    std::string see(int readings = 10)
    {
        Glimpse glimpse{std::vector<device::SiteReading>(piles.size()), true, readings};
        for (int cell = 0; cell < table.game->board().cellCount(); ++cell) {
            glimpse.sites[cell].likelihoods.resize(table.looks.infos().size());
            glimpse.sites[cell].likelihoods[table.looks.lookOf(piles[cell].top())] = 1;
            if (table.game->appearance().style == board::BoardStyle::Pits)
                glimpse.sites[cell].count = piles[cell].size();
        }
        return carryOut(tracker.judge(glimpse));
    }

    std::string carryOut(const Verdict& verdict)
    {
        choices = verdict.choices;
        if (verdict.undone > 0) {
            match.takeBack(verdict.undone);
            tracker.follow(match.cursor(), match.seats(), Tracker::Arrival::Move);
        }
        for (const rules::Move move : verdict.moves) {
            match.play(move);
            tracker.follow(match.cursor(), match.seats(), Tracker::Arrival::Move);
        }
        std::vector<std::string> texts;
        for (const match::Played& move : match.moves())
            texts.push_back(move.text);
        return base::joined(texts, " ");
    }

    void enter(const char* move) { carryOut({.moves = {must(match.cursor().parse(move))}}); }

    std::vector<std::string> answers() const
    {
        std::vector<std::string> texts;
        for (const Answer& answer : tracker.question().value_or(Question()).answers)
            texts.push_back(answer.text);
        return texts;
    }

    Table table;
    match::Match match;
    Tracker tracker;
    std::vector<board::Pile> piles;
    std::vector<std::string> choices;
};

const char* const mayCastle = "4k3/p7/8/8/8/8/8/4K2R w K - 0 1";
const char* const mayPromote = "8/1P5p/7k/8/8/8/8/4K3 w - - 0 1";

TEST(Following, castlingIsWaitedForWhicheverPieceGoesFirst)
{
    for (const bool rookFirst : {true, false}) {
        Scenario chess("chess", mayCastle);
        chess.shift(rookFirst ? "h1" : "e1", rookFirst ? "f1" : "g1");
        EXPECT_EQ(chess.see(), "");
        EXPECT_FALSE(chess.tracker.complaint());
        chess.shift(rookFirst ? "e1" : "h1", rookFirst ? "g1" : "f1");
        EXPECT_EQ(chess.see(), "e1g1");
    }
}

TEST(Following, aRooksMoveCountsInTheEndAndMayStillBecomeCastling)
{
    Scenario chess("chess", mayCastle, Occupant::computer("easy"));
    chess.shift("h1", "f1");
    EXPECT_EQ(chess.see(Tracker::readingsToGiveUpWaiting), "h1f1");
    chess.enter("a7a6");
    chess.shift("e1", "g1");
    EXPECT_EQ(chess.see(), "e1g1");
}

TEST(Following, aKingThatSlidesThroughItsNeighbourStillCastles)
{
    Scenario chess("chess", mayCastle);
    chess.shift("e1", "f1");
    chess.see();
    chess.arrange("e1g1");
    EXPECT_EQ(chess.see(), "e1g1");
}

TEST(Following, aCaptureMayPauseOnTheWay)
{
    Scenario checkers("checkers", "B:W14,23,32:B9");
    checkers.shift("9", "18");
    checkers.at("14") = {};
    EXPECT_EQ(checkers.see(), "");
    EXPECT_TRUE(checkers.tracker.isMidMove());
    checkers.arrange("9x18x27");
    EXPECT_EQ(checkers.see(), "9x18x27");
}

TEST(Following, threeQuickCapturesOnOneSquareAreAskedAboutIfTheirOrderIsUnknown)
{
    Scenario chess("chess", "3qk3/8/8/3p4/4P3/2N5/8/4K3 w - - 0 1");
    chess.arrange("e4d5 d8d5 c3d5");
    EXPECT_EQ(chess.see(), "");
    ASSERT_THAT(chess.answers(), UnorderedElementsAre("e4d5 d8d5 c3d5", "c3d5 d8d5 e4d5"));
    const std::string chosen = chess.answers()[1];
    EXPECT_EQ(chess.carryOut(chess.tracker.answer(1)), chosen);
}

TEST(Following, threeQuickCapturesInTheOnlyPossibleOrderAreAllRecorded)
{
    Scenario chess("chess", "3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1");
    chess.arrange("d2d5 d8d5 d1d5");
    EXPECT_EQ(chess.see(), "d2d5 d8d5 d1d5");
}

TEST(Following, aPieceThatIsCapturedAsSoonAsItHasMovedIsAccountedFor)
{
    Scenario checkers("checkers", "B:W18,32:B9,1");
    checkers.arrange("9-14 18x9");
    EXPECT_EQ(checkers.see(), "9-14 18x9");
}

TEST(Following, aPromotionIsAskedAbout)
{
    Scenario chess("chess", mayPromote);
    chess.shift("b7", "b8");
    EXPECT_EQ(chess.see(), "");
    ASSERT_THAT(chess.answers(), ElementsAre("b7b8q", "b7b8r", "b7b8b", "b7b8n"));
    EXPECT_EQ(chess.carryOut(chess.tracker.answer(3)), "b7b8n");
}

TEST(Following, aPromotionThatWasPlayedPastCanBeCorrected)
{
    Scenario chess("chess", mayPromote);
    chess.arrange("b7b8n h6h5");
    EXPECT_EQ(chess.see(), "b7b8q h6h5");
    const std::optional<Question> offer = offerCorrection(chess.match, 0, chess.choices);
    ASSERT_TRUE(offer);
    EXPECT_EQ(chess.carryOut({offer->answers.back().undone, offer->answers.back().moves}), "b7b8n h6h5");
}

TEST(Following, theMatchSaysWhatAPieceIs)
{
    Scenario chess("chess", "4k3/p7/8/8/8/8/8/2B1K3 w - - 0 1");
    chess.shift("c1", "c4");
    EXPECT_EQ(chess.see(), "") << "a bishop moves like no queen, however it looks";
    EXPECT_EQ(chess.tracker.complaint().value().kind, Complaint::Kind::Illegal);
}

TEST(Following, aMoveTakenBackAndReplacedBecomesTheMainLine)
{
    Scenario chess("chess");
    chess.arrange("e2e4");
    chess.see();
    chess.arrange("");
    EXPECT_EQ(chess.see(), "e2e4");
    EXPECT_EQ(chess.tracker.question().value().kind, Question::Kind::TakeBack);
    chess.arrange("d2d4");
    EXPECT_EQ(chess.see(), "d2d4");
    chess.arrange("");
    chess.see();
    EXPECT_EQ(chess.carryOut(chess.tracker.answer(0)), "");
}

TEST(Following, aPieceThatGoesOnIsAskedAboutSinceThatMayBeAnEarlyMove)
{
    Scenario chess("chess");
    chess.arrange("e2e3");
    chess.see();
    chess.shift("e3", "e4");
    EXPECT_EQ(chess.see(), "e2e3");
    EXPECT_THAT(chess.answers(), ElementsAre("e2e4"));
    chess.shift("a7", "a6");
    EXPECT_EQ(chess.see(), "e2e3 a7a6 e3e4");
}

TEST(Following, aPieceThatCouldNotHaveGoneOnSoHasReplacedTheLastMove)
{
    Scenario chess("chess");
    chess.arrange("g1f3");
    chess.see();
    chess.shift("f3", "h3");
    EXPECT_EQ(chess.see(), "g1h3");
}

TEST(Following, aHeapThatIsPutBackIsATakeBackAndNoMove)
{
    Scenario nim("nim");
    nim.see();
    nim.arrange("-3*4");
    EXPECT_EQ(nim.see(), "-3*4");
    nim.arrange("-1*2");
    EXPECT_EQ(nim.see(), "-1*2");
    nim.arrange("-1*3");
    nim.see();
    const std::string before = nim.see();
    nim.arrange("");
    EXPECT_EQ(nim.see(), before);
}

TEST(Following, aMoveMadeBeforeItsTurnCountsOnceItIsDue)
{
    Scenario chess("chess");
    chess.shift("e7", "e5");
    EXPECT_EQ(chess.see(), "");
    chess.shift("e2", "e4");
    EXPECT_EQ(chess.see(), "e2e4 e7e5");
}

TEST(Following, aStrayPieceIsComplainedAboutButHoldsUpNoPlainMove)
{
    Scenario chess("chess");
    chess.at("a4") = chess.at("a7");
    chess.shift("e2", "e4");
    EXPECT_EQ(chess.see(), "e2e4");
    chess.see();
    EXPECT_THAT(chess.tracker.complaint().value().sites, ElementsAre(chess.table.game->board().find("a4")));
}

TEST(Following, aMoveWaitsForTheConfirmButton)
{
    Scenario chess("chess");
    chess.tracker.setAcceptance(Acceptance::Confirmed);
    chess.arrange("e2e3");
    EXPECT_EQ(chess.see(), "");
    chess.arrange("e2e4");
    EXPECT_EQ(chess.see(), "");
    EXPECT_EQ(chess.tracker.question().value().kind, Question::Kind::Confirm);
    EXPECT_FALSE(chess.tracker.complaint());
    EXPECT_EQ(chess.carryOut(chess.tracker.answer(0)), "e2e4");
}

TEST(Following, aRollIsInferredFromTheMoveButALostOneIsAskedAbout)
{
    Scenario ur("ur");
    ur.at("b1").push(ur.at("e1").top());
    ur.see();
    ASSERT_EQ(ur.match.moves().size(), 2);
    EXPECT_EQ(ur.match.moves()[0].text, "roll:1+1+1+0");

    ur.at("d1").push(ur.at("e1").top());
    ur.see();
    EXPECT_EQ(ur.match.moves().size(), 2);
    EXPECT_EQ(ur.tracker.question().value().answers.at(0).moves.size(), 4);
}

TEST(Following, heapsAreFollowedByTheirCounts)
{
    Scenario nim("nim", {}, Occupant::computer("easy"));
    nim.see();
    nim.at("3") = board::Pile(nim.at("3").top(), 3);
    nim.see();
    EXPECT_EQ(nim.match.cursor().view().piles, nim.piles);

    const std::vector<rules::Move> moves = nim.match.cursor().moves();
    nim.carryOut({.moves = {moves.front()}});
    nim.see();
    EXPECT_THAT(Wording(*nim.table.game, nim.table.looks).remedy(nim.tracker.owed()).text(),
                testing::StartsWith("Take "));
    nim.piles = nim.match.cursor().view().piles;
    nim.see();
    EXPECT_TRUE(nim.tracker.owed().empty());
}

} // namespace
} // namespace tafla::table
