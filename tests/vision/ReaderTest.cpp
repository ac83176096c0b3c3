#include "vision/Reader.h"

#include "support/Photos.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using namespace std::chrono_literals;

class Reader : public testing::Test {
protected:
    static constexpr int middle = 17; // d4, which lies at (105, 75).

    /// A red light under the middle cell.
    static void redGlow(QPainter& painter)
    {
        QRadialGradient glow(105, 75, 15);
        glow.setStops(
            {{0, Qt::white}, {0.3, QColor(255, 120, 110)}, {0.5, QColor(255, 40, 40)}, {1, QColor(255, 40, 40, 90)}});
        painter.fillRect(QRectF(92, 62, 26, 26), glow);
    }

    Reader() { scene.sites.resize(looks.size()); }

    device::Setup setup = frameSet();
    vision::Reader reader = must(vision::Reader::create(setup, calibrated(setup)));
    Looks looks = scattered(setup, 1);
    device::Scene scene;
};

TEST_F(Reader, isSureOfAClearBoardAndSaysWhereItLies)
{
    const device::Reading reading = must(reader.readStill(frameOf(setup, looks)));
    EXPECT_TRUE(reading.settled);
    for (std::size_t cell = 0; cell < looks.size(); ++cell) {
        EXPECT_GT(reading.sites[cell].likelihoods[looks[cell]], 0.99);
        EXPECT_EQ(reading.sites[cell].hidden, 0);
    }
    const vision::Perspective fromBoard(reading.picture->fromBoard);
    EXPECT_LT(distance(fromBoard(setup.board->anchors()[2]), Shot().corners[2]), 2);
    EXPECT_EQ(reading.picture->frame.width, 640);
}

TEST_F(Reader, reportsAFloatingDisc)
{
    Looks floating(looks.size());
    floating[3] = 2;
    EXPECT_EQ(looksIn(must(reader.readStill(frameOf(setup, floating)))), floating);
}

TEST_F(Reader, doubtsADiscBetweenTwoColours)
{
    const auto orange = [](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(232, 125, 35));
        painter.drawEllipse(QPointF(105, 75), 12, 12);
    };
    const device::SiteReading site = must(reader.readStill(frameOf(setup, looks, {.extra = orange}))).sites[middle];
    EXPECT_LT(site.likelihoods[site.likeliest()], 0.9);
    EXPECT_NEAR(site.likelihoods[0] + site.likelihoods[1] + site.likelihoods[2], 1, 1e-5);
}

TEST_F(Reader, anArmOfAnySkinHidesItsCellsAndNoOthers)
{
    for (const QColor& skin : {QColor(240, 200, 175), QColor(190, 130, 95), QColor(90, 58, 40)}) {
        const auto arm = [&](QPainter& painter) { painter.fillRect(QRectF(60, -40, 60, 130), skin); };
        const device::Reading reading = must(reader.readNext(frameOf(setup, looks, {.extra = arm})));
        EXPECT_FALSE(reading.settled);
        for (int cell = 0; cell < std::ssize(looks); ++cell) {
            const bool under = cell < 21 && (cell % 7 == 2 || cell % 7 == 3);
            EXPECT_EQ(reading.sites[cell].hidden > 0.5, under) << cell;
            EXPECT_TRUE(under || reading.sites[cell].likeliest() == looks[cell]) << cell;
        }
    }
}

TEST_F(Reader, aShadowHidesNothing)
{
    const auto shadow = [](QPainter& painter) { painter.fillRect(QRectF(60, -40, 60, 130), QColor(0, 0, 0, 70)); };
    const device::Reading reading = must(reader.readNext(frameOf(setup, looks, {.extra = shadow})));
    EXPECT_EQ(looksIn(reading), looks);
    EXPECT_THAT(reading.sites, testing::Each(testing::Field(&device::SiteReading::hidden, testing::Lt(0.5))));
}

TEST_F(Reader, aLightIsNoPieceButThePieceIsSeenOnceItIsThere)
{
    looks[middle] = device::emptyLook;
    const device::Frame lit = frameOf(setup, looks, {.extra = redGlow});
    ASSERT_EQ(looksIn(must(reader.readStill(lit)))[middle], 1) << "the glow should fool a reader that is not told";

    scene.sites[middle].highlight = device::Highlight::Put;
    EXPECT_EQ(looksIn(must(reader.readStill(lit, &scene))), looks);
    looks[middle] = 1;
    EXPECT_EQ(looksIn(must(reader.readStill(frameOf(setup, looks), &scene))), looks);
}

TEST_F(Reader, aLightIsAllowedForJustAfterItsSceneHasGone)
{
    looks[middle] = device::emptyLook;
    device::Frame lit = frameOf(setup, looks, {.extra = redGlow});
    scene.sites[middle] = {.standing = 1, .highlight = device::Highlight::Take};
    EXPECT_EQ(looksIn(must(reader.readNext(lit, &scene))), looks);
    lit.captured += 100ms;
    EXPECT_EQ(looksIn(must(reader.readNext(lit))), looks);
    lit.captured += 5s;
    EXPECT_NE(looksIn(must(reader.readNext(lit))), looks);
}

TEST_F(Reader, scalesAFrameOfTheSameProportionsAndRefusesAnyOther)
{
    const QImage photo = photograph(setup, looks);
    for (const QSize size : {QSize(320, 240), QSize(2560, 1920)})
        EXPECT_EQ(looksIn(must(reader.readStill(vision::toFrame(photo.scaled(size))))), looks);
    EXPECT_THAT(refusal(reader.readStill(vision::toFrame(photo.scaled(640, 360)))),
                testing::HasSubstr("640 by 360 pixels, but the calibration is for 640 by 480"));
}

TEST_F(Reader, readsNothingWhileTheBoardIsGoneAndFindsItAgain)
{
    const device::Frame board = frameOf(setup, looks);
    QImage wall(640, 480, QImage::Format_RGB32);
    wall.fill(QColor(200, 40, 40));
    const device::Frame gone = vision::toFrame(wall);
    const auto hidden = testing::Field(&device::SiteReading::hidden, testing::Gt(0.5));
    device::Reading reading = must(reader.readNext(board));
    for (int frame = 0; frame < 100; ++frame)
        reading = must(reader.readNext(gone));
    EXPECT_TRUE(reader.hasLostBoard());
    EXPECT_THAT(reading.sites, testing::Each(hidden));

    for (int frame = 0; frame < 5; ++frame)
        reading = must(reader.readNext(board));
    EXPECT_FALSE(reader.hasLostBoard());
    EXPECT_THAT(reading.sites, testing::Each(testing::Not(hidden)));
}

TEST_F(Reader, aShirtOfTheDiscsColourIsNoDiscHoweverLongItStays)
{
    const Looks bare(looks.size(), device::emptyLook);
    const QColor cloth = render::toQt(setup.looks[1].colour);
    const auto shirt = [&](QPainter& painter) {
        const render::Renderer renderer(*setup.board, *setup.appearance);
        painter.setPen(Qt::NoPen);
        painter.setBrush(cloth);
        painter.fillRect(QRectF(30, -45, 60, 40), cloth);
        for (int cell = 0; cell < setup.board->cellCount(); ++cell) {
            if (const double x = (*setup.board)[board::Site(cell)].centre.x; x > 30 && x < 90)
                painter.drawPolygon(renderer.face(board::Site(cell)));
        }
    };
    device::Reading reading = must(reader.readNext(frameOf(setup, bare)));
    const device::Frame standing = frameOf(setup, bare, {.extra = shirt});
    for (int frame = 0; frame < 100; ++frame)
        reading = must(reader.readNext(standing));
    for (const device::SiteReading& site : reading.sites)
        EXPECT_EQ(site.likeliest(), device::emptyLook);
}

TEST_F(Reader, beforeSomebodyOneRedHoleIsADiscOnlyIfAHandHasBroughtIt)
{
    constexpr int hole = 10; // d5, below a face.
    const Looks bare(looks.size(), device::emptyLook);
    Looks one = bare;
    one[hole] = 1;
    const auto arm = [](QPainter& painter) { painter.fillRect(QRectF(60, -40, 60, 130), QColor(190, 130, 95)); };
    const auto face = [&](QPainter& painter) {
        const QColor skin(205, 152, 122);
        painter.setPen(Qt::NoPen);
        painter.setBrush(skin);
        painter.fillRect(QRectF(80, -45, 50, 40), skin);
        painter.drawPolygon(render::Renderer(*setup.board, *setup.appearance).face(board::Site(hole - 7)));
    };
    const auto watch = [&](const device::Frame& frame, int frames) {
        device::Reading reading;
        while (frames-- > 0)
            reading = must(reader.readNext(frame));
        return reading.sites[hole].likeliest();
    };
    const device::Frame quiet = frameOf(setup, bare);
    const device::Frame reaching = frameOf(setup, bare, {.extra = arm});
    const device::Frame red = frameOf(setup, one, {.extra = face});
    watch(quiet, 5);
    watch(reaching, 3);
    watch(quiet, 30);
    EXPECT_EQ(watch(red, 60), device::emptyLook);

    watch(quiet, 30);
    watch(reaching, 3);
    EXPECT_EQ(watch(red, 4), 1);
}

TEST_F(Reader, doesNotSenseCellsOutsideThePicture)
{
    const Shot cutOff{{{{-50, 100}, {400, 100}, {400, 400}, {-50, 400}}}};
    const device::Frame frame = frameOf(setup, looks, cutOff);
    reader =
        must(vision::Reader::create(setup, must(vision::moveCorners(setup, calibrated(setup), frame, cutOff.corners))));
    for (std::size_t cell = 0; cell < looks.size(); cell += 7)
        looks[cell] = -1;
    EXPECT_EQ(looksIn(must(reader.readStill(frame))), looks);
}

} // namespace
} // namespace tafla::test
