// Edits of a board: its shape, paint, holes, walls, tracks and points.
#include "Edits.h"
#include "base/Random.h"
#include "editor/board/GraphEdits.h"
#include "editor/board/Misfits.h"
#include "editor/board/Painting.h"
#include "editor/board/Reshaping.h"
#include "editor/board/SiteText.h"
#include "editor/board/Tracks.h"
#include "editor/board/WallEdits.h"

namespace tafla::editor {
namespace {

using board::CellShape;
using board::Site;
using board::SiteSet;
using test::must;
using testing::HasSubstr;

constexpr std::array everyKindOfBoard{
    "board = { size = 6 }",
    "board = { size = 6, holes = \"light\", names = \"numbers\" }",
    "board = { size = 5, names = \"winding\" }",
    "board = { size = 3, edges = \"all\", corners = \"inner\" }",
    "board = { size = 4, first_row = \"top\" }\nwalls = [{ inside = \"b2\", sides = \"up left\" }]",
    "board = { shape = \"hex\", size = 5 }",
    "board = { shape = \"hex\", outline = \"hexagon\", size = 3, flat_top = true }",
    "board = { shape = \"triangle\", outline = \"star\", size = 2 }",
    "nine-mens-morris"};

TEST(SiteText, saysSitesAsAPersonWould)
{
    const Edited game("board = { size = 8 }");
    for (const std::string text :
         {"nowhere", "all", "dark", "row(1, 2)", "column(3)", "row(1, 3) and dark", "edge(side)", "sites(a1..c2)",
          "sites(b2 e5)", "light or sites(a1)", "dark and not sites(a1)"})
        EXPECT_EQ(describeSites(*game.survey(), game.sites(text)), text);
    EXPECT_EQ(describeSites(*game.survey(), game.sites("row(8)"), {}, 0, true), "rank(-1)");
}

TEST(SiteText, keepsTheDesignersOwnWordsThroughManyClicks)
{
    const Edited game("board = { size = 8 }\nregions.goal = \"sites(a1 c3 e5 g7)\"");
    const std::string once = describeSites(*game.survey(), game.sites("goal or h1"), "goal");
    EXPECT_EQ(once, "goal or sites(h1)");
    EXPECT_EQ(describeSites(*game.survey(), game.sites("goal"), once), "goal");
}

TEST(SiteText, anySitesAndTracksReadBackOnEveryKindOfBoard)
{
    base::Random random(7);
    for (const char* source : everyKindOfBoard) {
        const std::shared_ptr<const Survey> survey = Edited(source).survey();
        const int count = survey->terrain().siteCount();
        for (std::uint32_t trial = 0; trial < 30; ++trial) {
            SiteSet sites;
            Track track(count);
            for (int index = 0; index < count; ++index) {
                sites.insert(random.below(30) < trial ? Site(index) : Site());
                const int next = random.below(4) == 0 ? static_cast<int>(random.below(count)) : (index + 1) % count;
                track[index] = random.below(30) < trial && next != index ? Site(next) : Site();
            }
            const std::string text = describeSites(*survey, sites, {}, 1, true);
            EXPECT_EQ(must(survey->sites(text, 1)), sites) << source << ": " << text;
            EXPECT_EQ(must(readTrack(*survey, trackText(survey->terrain(), track))), track) << source;
        }
    }
}

TEST(Painting, showsWhatWasLastPaintedOrErased)
{
    Edited game(
        "board = { size = 4 }\nregions.home = [\"a1\", \"d4\"]\n"
        "paint = [{ at = \"dark\", colour = \"#111111\" }, { at = \"home\", colour = \"#222222\", text = \"H\" }]");
    std::vector<board::SiteStyle> expected = game.document.game()->appearance().sites;
    base::Random random(3);
    for (int stroke = 0; stroke < 120; ++stroke) {
        const SiteSet cells =
            SiteSet(Site(static_cast<int>(random.below(16)))) | SiteSet(Site(static_cast<int>(random.below(16))));
        const std::string colour = std::array{"#111111", "#ff0000", "#00ff00", ""}[random.below(4)];
        colour.empty() ? game.apply(unpaintCells, cells, "colour") : game.apply(paintCells, cells, "colour", colour);
        for (const Site cell : cells)
            expected[cell.index()].colour = board::Colour::parse(colour);
        const std::vector<board::SiteStyle>& shown = game.start().game().appearance().sites;
        for (int cell = 0; cell < 16; ++cell) {
            ASSERT_EQ(shown[cell].colour, expected[cell].colour) << game.document.text();
            ASSERT_EQ(shown[cell].text, expected[cell].text) << game.document.text();
        }
    }
    EXPECT_LE(game.document.file()["paint"].items.size(), 8U) << game.document.text();
}

TEST(Reshaping, aSizeFromAnOptionChangesItsDefault)
{
    Edited game("breakthrough");
    game.apply(resizeBoard, "columns", 20);
    EXPECT_EQ(game.at("board.size"), "size");
    EXPECT_EQ(game.at("options.size.default"), "20");
    EXPECT_EQ(game.start().game().board().cellCount(), 400);
    EXPECT_THAT(test::refusal(game.attempt(resizeBoard, "rows", 33)), HasSubstr("1,024"));
}

TEST(Reshaping, everyShapeAndOutlineKeepsTheRules)
{
    Edited game("board = { size = 6 }\npieces.stone.start = \"rank(1)\"");
    for (const CellShape shape : {CellShape::Hex, CellShape::Graph, CellShape::Triangle, CellShape::Square}) {
        game.apply(setCellShape, shape);
        EXPECT_EQ(game.start().game().board().shape(), shape);
        for (int outline = 0; outline < 5 && shape != CellShape::Graph; ++outline) {
            const bool possible = shape != CellShape::Square || (outline != 1 && outline != 4);
            EXPECT_EQ(game.attempt(setOutline, static_cast<board::Outline>(outline)).has_value(), possible);
            EXPECT_THAT(game.start().game().board().cellCount(), testing::AllOf(testing::Gt(15), testing::Lt(80)));
        }
        EXPECT_EQ(game.at("pieces.stone.start"), "rank(1)");
    }
}

TEST(Reshaping, listsWhatNoLongerFitsAndStrikesItOut)
{
    Edited game("board = { size = 8, holes = \"sites(b2 g7)\" }\nwalls = [{ between = \"a1 a2, h1 h2\" }]\n"
                "directions.road = \"track(a1..h1)\"\nregions.goal = \"row(8)\"\npositions.p = \"1.stone@a1,h8\"\n"
                "pieces.stone.start = [\"sites(a3..h3)\", \"h8\"]");
    const std::shared_ptr<const Survey> earlier = game.survey();
    game.apply(resizeBoard, "size", 5);
    std::string listed;
    for (const Finding& misfit :
         misfitsOf(game.document.file(), game.document.findings(), *game.survey(), {}, *earlier))
        listed += misfit.path.text() + ": " + misfit.problem.message.text() + "\n";
    for (const char* part :
         {"holes", "walls.0", "pieces.stone.start", "goal.0: The board has no row(8)", "positions.p"})
        EXPECT_THAT(listed, HasSubstr(part));

    game.apply([&](Patch& patch, const Survey& survey) { dropMisfits(patch, *earlier, survey); });
    EXPECT_EQ(game.start().positionText(), "turn=1 1.stone@a3,b3,c3,d3,e3");
    EXPECT_EQ(game.at("directions.road"), "track(a1..e1)");
    EXPECT_EQ(game.at("walls.0.between"), "a1 a2");
    EXPECT_EQ(game.at("board.holes"), "sites(b2)");
}

TEST(Reshaping, rulesFollowTheirCellsThroughNewNamesAndHoles)
{
    Edited game(
        "board = { size = 3 }\ndirections.up_it = \"track(a1 c2)\"\npieces.stone.start = [\"b1\", \"sites(a3..c3)\"]");
    game.apply(setCellNames, "winding");
    EXPECT_EQ(game.at("directions.up_it"), "track(1 4)");
    EXPECT_EQ(game.at("pieces.stone.start"), "sites(2)|sites(7..9)");
    game.apply(setHoles, must(game.survey()->whole().sites("b1")), true);
    EXPECT_EQ(game.at("directions.up_it"), "track(1 3)");
    EXPECT_EQ(game.start().positionText(), "turn=1 2.stone@6,7,8");
    game.apply(setHoles, must(game.survey()->whole().sites("b1")), false);
    EXPECT_EQ(game.at("board.holes"), "");
    EXPECT_EQ(game.at("directions.up_it"), "track(1 4)");
    EXPECT_THAT(test::refusal(game.attempt(setHoles, game.sites("all"), true)), HasSubstr("at least one cell"));
}

TEST(Walls, goUpAndComeDownOnEveryTiling)
{
    for (const std::string shape : {"square", "hex", "triangle"}) {
        Edited game("board = { size = 4, shape = \"" + shape + "\" }");
        const board::Point point = game.centre("b2") * 0.7 + game.centre("c2") * 0.3;
        game.apply(setWall, *sideNear(*game.survey(), point), true);
        EXPECT_EQ(game.at("walls.0.between"), "b2 c2");
        game.apply(divideCell, *divisionNear(*game.survey(), point, 1));
        EXPECT_EQ(game.start().game().board().siteAt(point), game.site("b2b")) << shape;
        game.apply(uniteCell, game.site("b2"));
        game.apply(setWall, *sideNear(*game.survey(), point), false);
        EXPECT_FALSE(game.document.file()["walls"]);
    }
}

TEST(Tracks, aLadderCarriesThePieceThatLandsOnIt)
{
    Edited game("board = { size = 3, names = \"winding\" }");
    EXPECT_EQ(trackText(game.survey()->terrain(), windingTrack(game.survey()->terrain())), "track(1..9)");
    game.apply([&](Patch& patch, const Survey& survey) {
        changeTrack(patch, survey, "ladders", {},
                    [&](Track& track) { track[game.site("2").index()] = game.site("9"); });
        drawTrack(patch, "ladders", "ladder", "brown");
        setCarrying(patch, "ladders", true);
    });
    EXPECT_EQ(must(rules::Cursor::open(game.document.game(), "", "2 3")).positionText(),
              "turn=1 played=2 1.stone@9 2.stone@3");
    EXPECT_EQ(game.document.game()->appearance().decorations.size(), 1U);
    game.apply([](Patch& patch, const Survey&) { removeTrack(patch, "ladders"); });
    EXPECT_THAT(game.document.text(), testing::Not(HasSubstr("ladder")));
}

TEST(Graphs, linesGoOnWhereTheyAreStraightAndBreakWhereAPointGoes)
{
    Edited game("board = { shape = \"graph\", cells = { a = [0, 0], b = [1, 0], c = [2, 0], d = [3, 0] } }\n"
                "pieces.stone.start = [\"c\", \"a\"]");
    game.apply(addPoint, board::Point{90, 45});
    for (const std::string pair : {"ab", "dc", "cb", "ba"})
        game.apply(joinPoints, game.site(pair.substr(0, 1)), game.site(pair.substr(1)));
    game.apply(joinPoints, game.site("d"), game.site("p1"));
    EXPECT_THAT(game.at("board.lines"), testing::AnyOf("a b c d|d p1", "d c b a|d p1"));
    game.apply(removePoints, SiteSet(game.site("c")));
    game.apply(separatePoints, game.site("p1"), game.site("d"));
    EXPECT_THAT(game.at("board.lines"), testing::AnyOf("a b", "b a"));
    EXPECT_EQ(game.at("board.cells.p1"), "3|1.5");
    EXPECT_EQ(game.start().positionText(), "turn=1 2.stone@a");
}

} // namespace
} // namespace tafla::editor
