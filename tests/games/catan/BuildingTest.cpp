// The island, the set-up, and roads, settlements and cities.
#include "games/catan/Island.h"

#include <cmath>
#include <map>
#include <set>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// How often each colour with a text is painted, on sites of one kind.
std::map<std::string, int> paintOf(const rules::Game& game, board::SiteKind kind)
{
    std::map<std::string, int> counts;
    for (int index = 0; index < game.board().siteCount(); ++index) {
        const board::SiteStyle& style = game.appearance().sites[index];
        if (game.board()[board::Site(index)].kind == kind && style.colour) {
            ++counts[style.colour->text()];
            ++counts[style.text];
        }
    }
    return counts;
}

Sentences numbersOf(const rules::Game& game)
{
    Sentences numbers;
    for (int cell = 0; cell < game.board().cellCount(); ++cell)
        numbers.push_back(game.appearance().sites[cell].text);
    return numbers;
}

TEST(Map, theBeginnersIslandHasItsNumbersAndNineHarbours)
{
    const Island island;
    const rules::Game& game = island.cursor().game();
    EXPECT_THAT(numbersOf(game), ElementsAre("10", "2", "9", "12", "6", "4", "10", "9", "11", "", "3", "8", "8", "3",
                                             "4", "5", "5", "6", "11"));
    EXPECT_EQ(paintOf(game, board::SiteKind::Edge)["3:1"], 4);
    EXPECT_EQ(paintOf(game, board::SiteKind::Edge)["2:1"], 5);
}

TEST(Map, aShuffleKeepsEveryTileAndPartsTheSixesAndEights)
{
    const rules::GamePtr usual = must(rules::openGame("catan"));
    const board::Board& board = usual->board();
    std::set<Sentences> seen;
    for (int map = 1; map <= 40; ++map) {
        SCOPED_TRACE(map);
        const Island island({{"map", std::to_string(map)}});
        const rules::Game& game = island.cursor().game();
        EXPECT_EQ(paintOf(game, board::SiteKind::Cell), paintOf(*usual, board::SiteKind::Cell));
        EXPECT_EQ(paintOf(game, board::SiteKind::Edge), paintOf(*usual, board::SiteKind::Edge));
        const Sentences numbers = numbersOf(game);
        EXPECT_TRUE(seen.insert(numbers).second);
        EXPECT_EQ(numbers[island["robber"] - 1], "");
        std::vector<board::Point> best;
        for (int cell = 0; cell < board.cellCount(); ++cell) {
            if (numbers[cell] != "6" && numbers[cell] != "8")
                continue;
            const board::Point centre = board[board::Site(cell)].centre;
            for (const board::Point other : best)
                EXPECT_GT(std::hypot(centre.x - other.x, centre.y - other.y), 1.5 * board.pitch());
            best.push_back(centre);
        }
    }
}

TEST(SetUp, goesRoundTheTableAndBack)
{
    for (const auto& [players, order] : {std::pair{"3", "123321"}, {"4", "12344321"}}) {
        Island island({{"players", players}, {"map", "7"}});
        for (const char seat : std::string_view(order)) {
            for (const std::string_view piece : {"settlement/", "road/"}) {
                ASSERT_THAT(island.waitedFor(), ElementsAre(seat - '0'));
                ASSERT_EQ(legalMoves(island.cursor()), legalMoves(island.cursor(), piece));
                island.play(legalMoves(island.cursor()).front());
            }
        }
        EXPECT_THAT(island.waitedFor(), ElementsAre(Red));
        EXPECT_THAT(legalMoves(island.cursor()), ElementsAre("roll"));
    }
}

TEST(SetUp, onlyTheSecondSettlementYieldsAndEachRoadTouchesItsOwn)
{
    Island island(rules::Options{{"players", "3"}});
    const auto place = [&](int at, int towards) {
        island.play("settlement/" + island.corner(at) + " road/" + island.edge(at, towards));
    };
    place(23, 22);
    place(27, 28);
    place(53, 54);
    EXPECT_EQ(island.hand(Orange), "");
    island.play("settlement/" + island.corner(46));
    EXPECT_EQ(island.hand(Orange), "1wood+1wheat");
    EXPECT_THAT(island.whyNot("road/" + island.edge(53, 52)), HasSubstr("just placed"));
    EXPECT_EQ(island.cursor().moves().size(), 3U);
}

TEST(Building, eachPieceCostsItsCardsWhichGoBackToTheBank)
{
    Island island;
    island.lay(Red, {33, 34});
    EXPECT_THAT(island.whyNot("road/" + island.edge(34, 35)), HasSubstr("costs 1 wood and 1 brick"));
    EXPECT_THAT(island.whyNot("settlement/" + island.corner(34)), HasSubstr("costs 1 wood, 1 brick, 1 wool and 1"));
    EXPECT_THAT(island.whyNot("city/" + island.corner(34)), HasSubstr("costs 2 wheat and 3 ore"));
    EXPECT_THAT(island.whyNot("buy"), HasSubstr("costs 1 wool, 1 wheat and 1 ore"));
    island.give(Red, "2wood+2brick+2wool+4wheat+4ore");
    island.play("road/" + island.edge(34, 35));
    EXPECT_EQ(island.hand(Red), "1wood+1brick+2wool+4wheat+4ore");
    island.play("settlement/" + island.corner(34));
    EXPECT_EQ(island.hand(Red), "1wool+3wheat+4ore");
    EXPECT_EQ(island.score(Red), 1);
    island.play("city/" + island.corner(34));
    EXPECT_EQ(island.hand(Red), "1wool+1wheat+1ore");
    EXPECT_EQ(island.score(Red), 2);
    island.play("buy draw/knight");
    for (const std::string_view resource : resources)
        EXPECT_EQ(island["bank." + std::string(resource)], 19);
}

TEST(Building, aRefusedPlaceNamesItsRule)
{
    Island island;
    island.settle(Red, 34);
    island.settle(Blue, 37);
    island.lay(Red, {34, 35, 36});
    island.give(Red, "2wood+2brick+1wool+3wheat+3ore");
    EXPECT_THAT(island.whyNot("road/" + island.edge(34, 35)), HasSubstr("road here already"));
    EXPECT_THAT(island.whyNot("road/" + island.edge(53, 54)), HasSubstr("must join"));
    EXPECT_THAT(island.whyNot("settlement/" + island.corner(34)), HasSubstr("built here already"));
    EXPECT_THAT(island.whyNot("settlement/" + island.corner(35)), HasSubstr("two edges away"));
    EXPECT_THAT(island.whyNot("settlement/" + island.corner(36)), HasSubstr("two edges away"));
    EXPECT_THAT(island.whyNot("settlement/" + island.corner(54)), HasSubstr("touch one of your roads"));
    EXPECT_THAT(island.whyNot("city/" + island.corner(37)), HasSubstr("your own settlements"));
    island.buildCity(Red, 34);
    EXPECT_THAT(island.whyNot("city/" + island.corner(34)), HasSubstr("city already"));
    island.turnTo(Red, "roll");
    EXPECT_THAT(island.whyNot("road/" + island.edge(36, 46)), HasSubstr("Roll the dice first"));
    EXPECT_THAT(island.whyNot("2:roll"), HasSubstr("not your turn"));
}

TEST(Building, aRoadCannotGoOnPastARivalsSettlement)
{
    Island island;
    island.lay(Red, {34, 35});
    island.settle(Blue, 35);
    island.give(Red, "1wood+1brick");
    EXPECT_THAT(island.whyNot("road/" + island.edge(35, 36)), HasSubstr("cannot go on past"));
    EXPECT_EQ(legalMoves(island.cursor(), "road").size(), 2U);
}

TEST(Building, suppliesRunOutAndACityGivesItsSettlementBack)
{
    Island island;
    island.lay(Red, {12, 13, 14, 15, 16, 17, 18, 28, 27, 26, 25, 24, 23, 22, 21, 31});
    for (const int corner : {12, 14, 16, 18, 27})
        island.settle(Red, corner);
    island.give(Red, "1wood+1brick+1wool+3wheat+3ore");
    EXPECT_THAT(island.whyNot("road/" + island.edge(31, 32)), HasSubstr("All 15"));
    EXPECT_THAT(island.whyNot("settlement/" + island.corner(25)), HasSubstr("All 5"));
    for (const int corner : {12, 14, 16, 18})
        island.buildCity(Red, corner);
    EXPECT_THAT(island.whyNot("city/" + island.corner(27)), HasSubstr("All 4"));
    island.play("settlement/" + island.corner(25));
    EXPECT_EQ(island["stock.1.settlement"], 3);
}

TEST(LongestRoad, countsTheLongestWayThatUsesNoRoadTwice)
{
    struct Case {
        const char* name;
        std::vector<Corners> ways;
        Corners rivals;
        int length;
    };
    const Corners ring{34, 35, 36, 46, 45, 44, 34};
    const std::vector<Case> cases{
        {"rivals at both ends", {{31, 32, 33, 34, 35, 36, 37}}, {31, 37}, 6},
        {"ring", {ring}, {}, 6},
        {"ring with a rival on it", {ring}, {34}, 6},
        {"ring with a tail", {ring, {34, 33}}, {}, 7},
        {"ring with opposite tails", {ring, {34, 33}, {46, 47}}, {}, 7},
        {"two rings", {ring, {36, 37, 38, 48, 47, 46}}, {}, 11},
        {"fork", {{35, 34, 33, 32}, {35, 36, 37}, {35, 25, 26}}, {}, 5},
        {"two separate lines", {{31, 32, 33, 34, 35}, {52, 53, 54}}, {}, 4},
    };
    for (const Case& test : cases) {
        Island island;
        for (const int corner : test.rivals)
            island.settle(Blue, corner);
        for (const Corners& way : test.ways)
            island.buildRoad(Red, way);
        EXPECT_EQ(island["lengths.1"], test.length) << test.name;
        EXPECT_EQ(island.score(Red), test.length >= 5 ? 2 : 0) << test.name;
    }
}

TEST(LongestRoad, aRivalsSettlementCutsItAtOnceAndOnesOwnDoesNot)
{
    Island island;
    island.buildRoad(Red, {30, 31, 32, 33, 34, 35, 36, 37});
    island.lay(Blue, {23, 33});
    Island own = island;
    own.buildSettlement(Red, 33);
    EXPECT_EQ(own["lengths.1"], 7);
    EXPECT_EQ(own.score(Red), 3);

    island.buildSettlement(Blue, 33);
    EXPECT_EQ(island["lengths.1"], 4);
    EXPECT_EQ(island.score(Red), 0);
}

TEST(LongestRoad, onlyALongerOneTakesIt)
{
    Island island;
    island.buildRoad(Red, {31, 32, 33, 34, 35, 36});
    island.buildRoad(Blue, {51, 52, 53, 54, 55, 56});
    EXPECT_THAT(island.cursor().scores(), ElementsAre(2, 0, 0, 0));
    island.buildRoad(Blue, {56, 57});
    EXPECT_THAT(island.cursor().scores(), ElementsAre(0, 2, 0, 0));
}

TEST(LongestRoad, afterACutItGoesToNobodyUntilOneLeads)
{
    Island island;
    island.buildRoad(Red, {30, 31, 32, 33, 34, 35, 36, 37});
    island.buildRoad(Blue, {51, 52, 53, 54, 55, 56});
    island.buildRoad(Orange, {12, 13, 14, 15, 16, 17});
    island.lay(White, {23, 33});
    island.buildSettlement(White, 33);
    EXPECT_THAT(island.cursor().scores(), ElementsAre(0, 0, 0, 1));
    island.buildRoad(Orange, {17, 18});
    EXPECT_THAT(island.cursor().scores(), ElementsAre(0, 0, 2, 1));
}

TEST(LongestRoad, aHolderWhoIsCutDownToATieKeepsIt)
{
    Island island;
    island.buildRoad(Red, {30, 31, 32, 33, 34, 35, 36, 37});
    island.buildRoad(Blue, {51, 52, 53, 54, 55, 56});
    island.lay(White, {25, 35});
    island.buildSettlement(White, 35);
    EXPECT_THAT(island.cursor().scores(), ElementsAre(2, 0, 0, 1));
}

TEST(Winning, tenPointsReachedInAnothersTurnWinInOnesOwn)
{
    Island island;
    island.buildRoad(Red, {30, 31, 32, 33, 34, 35, 36, 37});
    island.buildRoad(Blue, {51, 52, 53, 54, 55, 56});
    for (const int corner : {51, 53, 55})
        island.settle(Blue, corner);
    island.give(Blue, "5victory_point");
    island.lay(White, {23, 33});
    island.buildSettlement(White, 33);
    island.play("end");
    EXPECT_FALSE(island.cursor().outcome().over);
    island.play("roll dice/1/1 end");
    EXPECT_EQ(island.cursor().outcome().winners.first().number(), Blue);
    EXPECT_EQ(island.score(Blue), 10);
}

} // namespace
} // namespace tafla::test
