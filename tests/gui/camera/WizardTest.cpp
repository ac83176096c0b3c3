// Setting up a table, from a picture of the board to a match on it.
#include "gui/Plot.h"
#include "gui/WindowTest.h"
#include "gui/camera/CalibrationView.h"
#include "gui/camera/TableDraft.h"
#include "render/Renderer.h"
#include "rules/Load.h"
#include "support/Markers.h"
#include "support/Results.h"
#include "vision/Calibration.h"

#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>
#include <QUdpSocket>

namespace tafla::gui {
namespace {

class WizardTest : public WindowTest {
protected:
    /// A slanted picture of the board after some moves, with green and purple pieces that the game knows nothing of.
    QString photograph(std::string_view played, bool withMarkers = false)
    {
        board::Appearance other = game->appearance();
        other.pieces[0].looks[0].colour = {40, 170, 70};
        other.pieces[0].looks[1].colour = {170, 60, 170};
        const render::Renderer renderer(game->board(), other);
        const QPolygonF frame = QPolygonF(renderer.extent()).mid(0, 4);
        QTransform::quadToQuad(frame, QList<QPointF>{{190, 110}, {600, 130}, {640, 480}, {150, 460}}, fromBoard);
        QImage image(800, 600, QImage::Format_RGB32);
        image.fill(Qt::gray);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(fromBoard);
        for (const vision::Marker& marker : vision::markersOf(game->board())) {
            if (withMarkers)
                test::paintMarker(painter, marker);
        }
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

    /// Off each cell's centre by a few pixels, as a hand would.
    void clickRoughly(std::initializer_list<std::string_view> sites)
    {
        int turn = 0;
        for (const std::string_view site : sites) {
            const std::array<QPoint, 3> misses{{{6, -3}, {-5, 4}, {1, 6}}};
            QTest::mouseClick(&view(), Qt::LeftButton, {}, onScreen(site) + misses[turn++ % 3]);
        }
    }

    void sampleAndVerify()
    {
        press("next");
        clickInPicture({"a5"});
        press("look-1");
        clickInPicture({"d1"});
        press("look-2");
        clickInPicture({"d2"});
        press("next");
    }

    /// The cells that the table lists as something other than empty.
    std::string listed()
    {
        const auto& cells = the<QTreeWidget>("cells");
        QStringList pieces;
        for (int row = 0; row < cells.topLevelItemCount(); ++row) {
            if (const QTreeWidgetItem& item = *cells.topLevelItem(row); item.text(2) != "Empty")
                pieces << item.text(0) + '=' + item.text(2);
        }
        return cells.topLevelItemCount() == game->board().cellCount() ? pieces.join(' ').toStdString() : "?";
    }

    void waitForListed(const std::string& pieces)
    {
        waitUntil(pieces, [&] { return listed() == pieces; });
    }

    void chooseFromMenu(const QString& name, const QString& text)
    {
        auto& menu = the<QMenu>(name);
        const QList<QAction*> actions = menu.actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(action, actions.end());
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*action).center());
    }

    vision::Calibration saveAndLoad()
    {
        press("next");
        press("next");
        waitForText("place", "Connect Four");
        const table::Table saved = test::must(table::readTable(toPath(tableFolder() + "/Connect Four.tafla-table")));
        return test::must(vision::calibrationFromJson(saved.calibrations.at("camera")));
    }

    void expectTrueCorners(const vision::Calibration& calibration)
    {
        for (int corner = 0; corner < 4; ++corner) {
            const QPointF truth = fromBoard.map(render::toQt(game->board().anchors()[corner]));
            EXPECT_LT(QLineF(truth, render::toQt(calibration.corners[corner])).length(), 2.5) << corner;
        }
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

    waitForListed("d2=Yellow b1=Yellow c1=Yellow d1=Red e1=Red f1=Red");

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

TEST_F(WizardTest, printedMarkersNeedNoClick)
{
    launch();
    usePicture(photograph("44", true));
    press("next");
    waitForText("gridAdvice", "markers were found");
    sampleAndVerify();
    waitForListed("d2=Yellow d1=Red");
    expectTrueCorners(saveAndLoad());
}

TEST_F(WizardTest, roughCornersAreSnapped)
{
    launch();
    usePicture(photograph("44"));
    press("next");
    press("byMarkers");
    waitForText("gridAdvice", "No printed markers");
    press("byCorners");
    clickRoughly({"a6", "g6", "g1", "a1"});
    sampleAndVerify();
    waitForListed("d2=Yellow d1=Red");
    expectTrueCorners(saveAndLoad());
}

TEST_F(WizardTest, twelveClicksGiveTheColumnsAndRows)
{
    launch();
    usePicture(photograph("44"));
    press("next");
    press("byLines");
    clickRoughly({"g1", "f1", "c4"});
    press("undoClick");
    clickRoughly({"e1", "d1", "c1", "b1", "a1", "a2", "a3", "a4", "a5"});
    EXPECT_THAT(textOf("gridAdvice"), testing::HasSubstr("12 of 12"));
    EXPECT_FALSE(the("next").isEnabled());
    clickRoughly({"a6"});
    sampleAndVerify();
    waitForListed("d2=Yellow d1=Red");
    expectTrueCorners(saveAndLoad());
}

TEST_F(WizardTest, aClickOnAWrongCellTeachesItsLikes)
{
    launch();
    usePicture(photograph("4455", true));
    for (int step = 0; step < 3; ++step)
        press("next");
    waitUntil("a reading", [&] { return listed() != "?"; });
    EXPECT_THAT(textOf("guesses"), testing::HasSubstr("Red"));
    for (const auto& [site, look] : {std::pair{"d1", "Red"}, {"d2", "Yellow"}}) {
        clickInPicture({site});
        chooseFromMenu("whatStands", look);
    }
    waitForListed("d2=Yellow e2=Yellow d1=Red e1=Red");
    const QTreeWidgetItem* row = the<QTreeWidget>("cells").findItems("d1", Qt::MatchExactly).front();
    EXPECT_THAT(row->text(1).toStdString(), testing::MatchesRegex("4., 17., 7.")); // The disc is shaded.
    const auto& plot = the<Plot>("clusters");
    ASSERT_EQ(plot.graphCount(), 3);
    EXPECT_EQ(plot.graph(0)->dataCount(), 38);
    EXPECT_EQ(plot.graph(1)->dataCount(), 2);
}

TEST_F(WizardTest, tuningIsSavedAndTheTableOpensAgain)
{
    launch();
    usePicture(photograph("44", true));
    press("next");
    sampleAndVerify();
    waitForListed("d2=Yellow d1=Red");
    for (const auto& [field, colour] : {std::pair{"colour-1", "170, 60, 170"}, {"colour-2", "#28aa46"}}) {
        the<QLineEdit>(field).selectAll();
        QTest::keyClicks(&the(field), colour);
        QTest::keyClick(&the(field), Qt::Key_Return);
    }
    waitForListed("d2=Red d1=Yellow");
    the<QSpinBox>("tolerance-1").setValue(150);
    EXPECT_EQ(saveAndLoad().toleranceOf("1"), 1.5);

    launch();
    press("cameraButton");
    press("reopenTable");
    chooseFromMenu("savedTables", "Connect Four");
    for (int step = 0; step < 3; ++step)
        press("next");
    waitForListed("d2=Red d1=Yellow");
    EXPECT_EQ(the<QSpinBox>("tolerance-1").value(), 150);
    the<QSpinBox>("tolerance-1").setValue(80);
    EXPECT_EQ(saveAndLoad().toleranceOf("1"), 0.8F);
    EXPECT_EQ(tableFiles().size(), 1);
}

TEST_F(WizardTest, samplesThatContradictEachOtherGetAWarning)
{
    launch();
    usePicture(photograph("4455", true));
    press("next");
    press("next");
    press("look-1");
    clickInPicture({"d1"});
    press("look-2");
    clickInPicture({"e1"});
    press("next");
    waitForText("warnings", "too alike");
}

TEST_F(WizardTest, theStartingPositionTeachesEveryLook)
{
    game = test::must(rules::openGame("reversi"));
    launch();
    press("cameraButton");
    pick("tableGame", "Reversi");
    usePicture(photograph("", true));
    press("next");
    press("next");
    press("fromStart");
    press("next");
    waitForListed("d4=White e4=Black d5=Black e5=White");
    EXPECT_FALSE(isVisible("guesses"));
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
    waitUntil("the grid", [&] { return the("next").isEnabled(); });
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

TEST_F(WizardTest, changingTheLightsKeepsTheirCalibrationAndTheRecorder)
{
    const device::Catalogue catalogue;
    const QJsonObject taught{{"taught", true}};
    table::Table table(game);
    table.devices = {{table::Role::Output, "video"}, {table::Role::Output, "leds:brightness=20", taught}};

    setLights(table, catalogue, "leds:brightness=80");
    ASSERT_EQ(table.devices.size(), 2U);
    EXPECT_EQ(table.devices[1].device, "leds:brightness=80");
    EXPECT_TRUE(table.devices[1].calibration == taught);

    setLights(table, catalogue, "projector");
    EXPECT_TRUE(table.devices[1].calibration.isEmpty());
    setLights(table, catalogue, {});
    ASSERT_EQ(table.devices.size(), 1U);
    EXPECT_EQ(table.devices[0].device, "video");
}

} // namespace
} // namespace tafla::gui
