// Development cards and the largest army.
#include "games/catan/Island.h"

#include <map>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view onceRound = "end roll dice/1/1 end roll dice/1/1 end roll dice/1/1 end";

TEST(Cards, theDeckHas25AndRunsOut)
{
    Island island;
    island.give(Red, "2wool+2wheat+2ore");
    Island drawing = island;
    drawing.play("buy");
    std::map<std::string, int> deck;
    for (const rules::Move move : drawing.cursor().moves())
        deck[drawing.cursor().text(move)] = drawing.cursor().weight(move);
    EXPECT_EQ(deck, (std::map<std::string, int>{{"draw/knight", 14},
                                                {"draw/monopoly", 2},
                                                {"draw/road_building", 2},
                                                {"draw/victory_point", 5},
                                                {"draw/year_of_plenty", 2}}));
    island.give(Blue, "13knight+2monopoly+2road_building+5victory_point+2year_of_plenty");
    island.play("buy draw/knight");
    EXPECT_THAT(island.whyNot("buy"), HasSubstr("no development cards left"));
}

TEST(Cards, aNewCardWaitsATurnAndCanThenBePlayedBeforeRolling)
{
    Island island;
    island.give(Red, "1wool+1wheat+1ore");
    island.play("buy draw/knight");
    EXPECT_THAT(island.whyNot("knight"), HasSubstr("in which it was bought"));
    island.play(onceRound);
    island.play("knight robber/e3");
    EXPECT_THAT(legalMoves(island.cursor()), ElementsAre("roll"));
}

TEST(Cards, oneOlderCardMayBePlayedInATurn)
{
    Island island;
    island.give(Red, "1wool+1wheat+1ore+1knight+1monopoly");
    island.play("buy draw/knight knight robber/e3");
    EXPECT_THAT(island.whyNot("monopoly/ore"), HasSubstr("only one"));
    island.play(onceRound);
    island.play("monopoly/ore roll dice/1/1");
    EXPECT_THAT(island.whyNot("knight"), HasSubstr("only one"));
    island.play("end");
    EXPECT_THAT(island.whyNot("1:knight"), HasSubstr("not your turn"));
}

TEST(Cards, aVictoryPointIsSecretUntilItWinsInTheTurnOfItsPurchase)
{
    Island island;
    for (const int corner : {12, 14, 16, 18, 27})
        island.settle(Red, corner);
    island.give(Red, "2wool+2wheat+2ore+3victory_point");
    island.play("buy");
    EXPECT_EQ(island.textFor("draw/victory_point", Blue), "draw/?");
    EXPECT_EQ(island.notices("draw/victory_point", Blue), island.notices("draw/knight", Blue));
    island.play("draw/victory_point");
    EXPECT_EQ(island.score(Red), 5);
    EXPECT_THAT(inEnglish(island.panel(Red).notes), testing::Contains(HasSubstr("9 points")));
    EXPECT_FALSE(island.cursor().outcome().over);
    island.play("buy draw/victory_point");
    EXPECT_EQ(island.cursor().outcome().winners.first().number(), Red);
    EXPECT_EQ(island.score(Red), 10);
}

TEST(Cards, aKnightRobsButNobodyDiscards)
{
    Island island;
    island.settle(Blue, 38);
    island.give(Blue, "9wool");
    island.give(Red, "1knight");
    island.play("knight robber/e3 steal/wool");
    EXPECT_EQ(island.hand(Red), "1wool");
    EXPECT_EQ(island.hand(Blue), "8wool");
}

TEST(Cards, theLargestArmyNeedsThreeKnightsAndOnlyALargerOneTakesIt)
{
    Island island;
    const auto playKnights = [&](Player player, int count) {
        for (; count > 0; --count) {
            island.turnTo(player);
            island.give(player, "1knight");
            island.play("knight");
            island.play(legalMoves(island.cursor()).front() + " end");
        }
        return island.cursor().scores();
    };
    EXPECT_THAT(playKnights(Red, 2), ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(playKnights(Red, 1), ElementsAre(2, 0, 0, 0));
    EXPECT_THAT(playKnights(Blue, 3), ElementsAre(2, 0, 0, 0));
    EXPECT_THAT(playKnights(Blue, 1), ElementsAre(0, 2, 0, 0));
}

TEST(Cards, roadBuildingGivesTwoRoadsOrAsManyAsAreLeft)
{
    Island island;
    island.give(Red, "1road_building+1wood+1brick");
    EXPECT_THAT(island.whyNot("road_building"), HasSubstr("cannot build a road"));
    island.settle(Red, 34);
    Island lastRoad = island;
    island.play("road_building road/" + island.edge(34, 35) + " road/" + island.edge(35, 36));
    EXPECT_EQ(island.hand(Red), "1wood+1brick");
    EXPECT_THAT(legalMoves(island.cursor(), "end"), ElementsAre("end"));

    lastRoad.set("stock.1.road", 1);
    lastRoad.play("road_building road/" + island.edge(34, 35));
    EXPECT_THAT(legalMoves(lastRoad.cursor()), ElementsAre("end"));
}

TEST(Cards, roadBuildingEndsWhenThereIsNoRoomForASecondRoad)
{
    Island island;
    island.settle(Red, 12);
    island.lay(Blue, {12, 22});
    island.lay(Blue, {13, 14});
    island.give(Red, "1road_building");
    island.play("road_building road/" + island.edge(12, 13));
    EXPECT_THAT(legalMoves(island.cursor()), ElementsAre("end"));
}

TEST(Cards, yearOfPlentyTakesTwoThatTheBankHas)
{
    Island island;
    island.give(Blue, "18ore");
    island.give(Red, "1year_of_plenty");
    EXPECT_EQ(legalMoves(island.cursor(), "year_of_plenty").size(), 14U);
    EXPECT_THAT(island.whyNot("year_of_plenty/2ore"), HasSubstr("bank does not have"));
    EXPECT_THAT(island.whyNot("year_of_plenty/1ore"), HasSubstr("2 in all"));
    island.play("year_of_plenty/1wood+1ore");
    EXPECT_EQ(island.hand(Red), "1wood+1ore");
    EXPECT_EQ(island["bank.ore"], 0);
}

TEST(Cards, monopolyTakesOneResourceFromEverybody)
{
    Island island;
    island.give(Red, "1wheat+1monopoly");
    island.give(Blue, "3wheat+1ore");
    island.give(White, "2wheat");
    island.play("monopoly/wheat");
    EXPECT_EQ(island.hand(Red), "6wheat");
    EXPECT_EQ(island.hand(Blue), "1ore");
    EXPECT_EQ(island.hand(White), "");
}

} // namespace
} // namespace tafla::test
