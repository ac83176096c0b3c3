// The geometry of boards: cells, neighbours, names, walls and borders.
#include "board/Terrains.h"

#include <gmock/gmock.h>

#include <ranges>
#include <set>

namespace tafla::test {
namespace {

using namespace board;
using testing::ElementsAre;
using testing::HasSubstr;
using enum CellShape;

std::set<std::string> neighbours(const Terrain& terrain, std::string_view name, Way::Kind kind = Way::Kind::Side)
{
    std::set<std::string> names;
    for (const Way& way : terrain.ways) {
        if (const Site next = way.next[siteOf(terrain, name).index()]; next.exists() && way.kind == kind)
            names.insert(terrain[next].name);
    }
    return names;
}

int sharedCorners(const SiteInfo& a, const SiteInfo& b)
{
    return static_cast<int>(std::ranges::count_if(a.outline, [&](Point corner) {
        return std::ranges::any_of(b.outline, [&](Point other) { return distance(corner, other) < 0.01; });
    }));
}

struct Outlined {
    const char* name;
    Plan plan;
    int cells;
};

// The counts are the figurate numbers: centred hexagonal, star, triangular and so on.
const std::vector<Outlined> outlines{
    {"Squares", {.columns = 7, .rows = 6}, 42},
    {"SquareDiamond", {.outline = Outline::Rhombus, .size = 4}, 25},
    {"SquarePyramid", {.outline = Outline::Triangle, .size = 4}, 16},
    {"HexRows", {.shape = Hex, .columns = 5, .rows = 4}, 20},
    {"HexColumns", {.shape = Hex, .flatTop = true, .columns = 5, .rows = 4}, 20},
    {"HexRhombus", {.shape = Hex, .outline = Outline::Rhombus, .columns = 6, .rows = 5}, 30},
    {"HexHexagon", {.shape = Hex, .outline = Outline::Hexagon, .flatTop = true, .size = 6}, 91},
    {"HexTriangle", {.shape = Hex, .outline = Outline::Triangle, .size = 6}, 21},
    {"HexStar", {.shape = Hex, .outline = Outline::Star, .size = 4}, 121},
    {"TriangleRows", {.shape = Triangle, .columns = 7, .rows = 3}, 21},
    {"TriangleRhombus", {.shape = Triangle, .outline = Outline::Rhombus, .columns = 4, .rows = 3}, 24},
    {"TriangleHexagon", {.shape = Triangle, .outline = Outline::Hexagon, .size = 3}, 54},
    {"TriangleTriangle", {.shape = Triangle, .outline = Outline::Triangle, .size = 5}, 25},
    {"TriangleStar", {.shape = Triangle, .outline = Outline::Star, .size = 2}, 48},
};

class AnyOutline : public testing::TestWithParam<Outlined> {};

TEST_P(AnyOutline, HasItsCellsEachUnderItsNameAndItsCentre)
{
    const Board board = must(layOut(GetParam().plan)).board();
    ASSERT_EQ(board.cellCount(), GetParam().cells);
    for (int index = 0; index < board.cellCount(); ++index) {
        EXPECT_EQ(board.find(board[Site(index)].name), Site(index));
        EXPECT_EQ(board.siteAt(board[Site(index)].centre), Site(index));
    }
    EXPECT_FALSE(board.siteAt(board.bounds().topLeft - Point{1, 1}).exists());
}

TEST_P(AnyOutline, StepsToExactlyTheCellsThatShareASideOrACorner)
{
    const Terrain terrain = must(layOut(GetParam().plan));
    for (const SiteInfo& cell : terrain.parts.sites) {
        std::map<int, std::set<std::string>> byCorners;
        for (const SiteInfo& other : terrain.parts.sites)
            byCorners[sharedCorners(cell, other)].insert(other.name);
        EXPECT_EQ(neighbours(terrain, cell.name), byCorners[2]) << cell.name;
        // A hexagon's diagonals run between two neighbours, to a cell that it does not touch.
        if (terrain.parts.shape != Hex) {
            EXPECT_EQ(neighbours(terrain, cell.name, Way::Kind::Corner), byCorners[1]) << cell.name;
        }
    }
}

TEST_P(AnyOutline, HasAsManyEdgesAndCornersAsEulerSays)
{
    Terrain terrain = must(layOut(GetParam().plan));
    must(addBorders(terrain, Borders::All, Borders::All));
    EXPECT_EQ(terrain.sitesOf(SiteKind::Corner).size() - terrain.sitesOf(SiteKind::Edge).size() + GetParam().cells, 1);
    const Board board = terrain.board();
    for (int index = 0; index < board.siteCount(); ++index) {
        EXPECT_EQ(board.find(board[Site(index)].name), Site(index)) << board[Site(index)].name;
        EXPECT_EQ(board.siteAt(board[Site(index)].centre), Site(index)) << board[Site(index)].name;
    }
}

INSTANTIATE_TEST_SUITE_P(Board, AnyOutline, testing::ValuesIn(outlines),
                         [](const auto& row) { return row.param.name; });

TEST(Names, RunFromTheBottomLeftUnlessThePlanSaysOtherwise)
{
    const auto firstAndLast = [](Naming naming, int columns) {
        const Terrain terrain = must(layOut({.columns = columns, .rows = 2, .naming = std::move(naming)}));
        return terrain.parts.sites.front().name + " " + terrain.parts.sites.back().name;
    };
    EXPECT_EQ(firstAndLast({}, 9), "a2 i1");
    EXPECT_EQ(firstAndLast({}, 28), "a2 ab1");
    EXPECT_EQ(firstAndLast({.rowsFromTop = true}, 9), "a1 i2");
    EXPECT_EQ(firstAndLast({.capitals = true, .skippedLetters = "i"}, 9), "A2 J1");
    EXPECT_EQ(firstAndLast({.numbered = true}, 9), "1 18");
}

TEST(Names, OfABorderComeFromAnyCellThatTouchesIt)
{
    Terrain terrain = boxOf(Square, 2, 2);
    must(addBorders(terrain, Borders::Inner, Borders::Inner));
    EXPECT_EQ(terrain.siteCount(), 9);
    EXPECT_EQ(terrain[siteOf(terrain, "A1:N")].name, "a2:s");
    EXPECT_EQ(terrain[siteOf(terrain, "b1:nw")].name, "a2:se");
    EXPECT_FALSE(siteOf(terrain, "a1:s").exists());
    EXPECT_FALSE(siteOf(terrain, "a2:s:n").exists());
}

TEST(Holes, KeepTheOtherCellsNamesAndLeadNowhere)
{
    const Terrain terrain = must(layOut({.columns = 3, .rows = 3, .holes = SiteSet(Site(4))}));
    EXPECT_THAT(neighbours(terrain, "b1"), ElementsAre("a1", "c1"));
    EXPECT_FALSE(terrain.parts.grid->at(1, 1).exists());
    EXPECT_EQ(terrain.parts.holes.size(), 1U);
}

TEST(Walls, BetweenCellsCutTheStepsThatCrossOrTouchThem)
{
    Terrain terrain = boxOf(Square, 3, 3);
    must(addWallBetween(terrain, siteOf(terrain, "b2"), siteOf(terrain, "c2")));
    EXPECT_THAT(neighbours(terrain, "b2"), ElementsAre("a2", "b1", "b3"));
    EXPECT_THAT(neighbours(terrain, "b2", Way::Kind::Corner), ElementsAre("a1", "a3"));
    EXPECT_THAT(neighbours(terrain, "c2"), ElementsAre("c1", "c3"));
    EXPECT_THAT(refusal(addWallBetween(terrain, Site(0), Site(4))), HasSubstr("share no side"));
}

TEST(Labels, StandAtTheEndsOfSlantingColumnsAndOfRows)
{
    for (const auto& [outline, lines] : {std::pair{Outline::Hexagon, 7}, {Outline::Triangle, 4}}) {
        const Terrain terrain = must(layOut({.shape = Hex, .outline = outline, .size = 4}));
        const Board board = terrain.board();
        EXPECT_EQ(std::ssize(terrain.labels), 2 * lines);
        for (const Label& label : terrain.labels) {
            EXPECT_FALSE(board.siteAt(label.at).exists()) << label.text;
            const auto nearest = std::ranges::min(std::views::iota(0, board.cellCount()), {}, [&](int cell) {
                return distance(board[Site(cell)].centre, label.at);
            });
            EXPECT_THAT(board[Site(nearest)].name, HasSubstr(label.text));
        }
    }
}

TEST(Walls, InsideACellMakeTwoCellsThatShareOutItsSides)
{
    Terrain terrain = boxOf(Square, 3, 3);
    EXPECT_THAT(refusal(addWallInside(terrain, Site(4), {0, 180})), HasSubstr("next to each other"));
    must(addWallInside(terrain, Site(4), {0, 90}));
    EXPECT_THAT(neighbours(terrain, "b2"), ElementsAre("a2", "b1"));
    EXPECT_THAT(neighbours(terrain, "b2b"), ElementsAre("b3", "c2"));
    EXPECT_THAT(neighbours(terrain, "c2"), ElementsAre("b2b", "c1", "c3"));
    EXPECT_THAT(refusal(addWallInside(terrain, Site(4), {180})), HasSubstr("already has a wall"));
}

TEST(Graph, LinesThatMeetAreDifferentWaysSoThatNoSlideTurnsTheCorner)
{
    Terrain terrain = must(layOut({.shape = Graph, .graphCells = {{"a", {0, 0}}, {"b", {1, 0}}, {"c", {1, 1}}}}));
    addLines(terrain, {{Site(0), Site(1)}, {Site(1), Site(2)}});
    EXPECT_THAT(neighbours(terrain, "b"), ElementsAre("a", "c"));
    EXPECT_EQ(terrain.board().direction("down")->next[1], Site(2));
    for (const Way& way : terrain.ways)
        EXPECT_FALSE(way.next[0] == Site(1) && way.next[1] == Site(2));
    EXPECT_THAT(refusal(layOut({.shape = Graph, .graphCells = {{"a"}, {"A"}}})), HasSubstr("Two cells are called"));
}

} // namespace
} // namespace tafla::test
