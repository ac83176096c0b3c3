#include "gui/rig/Projected.h"
#include "render/Renderer.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "table/DeviceThread.h"
#include "table/MatchScene.h"
#include "table/Procedure.h"
#include "table/Rig.h"
#include "table/Tryout.h"
#include "vision/Still.h"

#include <QJsonArray>
#include <QPainter>
#include <QTest>

namespace tafla::gui {
namespace {

using test::must;
using testing::HasSubstr;

class ProjectorTest : public testing::Test {
protected:
    ~ProjectorTest() override
    {
        tryout.reset();
        EXPECT_TRUE(QTest::qWaitFor([] { return !findProjector(); }, 60'000));
    }

    void open(const char* game, const QString& settings = {}, const QJsonObject& calibration = {})
    {
        tryout.reset();
        table::Table table(must(rules::openGame(game)));
        table.devices.push_back({table::Role::Output, "projector:" + settings, calibration});
        tryout = must(table::Tryout::open(table, device::Catalogue()));
        QObject::connect(tryout.get(), &table::Tryout::concluded,
                         [this](const device::Conclusion& end) { conclusion = end; });
        QObject::connect(&tryout->rig(), &table::Rig::sensed, [this](const device::Reading& reading) {
            for (const device::ButtonPress& press : reading.presses) {
                if (press.name == "click" || press.name == "cancel")
                    clicked = press.site.exists() ? board()[press.site].name : "";
            }
        });
        waitUntil("a status", [&] { return status().state != device::Status::State::Connecting; });
    }

    const board::Board& board() const { return tryout->table().game->board(); }
    device::Status status() const { return tryout->rig().states().front().status; }

    /// The name of the site that a click there lands on.
    std::string siteAt(int x, int y)
    {
        clicked.reset();
        QTest::mouseClick(&projectorWindow(), Qt::LeftButton, {}, {x, y});
        waitUntil("the click", [&] { return clicked.has_value(); });
        return *clicked;
    }

    void begin(const char* procedure)
    {
        conclusion.reset();
        must(tryout->begin(0, procedure));
        waitUntil("a prompt", [&] { return !tryout->procedure()->prompt().text.empty(); });
    }

    const device::Conclusion& concluded()
    {
        waitUntil("the conclusion", [&] { return conclusion.has_value(); });
        return *conclusion;
    }

    void show(device::Scene scene)
    {
        tryout->rig().show(std::make_shared<const device::Scene>(std::move(scene)));
        waitUntil("the scene", [&] { return tryout->rig().outputsCaughtUp(); });
    }

    static void drag(QPoint from, QPoint to)
    {
        QTest::mousePress(&projectorWindow(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&projectorWindow(), to);
        QTest::mouseRelease(&projectorWindow(), Qt::LeftButton, {}, to);
    }

    std::unique_ptr<table::Tryout> tryout;
    std::optional<std::string> clicked;
    std::optional<device::Conclusion> conclusion;
};

QPointF cornerOf(const QJsonObject& calibration, int corner)
{
    const QJsonArray point = calibration["corners"][corner].toArray();
    return {800 * point[0].toDouble(), 600 * point[1].toDouble()};
}

TEST_F(ProjectorTest, FillsTheSecondScreenUnlessAnotherIsChosen)
{
    open("chess");
    EXPECT_EQ(projectorWindow().geometry(), QRect(1366, 0, 800, 600));
    EXPECT_TRUE(projectorWindow().windowStates().testFlag(Qt::WindowFullScreen));
    open("chess", "screen=DESK");
    waitUntil("the other screen", [] { return projectorWindow().geometry() == QRect(0, 0, 1366, 768); });
}

TEST_F(ProjectorTest, AMissingScreenIsAStatusThatNamesTheOthers)
{
    open("chess", "screen=HDMI-9");
    EXPECT_EQ(status().state, device::Status::State::Retrying);
    EXPECT_THAT(status().detail.text(), HasSubstr("\"HDMI-9\" is not connected. There are: desk, wall"));
}

TEST_F(ProjectorTest, TurnsAndMirrors)
{
    for (const auto& [settings, topLeft] : {std::pair{"rotation=0", "a3"},
                                            {"rotation=90", "a1"},
                                            {"rotation=180", "c1"},
                                            {"rotation=270", "c3"},
                                            {"mirror=true", "c3"},
                                            {"mirror=true,rotation=180", "a1"}}) {
        open("tic-tac-toe", QString("text=none,") + settings);
        EXPECT_EQ(siteAt(250, 150), topLeft) << settings;
    }
}

TEST_F(ProjectorTest, GivenThePicturesWidthTheBoardHasItsTrueSize)
{
    open("tic-tac-toe", "text=none,width=400");
    int millimetres = 0;
    for (int x = 250; x < 550; x += 2)
        millimetres += siteAt(x, 300) == "b2" ? 1 : 0;
    EXPECT_NEAR(millimetres, board().pitch(), 1);
    open("go", "width=100");
    EXPECT_THAT(status().detail.text(), HasSubstr("outside the picture"));
}

TEST_F(ProjectorTest, OverASenseBoardEachCellLiesOnItsSensor)
{
    open("chess", "surface=senseboard,column=3,row=2");
    // The screen is 20 sensors of 40 pixels across, with 60 pixels to spare above them.
    EXPECT_EQ(siteAt(83, 103), "a8");
    EXPECT_EQ(siteAt(397, 417), "h1");
    EXPECT_EQ(siteAt(403, 417), "");
}

TEST_F(ProjectorTest, CornersAreDraggedNudgedAndKept)
{
    open("tic-tac-toe", "text=none");
    begin("keystone");
    drag({790, 10}, {390, 60});
    drag({790, 590}, {390, 590});
    drag({390, 590}, {10, 20}); // It would fold the picture.
    QTest::keyClick(&projectorWindow(), Qt::Key_Up, Qt::ShiftModifier);
    QTest::keyClick(&projectorWindow(), Qt::Key_Left);
    QTest::keyClick(&projectorWindow(), Qt::Key_Return);
    const QJsonObject calibration = concluded().calibration.value();
    EXPECT_EQ(cornerOf(calibration, 1).toPoint(), QPoint(400, 50));
    EXPECT_EQ(cornerOf(calibration, 2).toPoint(), QPoint(399, 590));

    open("tic-tac-toe", "text=none", calibration);
    EXPECT_EQ(siteAt(210, 310), "b2");
    EXPECT_EQ(siteAt(500, 300), "");
    waitUntil("the board", [] { return projected().pixel(210, 310) != qRgb(0, 0, 0); });
    EXPECT_EQ(projected().pixel(500, 300), qRgb(0, 0, 0));
}

TEST_F(ProjectorTest, CancellingGoesBackToTheOldPicture)
{
    open("tic-tac-toe", "text=none");
    begin("board");
    tryout->procedure()->answer({"turn"});
    tryout->cancel();
    EXPECT_EQ(siteAt(250, 150), "a3");
    begin("board");
    tryout->procedure()->answer({"turn"});
    tryout->procedure()->answer({"done"});
    EXPECT_TRUE(concluded().succeeded);
    EXPECT_EQ(siteAt(250, 150), "a1");
}

TEST_F(ProjectorTest, ADamagedCalibrationIsNamed)
{
    open("chess", {}, {{"format", 1}, {"corners", QJsonArray{1, 2}}});
    EXPECT_THAT(status().detail.text(), HasSubstr("damaged"));
}

TEST_F(ProjectorTest, OnARealBoardOnlyWallsAndMarksAreLit)
{
    open("quoridor", "surface=board,text=none");
    rules::Cursor cursor(tryout->table().game);
    const auto physical = [&] {
        device::Scene scene = table::sceneOf(cursor.view());
        for (device::SiteScene& site : scene.sites)
            site.shown = false;
        return scene;
    };
    const auto isDark = [] { return areaOf(projected(), {0, 0, 0}) == 800 * 600; };
    show(physical());
    waitUntil("darkness", isDark);

    const std::vector<rules::Move> moves = cursor.moves();
    cursor.play(*std::ranges::find_if(moves, [&](rules::Move move) {
        return board()[cursor.steps(move).transfers.back().to].kind != board::SiteKind::Cell;
    }));
    show(physical());
    waitUntil("the wall", [&] { return !isDark(); });
    cursor.undo();
    show(physical());
    waitUntil("the wall to go", isDark);
}

TEST_F(ProjectorTest, TextFacesEachSeat)
{
    open("chess", "surface=board");
    device::Scene scene = table::sceneOf(rules::Cursor(tryout->table().game).view());
    std::ranges::fill(scene.sites, device::SiteScene());
    scene.prompt = Message::verbatim("Look here, everybody");
    show(scene);
    const QRect promptBand(0, 572, 800, 28);
    waitUntil("the prompt", [&] { return areaOf(projected().copy(promptBand), {255, 255, 255}) > 0; });
    const QImage front = projected().copy(promptBand);
    const QImage back = projected().mirrored(true, true).copy(promptBand);
    int lit = 0;
    int shared = 0;
    for (int y = 0; y < front.height(); ++y) {
        for (int x = 0; x < front.width(); ++x) {
            lit += qGray(front.pixel(x, y)) > 200 ? 1 : 0;
            shared += qGray(front.pixel(x, y)) > 200 && qGray(back.pixel(x, y)) > 50 ? 1 : 0;
        }
    }
    EXPECT_GT(shared, 0.7 * lit);
}

/// A chequered board under a slanted camera, lit by the projector from elsewhere.
class AligningTest : public ProjectorTest {
protected:
    void film(double strength)
    {
        const QPolygonF anchors = render::toQt(board::Polygon(board().anchors().begin(), board().anchors().end()));
        QTransform toScreen;
        QTransform toCamera;
        QTransform::quadToQuad(anchors, onScreen, toScreen);
        QTransform::quadToQuad(anchors, QList<QPointF>{{150, 70}, {470, 90}, {540, 420}, {90, 390}}, toCamera);
        table::DeviceThread& projector = *tryout->rig().threadAt(0);
        QObject::connect(&projector, &table::DeviceThread::captured, [=, this](const device::Frame& light) {
            QImage picture(640, 480, QImage::Format_RGB32);
            picture.fill(QColor(50, 50, 50));
            QPainter painter(&picture);
            painter.setTransform(toScreen.inverted() * toCamera);
            painter.setOpacity(strength);
            painter.drawImage(0, 0, vision::toImage(light));
            painter.setTransform(toCamera);
            painter.setOpacity(0.7);
            painter.setBrush(Qt::black);
            for (int cell = 0; cell < 64; cell += 2)
                painter.drawPolygon(render::toQt(board()[board::Site(cell + cell / 8 % 2)].outline));
            painter.end();
            const QTransform& m = toCamera;
            const device::Picture seen{
                vision::toFrame(picture),
                {m.m11(), m.m21(), m.m31(), m.m12(), m.m22(), m.m32(), m.m13(), m.m23(), m.m33()}};
            if (tryout->procedure())
                tryout->procedure()->watch({.captured = base::steadyClock().now(), .picture = seen});
        });
        begin("align");
        projector.streamFrames(std::chrono::milliseconds(1));
    }

    const QPolygonF onScreen{{{620, 500}, {190, 540}, {230, 110}, {590, 90}}};
};

TEST_F(AligningTest, StripesFindTheBoardWithinTwoPixels)
{
    open("chess", "lag=0");
    film(0.6);
    ASSERT_TRUE(concluded().succeeded) << concluded().text.text();
    for (int corner = 0; corner < 4; ++corner)
        EXPECT_LT(QLineF(cornerOf(tryout->table().devices[0].calibration, corner), onScreen[corner]).length(), 2);
    EXPECT_EQ(siteAt(620, 500), "a8");
}

TEST_F(AligningTest, StripesThatAreNotSeenChangeNothing)
{
    open("chess", "lag=0");
    film(0.01);
    EXPECT_THAT(concluded().text.text(), HasSubstr("did not see the stripes"));
    EXPECT_TRUE(tryout->table().devices[0].calibration.isEmpty());
}

} // namespace
} // namespace tafla::gui
