// Trade with the bank and between players.
#include "games/catan/Island.h"

namespace tafla::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Bank, asksFourOfAKindForACardThatItHas)
{
    Island island;
    island.give(Red, "4wood+3wool");
    island.give(Blue, "19ore");
    EXPECT_THAT(legalMoves(island.cursor(), "bank"),
                ElementsAre("bank/wood/brick", "bank/wood/wheat", "bank/wood/wool"));
    EXPECT_THAT(island.whyNot("bank/wool/wheat"), HasSubstr("4 wool"));
    EXPECT_THAT(island.whyNot("bank/wood/ore"), HasSubstr("no ore left"));
    EXPECT_THAT(island.whyNot("bank/wood/wood"), HasSubstr("different"));
    island.play("bank/wood/wheat");
    EXPECT_EQ(island.hand(Red), "3wool+1wheat");
    EXPECT_EQ(island["bank.wood"], 19);
}

TEST(Bank, asksLessOfWhoeverHasBuiltOnAHarbour)
{
    Island island;
    island.lay(Red, {12, 13, 14, 15, 16});
    island.buildSettlement(Red, 15); // Wheat, 2:1.
    island.give(Red, "3wood+2wheat");
    EXPECT_THAT(island.whyNot("bank/wood/ore"), HasSubstr("4 wood"));
    island.play("bank/wheat/ore");
    island.buildSettlement(Red, 13); // Anything, 3:1.
    island.give(Red, "2wheat");
    island.play("bank/wood/ore bank/wheat/ore");
    EXPECT_EQ(island.hand(Red), "3ore");
    island.turnTo(Blue);
    island.give(Blue, "3wheat");
    EXPECT_THAT(legalMoves(island.cursor(), "bank"), IsEmpty());
}

class Offer : public testing::Test {
protected:
    Offer()
    {
        island.give(Red, "2wood+1wool");
        island.give(Blue, "1ore");
        island.give(Orange, "1ore+1wheat");
    }

    Island island;
};

TEST_F(Offer, isNeverListedAndNeedsCardsOnBothSides)
{
    EXPECT_THAT(legalMoves(island.cursor()), ElementsAre("end"));
    EXPECT_THAT(island.whyNot("offer/none/1ore"), HasSubstr("at least one card"));
    EXPECT_THAT(island.whyNot("offer/1wood/none"), HasSubstr("at least one card"));
    EXPECT_THAT(island.whyNot("offer/2wood/1wood"), HasSubstr("both sides"));
    EXPECT_THAT(island.whyNot("offer/3wood/1ore"), HasSubstr("do not have"));
    EXPECT_THAT(island.whyNot("2:offer/1ore/1wood"), HasSubstr("not your turn"));
    island.turnTo(Red, "roll");
    EXPECT_THAT(island.whyNot("offer/1wood/1ore"), HasSubstr("Roll the dice first"));
}

TEST_F(Offer, everybodyAnswersAtOnceAndTheOffererPicksOne)
{
    island.play("offer/2wood/1ore");
    EXPECT_THAT(island.waitedFor(), ElementsAre(Blue, Orange, White));
    EXPECT_THAT(island.whyNot("4:accept"), HasSubstr("do not have"));
    EXPECT_THAT(island.whyNot("1:trade/2"), HasSubstr("who has accepted"));
    island.play("3:accept 4:decline 2:accept");
    EXPECT_THAT(legalMoves(island.cursor()), ElementsAre("trade/2", "trade/3", "withdraw"));
    island.play("trade/3");
    EXPECT_EQ(island.hand(Red), "1wool+1ore");
    EXPECT_EQ(island.hand(Blue), "1ore");
    EXPECT_EQ(island.hand(Orange), "2wood+1wheat");
}

TEST_F(Offer, theOffererNeedNotWaitForEveryAnswer)
{
    island.play("offer/2wood/1ore 2:accept");
    Island withdrawn = island;
    withdrawn.play("1:withdraw");
    EXPECT_EQ(withdrawn.hand(Red), "2wood+1wool");
    EXPECT_THAT(withdrawn.whyNot("3:accept"), HasSubstr("cannot be played"));
    EXPECT_THAT(withdrawn.waitedFor(), ElementsAre(Red));
    island.play("1:trade/2");
    EXPECT_EQ(island.hand(Blue), "2wood");
    EXPECT_THAT(island.waitedFor(), ElementsAre(Red));
}

TEST_F(Offer, aCounterOfferIsShownToAllAndTradesOnItsOwnTerms)
{
    island.play("offer/2wood/1ore 3:counter/1wheat/1wool 2:counter/1ore/3wood");
    EXPECT_THAT(inEnglish(island.panel(Spectator).notes), Contains("Orange would give 1 wheat for 1 wool."));
    EXPECT_THAT(island.whyNot("1:trade/2"), HasSubstr("do not have"));
    island.play("1:trade/3");
    EXPECT_EQ(island.hand(Red), "2wood+1wheat");
    EXPECT_EQ(island.hand(Orange), "1wool+1ore");
}

TEST_F(Offer, closesByItselfWhenAllDecline)
{
    island.play("offer/2wood/1ore 2:decline 3:decline decline");
    EXPECT_THAT(legalMoves(island.cursor()), ElementsAre("end"));
}

TEST_F(Offer, nothingElseCanBeDoneWhileItIsOpen)
{
    island.give(Red, "2wood+1knight");
    island.play("offer/2wood/1ore");
    for (const std::string_view move : {"1:end", "1:knight", "1:bank/wood/ore", "1:accept", "2:withdraw"})
        EXPECT_THAT(island.whyNot(move), HasSubstr("cannot be played")) << move;
}

} // namespace
} // namespace tafla::test
