// Shaping and painting boards, and whole games that are made that way.
#include "design/CanvasTest.h"
#include "editor/board/Painting.h"
#include "editor/board/SiteText.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "rules/Perft.h"
#include "support/Results.h"

#include <QSpinBox>
#include <QTest>
#include <QUndoStack>

namespace tafla::gui::design {
namespace {

using test::must;
using testing::HasSubstr;
using testing::StartsWith;

class BoardTest : public CanvasTest {
protected:
    void begin(const QString& game)
    {
        startFrom(game);
        showTab("Board");
    }

    void draw(const std::vector<board::Point>& points, Qt::MouseButton button = Qt::LeftButton)
    {
        stroke("boardCanvas", points, button);
    }

    void importPicture(const QString& button, const QString& field, int width, int height)
    {
        press(button);
        chooseFile(pictureFile(width, height));
        waitUntil("the picture", [&] { return !written(field).empty(); });
        comeBack();
    }

    QColor colourAt(board::Point point)
    {
        auto& canvas = the<BoardCanvas>("boardCanvas");
        return canvas.grab().toImage().pixelColor(canvas.toWidget(point).toPoint());
    }
};

TEST_F(BoardTest, hexagonsArePaintedInThreeColoursOfWhichNoneTouchesItself)
{
    for (const std::string flatTop : {"false", "true"}) {
        const std::string text = "format = 1\nname = 'Comb'\nseats = ['Red', 'Blue']\npieces.stone = {}\n"
                                 "moves = [{ place = 'stone' }]\n"
                                 "board = { shape = 'hex', outline = 'hexagon', size = 4, flat_top = "
                                 + flatTop + " }\n";
        editor::Document comb(text);
        const editor::Survey survey(comb.file(), *comb.sketch());
        board::SiteSet painted;
        for (const char* colour : {"red", "green", "blue"}) {
            const board::SiteSet third = editor::patternCells(comb.file(), survey);
            const std::string cells = '(' + editor::describeSites(survey, third) + ')';
            const std::string beside = " and next_to(side, " + cells + ')';
            EXPECT_TRUE(must(survey.sites(cells + beside)).empty()) << cells;
            must(comb.edit({},
                           [&](editor::Patch& patch) { editor::paintCells(patch, survey, third, "colour", colour); }));
            painted |= third;
        }
        EXPECT_EQ(painted.size(), 37);
    }
}

TEST_F(BoardTest, checkersIsWidenedTo16By16)
{
    begin("Checkers");
    type("length:columns", "16");
    type("length:rows", "16");
    showTab("Pieces");
    stroke("piecesCanvas", {at("25"), at("56")}, Qt::LeftButton, Qt::ShiftModifier);
    stroke("piecesCanvas", {at("33"), at("48")}, Qt::LeftButton, Qt::ShiftModifier);

    EXPECT_EQ(written("board.size"), "16");
    EXPECT_EQ(written("pieces.man.start"), "rank(1, 7)");
    EXPECT_THAT(document().text(), HasSubstr("holes = \"light\" # Play is on the dark squares only."));
    const rules::Cursor bundled(must(rules::openGame("checkers-16")));
    EXPECT_EQ(rules::Cursor(game()).positionText(), bundled.positionText());
    EXPECT_EQ(rules::perft(rules::Cursor(game()), 4, 1), rules::perft(bundled, 4, 1));
}

TEST_F(BoardTest, aHexGameGetsAWallAndAPicturePiece)
{
    begin("Blank board");
    pick("cellShape", "Hexagons");
    pick("outline", "Hexagon");
    type("length:size", "3");
    press("tool:wall");
    draw({at("c3", "d3", 0.45)});

    showTab("Pieces");
    importPicture("importPiecePicture", "pieces.stone.picture", 1200, 900);
    stroke("piecesCanvas", {at("b3")});
    press("isPlaced");
    press("piecePage:1");
    press("addMove");
    EXPECT_EQ(written("moves.0.go"), "side");
    press("direction:side");
    clickDirection(1, 0);
    pick("stride", "Any distance");

    EXPECT_EQ(game()->board().cellCount(), 19);
    EXPECT_EQ(written("moves.0.go"), "rightward");
    EXPECT_THAT(game()->appearance().pieces[0].looks[0].picture, StartsWith("\x89PNG"));
    EXPECT_LT(document().text().size(), 5000U);
    const rules::Cursor cursor(game());
    ASSERT_EQ(cursor.moves().size(), 1U);
    EXPECT_EQ(cursor.text(cursor.moves().front()), "b3-c3");
    EXPECT_FALSE(game()->board().direction("right")->next[game()->board().find("c3").index()].exists());
}

TEST_F(BoardTest, aPictureStaysPutWhenTheBoardBecomesAGraphAndLosesItsPoints)
{
    begin("Blank board");
    importPicture("boardPicture", "board.picture", 400, 300);
    pick("cellShape", "Free points");
    const board::BoardPicture before = game()->appearance().picture;
    press("clearPoints");
    ASSERT_EQ(game()->board().cellCount(), 1);
    EXPECT_NEAR(game()->appearance().picture.width, before.width, 0.5);
    EXPECT_NEAR(game()->appearance().picture.centre.x, before.centre.x, 0.5);
}

TEST_F(BoardTest, snakesAndLaddersIsMadeFromABlankBoardAndPlayed)
{
    begin("Blank board");
    type("length:columns", "5");
    type("length:rows", "4");
    pick("cellNames", "winding");
    press("tool:track");
    press("track:add:route");
    press("windTrack");
    press("track:add:ladders");
    draw({at("3"), at("8"), at("12")});
    draw({at("6")});
    draw({at("15")});
    press("track:add:snakes");
    draw({at("17"), at("4")});

    showTab("Pieces");
    press("shape:pawn");
    press("isPlaced");
    press("piecePage:1");
    press("addMove");
    press("direction:route");
    clickDirection(0, -1);
    pick("stride", "dice");
    pick("target", "sharing");
    press("piecePage:0");
    pick("spread", "same cells");
    stroke("piecesCanvas", {at("1")});
    showTab("Rules");
    choose("addEnding", "Reach the end of the track");

    EXPECT_EQ(written("directions.route"), "track(1..20)");
    EXPECT_EQ(written("directions.ladders"), "track(6 15, 3 12)");
    EXPECT_EQ(game()->appearance().decorations.size(), 3U);

    showTab("Test");
    const auto turn = [&](const char* dice, const std::string& clicks) {
        pick("dice", dice);
        clickSites(clicks);
    };
    turn("2", "1 3");
    turn("5", "1 6");
    EXPECT_EQ(piecesShown(), "12=1 15=2");
    turn("5", "12 17");
    EXPECT_EQ(piecesShown(), "15=2 4=1");
    pick("dice", "6");
    press("testChoice:Pass");
    turn("1", "4 5");
    turn("5", "15 20");
    EXPECT_THAT(textOf("testStatus"), StartsWith("Won by Black."));
}

TEST_F(BoardTest, aGraphIsDrawnOverAPicture)
{
    begin("Blank board");
    QTest::keyClick(&the("cellShape"), Qt::Key_End);
    EXPECT_EQ(game()->board().links().size(), 112U);
    press("clearPoints");
    importPicture("boardPicture", "board.picture", 400, 300);
    const board::Point home = at("a8");
    for (const board::Point offset : {board::Point{60, 0}, {120, 0}, {60, 60}, {-60, 60}})
        draw({home + offset});
    type("pointName", "harbour");
    draw({at("p3"), at("p3") + board::Point{0, 29}});
    draw({at("harbour")}, Qt::RightButton);
    press("tool:link");
    draw({at("a8"), at("p2"), at("p3")});
    draw({at("p3")});
    draw({at("a8")});
    press("tool:eraser");
    draw({at("p2", "p3", 0.5)});

    EXPECT_EQ(written("board.lines"), "a8 p1 p2|p3 a8");
    EXPECT_EQ(at("p3") - home, (board::Point{60, 90}));
    EXPECT_EQ(game()->board().cellCount(), 4);
    EXPECT_EQ(colourAt(home + board::Point{-90, -60}), QColor(10, 200, 30));
}

TEST_F(BoardTest, aDragIsOneStepOfTheHistoryAndTheEraserTakesItOff)
{
    begin("Blank board");
    const std::string blank = document().text();
    press("paintColour:#4f86d9");
    draw({at("a1"), at("d1"), at("h1")});
    EXPECT_EQ(written("paint.0.at"), "row(1)");
    EXPECT_EQ(document().history().count(), 1);
    EXPECT_EQ(colourAt(at("e1")), QColor("#4f86d9"));

    press("tool:text");
    press("countUp");
    draw({at("c5"), at("a5")});
    press("tool:picture");
    draw({at("a5")});
    press("tool:region");
    draw({at("a8"), at("h8")});
    type("region:name", "far side");
    EXPECT_EQ(written("regions.far_side"), "row(8)");
    const board::Point hole = at("d4");
    press("tool:hole");
    draw({hole});
    press("tool:divide");
    draw({at("f4", "g5", 0.3)});
    const board::SiteStyle last = game()->appearance().sites[game()->board().find("a5").index()];
    EXPECT_EQ(last.text, "3");
    EXPECT_THAT(last.picture, HasSubstr("<svg"));
    EXPECT_EQ(written("walls.0.sides") + " " + written("board.holes"), "up right sites(d4)");

    press("tool:eraser");
    draw({hole});
    draw({at("f4")});
    stroke("boardCanvas", {at("a1"), at("h5")}, Qt::LeftButton, Qt::ShiftModifier);
    press("tool:region");
    press("region:remove");
    for (const char* key : {"paint", "walls", "holes", "far_side"})
        EXPECT_THAT(document().text(), testing::Not(HasSubstr(key)));
    document().history().setIndex(0);
    EXPECT_EQ(document().text(), blank);
}

TEST_F(BoardTest, theKeyboardChoosesToolsDrawsAndZooms)
{
    begin("Blank board");
    auto& canvas = the<BoardCanvas>("boardCanvas");
    comeBack();
    canvas.setFocus();
    QTest::keyClick(&canvas, Qt::Key_H);
    for (const Qt::Key way : {Qt::Key_Left, Qt::Key_Down}) {
        for (int step = 0; step < 9; ++step)
            QTest::keyClick(&canvas, way);
    }
    QTest::keyClick(&canvas, Qt::Key_Space);
    EXPECT_EQ(written("board.holes"), "sites(a1)");
    QTest::keyClick(&canvas, Qt::Key_Delete);
    EXPECT_EQ(written("board.holes"), "");

    const double before = QLineF(canvas.toWidget(at("a1")), canvas.toWidget(at("b1"))).length();
    QTest::keyClicks(&canvas, "++c");
    EXPECT_GT(QLineF(canvas.toWidget(at("a1")), canvas.toWidget(at("b1"))).length(), 1.5 * before);
    QTest::keyClick(&canvas, Qt::Key_Up, Qt::ShiftModifier);
    EXPECT_EQ(written("paint.0.at"), "sites(a1 a2)");
    EXPECT_TRUE(canvas.rect().contains(canvas.toWidget(at("a2")).toPoint()));
}

TEST_F(BoardTest, aSmallerBoardListsWhatNoLongerFits)
{
    begin("Chess");
    type("length:rows", "6");
    EXPECT_THAT(textOf("misfits"), testing::AllOf(HasSubstr("Marks › castling › Starts on"), HasSubstr("rank(8)")));
    press("dropMisfits");
    EXPECT_EQ(written("marks.castling.start"), "sites(a1 h1)");
    EXPECT_EQ(game()->board().cellCount(), 48);

    type("length:columns", "200");
    EXPECT_THAT(textOf("boardRefusal"), HasSubstr("1,024"));
    EXPECT_EQ(the<QSpinBox>("length:columns").value(), 8);
}

} // namespace
} // namespace tafla::gui::design
