// Setting up a table, from a picture of the board to a match on it.
#include "gui/BoardView.h"
#include "gui/CalibrationView.h"
#include "gui/WindowTest.h"
#include "render/Renderer.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QTest>
#include <QUdpSocket>

namespace tafla::gui {
namespace {

class WizardTest : public WindowTest {
protected:
    /// A slanted picture of the board after some moves, with green and purple pieces that the game knows nothing of.
    QString photograph(std::string_view played)
    {
        board::Appearance other = game->appearance();
        other.pieces[0].looks[0].colour = {40, 170, 70};
        other.pieces[0].looks[1].colour = {170, 60, 170};
        const render::Renderer renderer(game->board(), other);
        const QPolygonF frame = QPolygonF(renderer.extent()).mid(0, 4);
        QTransform::quadToQuad(frame, QList<QPointF>{{150, 60}, {640, 90}, {690, 540}, {100, 520}}, fromBoard);
        QImage image(800, 600, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QPainter painter(&image);
        painter.setTransform(fromBoard);
        renderer.drawBoard(painter);
        renderer.drawPieces(painter, test::must(rules::Cursor::open(game, {}, played)).view().piles,
                            render::Finish::Physical);
        painter.end();
        EXPECT_TRUE(image.save(folder.filePath("my board, 1.png")));
        return folder.filePath("my board, 1.png");
    }

    CalibrationView& view() { return the<CalibrationView>("calibration"); }

    QPoint onScreen(std::string_view site)
    {
        const QPointF pixel = fromBoard.map(render::toQt(game->board()[game->board().find(site)].centre));
        return view().fromPicture().map(pixel).toPoint();
    }

    void clickInPicture(std::initializer_list<std::string_view> sites)
    {
        for (const std::string_view site : sites)
            QTest::mouseClick(&view(), Qt::LeftButton, {}, onScreen(site));
    }

    void usePicture(const QString& file)
    {
        press("cameraButton");
        press("sourceFile");
        chooseFile(file);
    }

    void goToLastStep(std::string_view played)
    {
        usePicture(photograph(played));
        press("next");
        clickInPicture({"a6", "g6", "g1", "a1"});
        for (int step = 0; step < 3; ++step)
            press("next");
    }

    rules::GamePtr game = test::must(rules::openGame(welcomeGame));
    QTransform fromBoard;
};

TEST_F(WizardTest, aPictureBecomesATableWithLights)
{
    QUdpSocket controller;
    ASSERT_TRUE(controller.bind(QHostAddress::LocalHost));
    launch();
    usePicture(photograph("445362"));
    press("next");
    clickInPicture({"a6", "g6", "g1"});
    EXPECT_FALSE(the("next").isEnabled());
    clickInPicture({"a1"});
    press("next");
    clickInPicture({"a5", "g2"});
    press("look-1");
    clickInPicture({"d1", "e1", "a1", "a1"});
    EXPECT_THAT(textOf("look-1"), testing::HasSubstr("2 clicked"));
    press("look-2");
    clickInPicture({"d2", "c1"});
    press("next");

    const auto& diagram = the<BoardView>("readDiagram");
    waitUntil("a reading", [&] { return !diagram.scene().sites.empty(); });
    const board::Position expected = test::must(rules::Cursor::open(game, {}, "445362")).view();
    for (int cell = 0; cell < game->board().cellCount(); ++cell)
        EXPECT_EQ(diagram.scene().sites[cell].pile, expected.piles[cell]) << game->board()[board::Site(cell)].name;

    press("next");
    pick("lights", "LED strip");
    press("next");
    waitForText("wizardProblem", "port");
    EXPECT_TRUE(tableFiles().empty());
    QTest::keyClicks(&the("host"), "127.0.0.1:" + QString::number(controller.localPort()));
    the<QDoubleSpinBox>("brightness").setValue(80);
    the<QLineEdit>("tableName").setText("Küche");
    press("next");
    waitForText("place", "Küche");
    const table::Table saved = test::must(table::readTable(toPath(tableFolder() + "/Küche.tafla-table")));
    ASSERT_EQ(saved.devices.size(), 2U);
    EXPECT_TRUE(saved.devices[1].device.contains("brightness=80"));
    waitUntil("the lights", [&] { return controller.hasPendingDatagrams(); });

    press("libraryButton");
    pick("where", "Küche");
    EXPECT_FALSE(isVisible("columns"));
}

TEST_F(WizardTest, crossedCornersAreRefusedUntilOneIsDragged)
{
    launch();
    usePicture(photograph(""));
    press("next");
    clickInPicture({"a6", "g6", "g1", "f5"});
    EXPECT_NE(textOf("wizardProblem"), "");
    EXPECT_FALSE(the("next").isEnabled());
    const QPoint target = onScreen("a1");
    QTest::mousePress(&view(), Qt::LeftButton, {}, onScreen("f5"));
    QTest::mouseMove(&view(), target);
    QTest::mouseRelease(&view(), Qt::LeftButton, {}, target);
    EXPECT_TRUE(the("next").isEnabled());
    EXPECT_FALSE(isVisible("wizardProblem"));
}

TEST_F(WizardTest, onARealTableAMoveCanBeEnteredByHand)
{
    launch({}, {"1"});
    goToLastStep("");
    press("next");
    waitForText("place", "by hand");
    click("d6");
    waitForMoves("4 1");
}

TEST_F(WizardTest, thePhotographedPositionCanBeAdoptedAndIsAnswered)
{
    launch({}, {"7", "7", "7"});
    usePicture(photograph("44536"));
    press("next");
    clickInPicture({"a6", "g6", "g1", "a1"});
    press("next");
    press("look-1");
    clickInPicture({"d1"});
    press("look-2");
    clickInPicture({"d2"});
    for (int step = 0; step < 3; ++step)
        press("next");
    press("adopt");
    waitUntil("the computer's answer", [&] { return moves().size() == 1; });
    EXPECT_EQ(session().match()->moves().front().seat, board::Seat(1));
    EXPECT_EQ(shown("f1").pile.top().owner, board::Seat(0));
}

TEST_F(WizardTest, aSavedTableIsNeverOverwritten)
{
    QDir().mkpath(tableFolder());
    const QString taken = tableFolder() + "/Connect Four.tafla-table";
    ASSERT_TRUE(QFile::copy(write("old", "precious"), taken));
    launch();
    goToLastStep("");
    press("next");
    waitForText("wizardProblem", "already");
    the<QLineEdit>("tableName").setText("../up");
    press("next");
    waitForText("wizardProblem", "signs");
    EXPECT_EQ(QFileInfo(taken).size(), 8);
}

TEST_F(WizardTest, aFileThatIsNoPictureIsNamed)
{
    launch();
    usePicture(write("notes.png", "These are words."));
    waitForText("wizardProblem", "notes.png");
    EXPECT_FALSE(the("next").isEnabled());
}

TEST_F(WizardTest, theVirtualCameraGivesALivePicture)
{
    launch();
    press("cameraButton");
    pick("source", "virtual");
    press("next");
    EXPECT_TRUE(view().hasPicture());
}

} // namespace
} // namespace tafla::gui
