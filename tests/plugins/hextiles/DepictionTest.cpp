#include "hextiles/Depiction.h"

#include "rules/Load.h"
#include "support/Results.h"
#include "table/MatchScene.h"
#include "table/Table.h"

#include <gmock/gmock.h>

namespace tafla::hextiles {
namespace {

using device::Highlight;
using test::must;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

rules::GamePtr gameOn(const std::string& board)
{
    return must(rules::loadGame({"test", "test.tafla",
                                 "format = 1\nname = 'Test'\nseats = ['Red', 'Blue']\npieces.stone = {}\n"
                                 "moves = [{ place = 'stone' }]\nboard = { "
                                     + board + " }"}));
}

TEST(Island, everyEdgeJoinsTheSameTwoCornersSeenFromEitherTile)
{
    ASSERT_EQ(std::ssize(island().corners), cornerCount);
    std::set<int> edges;
    std::set<int> ids;
    for (const Island::Tile& tile : island().tiles) {
        ids.insert(tile.id);
        for (int side = 0; side < sideCount; ++side) {
            const Island::Edge edge = island().edges[tile.edges[side]];
            edges.insert(tile.edges[side]);
            EXPECT_THAT((std::array{edge.first, edge.last}),
                        UnorderedElementsAre(tile.corners[side], tile.corners[(side + 1) % sideCount]));
        }
    }
    EXPECT_EQ(std::ssize(edges), edgeCount);
    EXPECT_EQ(std::ssize(ids), tileCount);
}

TEST(Placement, takesAnyHexagonsThatFitAndNothingElse)
{
    const std::string hexagon = "shape = 'hex', outline = 'hexagon', edges = 'all', corners = 'all', ";
    for (const char* flat : {"false", "true"}) {
        const Placement full = must(Placement::of(gameOn(hexagon + "size = 3, flat_top = " + flat)->board()));
        EXPECT_TRUE(std::ranges::all_of(full.edges, &board::Site::exists)) << flat;
        EXPECT_TRUE(std::ranges::all_of(full.corners, &board::Site::exists)) << flat;
    }
    EXPECT_EQ(must(Placement::of(gameOn(hexagon + "size = 2")->board())).cells[9], board::Site(3));
    for (const std::string& board :
         {hexagon + "size = 4", std::string("shape = 'hex', columns = 6, rows = 1"), std::string("size = 3")})
        EXPECT_THAT(test::refusal(Placement::of(gameOn(board)->board())), testing::HasSubstr("does not fit")) << board;
}

TEST(Lamps, coloursThatAreNearTheSameLampStillGetOneEach)
{
    EXPECT_THAT(lampsFor({{40, 120, 50}}), ElementsAre(Green));
    EXPECT_THAT(lampsFor({{143, 196, 107}}), ElementsAre(Green));
    EXPECT_THAT(lampsFor({{250, 250, 250}, {140, 150, 175}}), ElementsAre(White, Blue));
    EXPECT_THAT(lampsFor(std::vector<board::Colour>(7, {200, 10, 10})), testing::Each(Red));
}

class Depicting : public testing::Test {
protected:
    void put(const char* site, const std::string& name, board::Seat owner)
    {
        const auto& kinds = game->appearance().pieces;
        const auto kind = std::ranges::find(kinds, name, &board::PieceStyle::name) - kinds.begin();
        at(site).pile = board::Pile({static_cast<std::uint8_t>(kind), owner});
    }

    device::SiteScene& at(const char* site) { return scene.sites.at(game->board().find(site).index()); }

    std::vector<int> lampsOf(int tile, bool otherPhase = false)
    {
        const Face face = depiction.of(scene, otherPhase).faces[tile];
        std::vector<int> lit;
        for (int lamp = 0; lamp < lampCount; ++lamp) {
            if (face[lamp] > 0)
                lit.push_back(lamp);
        }
        return lit;
    }

    int segmentsOn(int tile)
    {
        const Face face = depiction.of(scene, false).faces[tile];
        int mask = 0;
        for (int segment = 0; segment < 8; ++segment)
            mask |= face[8 + segment] > 0 ? 1 << segment : 0;
        return mask;
    }

    /// Those that differ from the bare board's.
    std::vector<int> litLeds(bool otherPhase = false)
    {
        const leds::Lights now = depiction.of(scene, otherPhase).lights;
        std::vector<int> lit;
        for (int led = 0; led < ledCount; ++led) {
            if (now[led] != bare[led])
                lit.push_back(led);
        }
        return lit;
    }

    rules::GamePtr game = must(rules::openGame("catan"));
    Placement placement = must(Placement::of(game->board()));
    Depiction depiction{table::Table(game).setup().appearance, placement};
    device::Scene scene = table::sceneOf(rules::Cursor(game).view());
    leds::Lights bare = depiction.of(scene, false).lights;
};

TEST_F(Depicting, eachLandHasTheLampAndEachNumberTheMaskThatTheTilesWereBuiltFor)
{
    const std::map<std::string, int> lamps{{"wood", 0}, {"brick", 2}, {"ore", 3}, {"wool", 5}, {"wheat", 6}};
    const std::map<std::string, int> masks{{"", 0},      {"2", 0xB3},  {"3", 0xB6}, {"4", 0xD4},
                                           {"5", 0xE6},  {"6", 0xEF},  {"8", 0xF7}, {"9", 0xFE},
                                           {"10", 0xF5}, {"11", 0xCF}, {"12", 0x63}};
    for (int tile = 0; tile < tileCount; ++tile) {
        const board::SiteStyle& paint = game->appearance().sites[tile];
        EXPECT_EQ(segmentsOn(tile), masks.at(paint.text));
        if (paint.text.empty()) {
            EXPECT_THAT(lampsOf(tile), ElementsAre(1, 4)) << "The desert, with the robber";
            continue;
        }
        const auto land = std::ranges::find_if(game->appearance().pieces, [&](const board::PieceStyle& kind) {
            return kind.looks.back().picture == paint.picture;
        });
        EXPECT_THAT(lampsOf(tile), ElementsAre(lamps.at(land->name))) << land->name;
    }
}

TEST_F(Depicting, theScenesNumberGoesBeforeThePaintedOne)
{
    at("c5").number = 7;
    EXPECT_EQ(segmentsOn(0), 0x34);
    at("c5").number = 40;
    EXPECT_EQ(segmentsOn(0), 0x80);
}

TEST_F(Depicting, aRoadLightsTheMiddleThreeLedsOfItsEdge)
{
    put("c3:e", "road", board::Seat(1));
    EXPECT_THAT(litLeds(), ElementsAre(65 * 7 + 2, 65 * 7 + 3, 65 * 7 + 4));
    const board::Colour light = depiction.of(scene, false).lights[65 * 7 + 3];
    EXPECT_GT(light.blue, light.red + light.green);
}

TEST_F(Depicting, aSettlementLightsTheNearestLedOfEachEdgeAndACityTheNearestTwo)
{
    // Edge 19 ends at the middle tile's top, and 20 begins there. 61 runs up from it.
    put("c3:n", "settlement", board::Seat(0));
    EXPECT_THAT(litLeds(), ElementsAre(19 * 7 + 6, 20 * 7, 61 * 7));
    put("c3:n", "city", board::Seat(0));
    EXPECT_THAT(litLeds(), ElementsAre(19 * 7 + 5, 19 * 7 + 6, 20 * 7, 20 * 7 + 1, 61 * 7, 61 * 7 + 1));
}

TEST_F(Depicting, aLegalPlaceGlowsIfItIsDarkAndBlinksIfItIsLit)
{
    at("c3:e").highlight = Highlight::Target;
    EXPECT_THAT(litLeds(), testing::SizeIs(3));
    EXPECT_EQ(depiction.of(scene, false), depiction.of(scene, true));

    put("c3:e", "road", board::Seat(0));
    EXPECT_NE(depiction.of(scene, false).lights, depiction.of(scene, true).lights);
    at("c5").highlight = Highlight::Target;
    EXPECT_THAT(lampsOf(0), testing::SizeIs(1));
    EXPECT_THAT(lampsOf(0, true), IsEmpty());
    at("c5").highlight = Highlight::Wrong;
    EXPECT_THAT(lampsOf(0), ElementsAre(Red));
}

} // namespace
} // namespace tafla::hextiles
