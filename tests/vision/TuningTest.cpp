// Checking a calibration: its colours, its warnings, and what a person can change in it.
#include "vision/Tuning.h"

#include "support/Photos.h"
#include "vision/Colours.h"
#include "vision/Reader.h"
#include "vision/Warnings.h"

#include <gmock/gmock.h>

namespace tafla::vision {
namespace {

using test::must;
using testing::ElementsAre;

class TuningTest : public testing::Test {
protected:
    device::Reading read(const Calibration& taught, const device::Frame& frame) const
    {
        // Through JSON, since what is tuned has to last.
        return must(must(Reader::create(setup, must(calibrationFromJson(toJson(taught))))).readStill(frame));
    }

    std::vector<std::string_view> warnings(const QImage& image) const
    {
        const device::Frame frame = toFrame(image);
        const Calibration taught = must(calibrate(setup, frame, {test::Shot().corners, {}, looks}));
        std::vector<std::string_view> kinds;
        for (const Warning& warning : warningsAbout(setup, taught, read(taught, frame)))
            kinds.push_back(nameOf(warning.kind));
        return kinds;
    }

    /// The position, with a disc of another colour on the first cell.
    device::Frame withOddDisc(const QColor& colour) const
    {
        return test::frameOf(setup, looks, {.extra = [&](QPainter& painter) {
                                 painter.setPen(Qt::NoPen);
                                 painter.setBrush(colour);
                                 const double radius = 0.41 * setup.board->pitch();
                                 painter.drawEllipse(render::toQt(setup.board->anchors()[0]), radius, radius);
                             }});
    }

    device::Setup setup = test::frameSet();
    test::Looks looks = test::scattered(setup, 5);
    Calibration calibration = test::calibrated(setup);
};

TEST_F(TuningTest, coloursSurviveTheWayThroughLab)
{
    for (const board::Colour colour :
         {board::Colour{0, 0, 0}, {255, 255, 255}, {214, 48, 49}, {3, 200, 255}, {9, 1, 4}})
        EXPECT_EQ(colourOfLab(labOf(colour)).text(), colour.text());
    EXPECT_NEAR(labOf({255, 0, 0})[0], 53.24, 0.1);
    EXPECT_NEAR(labOf({255, 0, 0})[1], 80.09, 0.3);
}

TEST_F(TuningTest, aCellsColourIsThePicturesOwn)
{
    const auto colour = siteColours(*setup.board, *read(calibration, withOddDisc({20, 200, 100})).picture)[0];
    EXPECT_NEAR(colour->green, 190, 3); // The light falls off a little.
    EXPECT_NEAR(colour->blue, 95, 3);
}

TEST_F(TuningTest, toleranceDecidesACellBetweenTwoLooks)
{
    const device::Frame orange = withOddDisc({232, 125, 36});
    for (const device::Look look : {1, 2}) {
        Calibration tuned = calibration;
        tuned.tolerances[setup.looks[look].id] = 2;
        looks[0] = look;
        EXPECT_EQ(test::looksIn(read(tuned, orange)), looks);
    }
}

TEST_F(TuningTest, aToleranceOutOfRangeIsRefused)
{
    QJsonObject json = toJson(calibration);
    json["tolerances"] = QJsonObject{{"1", 0}};
    EXPECT_THAT(test::refusal(calibrationFromJson(json)), testing::HasSubstr("tolerances"));
    json.remove("tolerances");
    EXPECT_EQ(must(calibrationFromJson(json)).toleranceOf("1"), 1);
}

TEST_F(TuningTest, swappingTwoColoursSwapsWhatIsRead)
{
    const board::Colour red = learntColour(calibration, setup.looks[1]);
    setLearntColour(calibration, setup.looks[1], learntColour(calibration, setup.looks[2]));
    setLearntColour(calibration, setup.looks[2], red);
    EXPECT_EQ(learntColour(calibration, setup.looks[2]).text(), red.text());
    const device::Frame frame = test::frameOf(setup, looks);
    for (device::Look& look : looks)
        look = look == device::emptyLook ? look : 3 - look;
    EXPECT_EQ(test::looksIn(read(calibration, frame)), looks);
}

TEST_F(TuningTest, aCorrectionIsLearntAndCanBeCorrected)
{
    const device::Frame frame = withOddDisc({40, 170, 70});
    for (const device::Look look : {1, 0, 2}) {
        calibration = must(correctSite(setup, calibration, frame, board::Site(0), look));
        looks[0] = look;
        EXPECT_EQ(test::looksIn(read(calibration, frame)), looks);
    }
}

TEST_F(TuningTest, aGoodPictureHasNoWarning)
{
    for (const device::Setup& set : {test::frameSet(), test::stoneSet(9), test::markSet(3), test::hexSet(7)}) {
        setup = set;
        looks = test::scattered(setup, 5);
        EXPECT_THAT(warnings(test::photograph(setup, looks)), testing::IsEmpty()) << setup.board->cellCount();
    }
}

TEST_F(TuningTest, glareBlurAndDarknessAreWarnedOf)
{
    setup = test::stoneSet(9);
    looks = test::scattered(setup, 5, 0.3);
    const test::Shot glare{.extra = [&](QPainter& painter) {
        painter.setBrush(Qt::white);
        painter.drawEllipse(render::toQt(setup.board->anchors()[0]), 1.5 * setup.board->pitch(), setup.board->pitch());
    }};
    QImage image = test::photograph(setup, looks);
    const QImage blurred = image.scaled(image.size() / 14, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    EXPECT_THAT(warnings(blurred), ElementsAre("blur"));
    EXPECT_THAT(warnings(test::photograph(setup, looks, {.lamp = QColor(40, 40, 40)})), testing::Contains("dark"));

    const Calibration taught = test::calibrated(setup);
    device::Reading reading = read(taught, test::frameOf(setup, looks));
    reading.picture->frame = test::frameOf(setup, looks, glare);
    const std::vector<Warning> found = warningsAbout(setup, taught, reading);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].kind, Warning::Kind::Glare);
    EXPECT_THAT(found[0].sites, testing::Each(testing::Lt(board::Site(12))));

    // In dim light, glare is far from white.
    QImage dim = test::photograph(setup, looks, {.lamp = QColor(100, 100, 100)});
    const board::Point spot = Perspective(reading.picture->fromBoard)(setup.board->anchors()[0]);
    QPainter(&dim).fillRect(QRectF(spot.x - 25, spot.y - 25, 50, 50), QColor(170, 170, 170));
    reading.picture->frame = toFrame(dim, {});
    EXPECT_EQ(warningsAbout(setup, taught, reading).at(0).kind, Warning::Kind::Glare);
}

TEST_F(TuningTest, looksThatAreTooAlikeAreWarnedOf)
{
    using enum board::PieceShape;
    setup = test::playingSet(board::squareBoard(7, 6), {}, {{Disc, {214, 48, 49}}, {Disc, {208, 52, 50}}});
    EXPECT_THAT(warnings(test::photograph(setup, looks)), ElementsAre("alike"));
}

} // namespace
} // namespace tafla::vision
