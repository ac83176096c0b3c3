// Polyforms, piles and sets of sites.
#include "board/Polyform.h"
#include "board/Position.h"
#include "board/Terrains.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using board::CellShape;
using board::Site;
using board::Turning;

int placements(const board::Terrain& terrain, const std::vector<std::string>& drawing,
               Turning turning = Turning::RotateAndFlip)
{
    return must(makePolyform(terrain, drawing, turning)).placementCount();
}

TEST(Polyform, LiesInEachOfItsOrientationsOnce)
{
    // Each of these fills the board's width and height, so it has one placement for each orientation.
    const board::Terrain three = boxOf(CellShape::Square, 3, 3);
    const std::vector<std::string> f{".XX", "XX.", ".X."};
    EXPECT_EQ(placements(three, f), 8);
    EXPECT_EQ(placements(three, f, Turning::Rotate), 4);
    EXPECT_EQ(placements(three, f, Turning::Fixed), 1);
    EXPECT_EQ(placements(three, {"XX.", ".X.", ".XX"}), 4);
    EXPECT_EQ(placements(three, {".X.", "XXX", ".X."}), 1);
}

TEST(Polyform, OfTwoCellsLiesOnceAcrossEachInnerEdgeOfAnyTiling)
{
    for (const CellShape shape : {CellShape::Square, CellShape::Hex, CellShape::Triangle}) {
        board::Terrain terrain = boxOf(shape, 5, 4);
        const int pairs = placements(terrain, {shape == CellShape::Triangle ? "^v" : "XX"});
        must(addBorders(terrain, board::Borders::Inner, board::Borders::None));
        EXPECT_EQ(pairs, terrain.sitesOf(board::SiteKind::Edge).size());
    }
}

TEST(Polyform, CanBeAFenceAlongEdges)
{
    board::Terrain terrain = boxOf(CellShape::Square, 9, 9);
    must(addBorders(terrain, board::Borders::Inner, board::Borders::Inner));
    EXPECT_EQ(placements(terrain, {"-+-"}), 128);
}

TEST(Polyform, IsRefusedIfItCannotBeLaid)
{
    const auto answer = [](CellShape shape, const char* row) {
        return refusal(makePolyform(boxOf(shape, 3, 3), {row}, Turning::Rotate));
    };
    EXPECT_EQ(answer(CellShape::Square, "XXXX"), "This form fits nowhere on the board.");
    EXPECT_EQ(answer(CellShape::Square, "..."), "A form covers 1 to 32 sites.");
    EXPECT_THAT(answer(CellShape::Triangle, "^^"), testing::StartsWith("Draw triangles with ^ and v"));
}

TEST(Pile, JoinsTheRunsAroundAPieceThatIsTakenOut)
{
    const board::Piece white{0, board::Seat(0)};
    const board::Piece black{0, board::Seat(1)};
    board::Pile pile(white, 2);
    pile.push(black);
    pile.push(white);
    EXPECT_EQ(pile.count(white), 3);
    EXPECT_TRUE(pile.remove(black));
    EXPECT_FALSE(pile.remove(black));
    EXPECT_EQ(pile, board::Pile(white, 3));
}

TEST(SiteSet, GoesThroughItsSitesInOrderUpToTheLast)
{
    board::SiteSet set;
    for (const Site site : {Site(board::SiteSet::capacity - 1), Site(64), Site(), Site(63), Site(0)})
        set.insert(site);
    std::vector<int> seen;
    for (const Site site : set - board::SiteSet(Site(0)))
        seen.push_back(site.index());
    EXPECT_THAT(seen, testing::ElementsAre(63, 64, 2047));
    EXPECT_EQ(set.size(), 4);
}

} // namespace
} // namespace tafla::test
