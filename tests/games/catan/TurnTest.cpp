// The dice: what the land yields, and what a seven does.
#include "games/catan/Island.h"

namespace tafla::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Dice, all36FallsAreEquallyLikely)
{
    Island island;
    island.turnTo(Red, "roll");
    island.play("roll");
    ASSERT_TRUE(island.cursor().actors().chance);
    EXPECT_EQ(island.cursor().moves().size(), 36U);
    for (const rules::Move move : island.cursor().moves())
        EXPECT_EQ(island.cursor().weight(move), 1);
}

TEST(Yield, aSettlementGetsOneCardAndACityTwoAndEverybodyIsTold)
{
    Island island;
    island.settle(Red, 38);
    island.settle(Blue, 49);
    island.settle(Blue, 42);
    island.buildCity(Blue, 49);
    island.turnTo(White, "roll");
    island.play("roll");
    EXPECT_THAT(island.notices("dice/3/5", Spectator),
                ElementsAre("White rolls 8.", "Red gets 1 ore.", "Blue gets 1 wood, 2 ore."));
    island.play("dice/3/5");
    EXPECT_EQ(island.hand(Red), "1ore");
    EXPECT_EQ(island.hand(Blue), "1wood+2ore");
    EXPECT_EQ(island["bank.ore"], 16);
    EXPECT_THAT(island.cursor().view().dice, ElementsAre(3, 5));
}

TEST(Yield, theRobbersTileGivesNothing)
{
    Island island;
    island.settle(Blue, 49);
    island.settle(Blue, 42);
    island.roll(Red, 7);
    island.play("robber/e3");
    island.roll(Red, 8);
    EXPECT_EQ(island.hand(Blue), "1wood");
}

TEST(Yield, aShortBankPaysNoneOfSeveralClaimantsButStillPaysOtherResources)
{
    Island island;
    island.settle(Red, 38);
    island.settle(Blue, 49);
    island.settle(Blue, 42);
    island.buildCity(Blue, 49);
    island.give(White, "17ore");
    island.roll(Red, 8);
    EXPECT_EQ(island.hand(Red), "");
    EXPECT_EQ(island.hand(Blue), "1wood");
    EXPECT_EQ(island["bank.ore"], 2);
}

TEST(Yield, aShortBankGivesASoleClaimantWhatIsLeft)
{
    Island island;
    island.settle(Blue, 38);
    island.settle(Blue, 49);
    island.buildCity(Blue, 49);
    island.give(White, "17ore");
    island.roll(Red, 8);
    EXPECT_EQ(island.hand(Blue), "2ore");
    EXPECT_EQ(island["bank.ore"], 0);
}

TEST(Seven, thoseWithMoreThanSevenResourcesDiscardHalfInAnyOrder)
{
    Island island;
    island.give(Red, "7wood+3knight");
    island.give(Blue, "4brick+4wool");
    island.give(White, "6wheat+5ore");
    island.roll(Red, 7);
    EXPECT_THAT(island.waitedFor(), ElementsAre(Blue, White));
    EXPECT_THAT(island.panel(White).prompt.text(), HasSubstr("give up 5"));
    EXPECT_THAT(island.whyNot("4:discard/4ore"), HasSubstr("5 in all"));
    EXPECT_THAT(island.whyNot("4:discard/5wood"), HasSubstr("do not have"));
    EXPECT_THAT(island.whyNot("1:robber/e3"), HasSubstr("cannot be played"));

    Island reversed = island;
    island.play("2:discard/1brick+3wool 4:discard/5ore");
    reversed.play("4:discard/5ore 2:discard/1brick+3wool");
    EXPECT_EQ(island.cursor().state(), reversed.cursor().state());
    EXPECT_EQ(island.hand(Blue), "3brick+1wool");
    EXPECT_EQ(island["bank.ore"], 19);
    EXPECT_EQ(legalMoves(island.cursor(), "robber").size(), 18U);
}

TEST(Seven, theRobberMustMoveAndRobsOnlyANeighbourWithCards)
{
    Island island;
    island.settle(Red, 24);
    island.settle(Blue, 33);
    island.settle(Orange, 35);
    island.settle(White, 55);
    for (const Player player : {Red, Blue, Orange, White})
        island.give(player, "1wool");
    island.roll(Red, 7);
    EXPECT_THAT(island.whyNot("robber/c3"), HasSubstr("must move"));

    Island nobody = island;
    nobody.play("robber/e3");
    EXPECT_THAT(legalMoves(nobody.cursor()), ElementsAre("end"));

    island.play("robber/c4");
    EXPECT_THAT(legalMoves(island.cursor()), ElementsAre("rob/2", "rob/3"));
    EXPECT_THAT(island.whyNot("rob/1"), HasSubstr("yourself"));
    EXPECT_THAT(island.whyNot("rob/4"), HasSubstr("beside the robber"));
    island.set("hands.3.wool", 0);
    EXPECT_THAT(island.whyNot("rob/3"), HasSubstr("no resource cards"));
}

TEST(Seven, aStolenCardIsDrawnByChanceAndKnownOnlyToTheTwo)
{
    Island island;
    island.settle(Blue, 38);
    island.give(Blue, "3wool+1ore+1knight");
    island.roll(Red, 7);
    island.play("robber/e3");
    ASSERT_THAT(legalMoves(island.cursor()), ElementsAre("steal/ore", "steal/wool"));
    EXPECT_EQ(island.cursor().weight(must(island.cursor().parse("steal/wool"))), 3);
    for (const Player player : {Red, Blue}) {
        EXPECT_EQ(island.textFor("steal/ore", player), "steal/ore");
        EXPECT_THAT(island.notices("steal/ore", player), Contains("Red steals 1 ore from Blue."));
    }
    for (const Player player : {Orange, Spectator}) {
        EXPECT_EQ(island.textFor("steal/ore", player), "steal/?");
        EXPECT_THAT(island.notices("steal/ore", player), ElementsAre("Red steals a card from Blue."));
    }
    island.play("steal/ore");
    EXPECT_EQ(island.hand(Red), "1ore");
    EXPECT_EQ(island.hand(Blue), "3wool+1knight");
}

} // namespace
} // namespace tafla::test
