#include "match/Matches.h"

#include <gmock/gmock.h>

#include <set>

namespace tafla::match {
namespace {

using board::Seat;
using test::matchAfter;
using test::movesOf;

TEST(Match, knowsWhoMadeEachMoveAndWhoIsToMove)
{
    const Match match = matchAfter("445");
    EXPECT_EQ(movesOf(match), "445");
    EXPECT_EQ(match.moves()[1].seat, Seat(1));
    EXPECT_EQ(match.toMove(Occupant::Kind::Computer), board::SeatSet(Seat(1)));
    EXPECT_TRUE(match.toMove(Occupant::Kind::Physical).empty());
    EXPECT_TRUE(matchAfter("1212121").toMove(Occupant::Kind::Computer).empty());
}

TEST(Match, aRefusedListOfMovesPlaysNone)
{
    Match match = matchAfter("1");
    EXPECT_FALSE(match.playAll("2 3 99"));
    EXPECT_EQ(movesOf(match), "1");
}

TEST(Match, aTakeBackGoesToThePersonsTurn)
{
    EXPECT_EQ(matchAfter("").pliesToPersonsTurn(), 0);
    EXPECT_EQ(matchAfter("123").pliesToPersonsTurn(), 1);
    Match match = matchAfter("1234");
    match.takeBack(match.pliesToPersonsTurn());
    EXPECT_EQ(movesOf(match), "12");
    EXPECT_EQ(match.cursor().state(), matchAfter("12").cursor().state());
}

TEST(Match, aRollDependsOnlyOnTheSeedAndThePly)
{
    std::set<rules::Move> rolls;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Match match = matchAfter("12", seed);
        const rules::Move roll = match.roll();
        match.play(roll);
        match.takeBack(1);
        EXPECT_EQ(match.roll(), roll);
        rolls.insert(roll);
    }
    EXPECT_GT(rolls.size(), 3);
}

TEST(Match, needsAnOccupantForEachSeat)
{
    EXPECT_THAT(test::refusal(matchAfter("").setSeats({Occupant::screen()})), testing::HasSubstr("is 2, not 1"));
}

} // namespace
} // namespace tafla::match
