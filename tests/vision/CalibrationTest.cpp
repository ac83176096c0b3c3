#include "support/Photos.h"
#include "vision/Reader.h"

#include <QJsonArray>

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using testing::HasSubstr;

Looks readBack(const device::Setup& setup, const vision::Calibration& calibration, const device::Frame& frame)
{
    return looksIn(must(must(vision::Reader::create(setup, calibration)).readStill(frame)));
}

/// One click on the first cell of each look.
vision::Lesson clicked(const device::Setup& setup, const Looks& looks, const vision::Corners& corners)
{
    vision::Lesson lesson{corners};
    const vision::Perspective fromBoard = *vision::Perspective::between(setup.board->anchors(), corners);
    for (device::Look look = 0; look < std::ssize(setup.looks); ++look) {
        const board::Site cell(static_cast<int>(std::ranges::find(looks, look) - looks.begin()));
        lesson.samples.push_back({look, fromBoard((*setup.board)[cell].centre)});
    }
    return lesson;
}

TEST(Calibration, oneClickALookTeachesAnySetAtAnyRotation)
{
    const auto [a, b, c, d] = Shot().corners;
    for (const device::Setup& setup : {frameSet(), stoneSet(13), markSet(4), tileSet(12), hexSet(7)}) {
        for (const vision::Corners& corners : {vision::Corners{a, b, c, d}, {b, c, d, a}, {c, d, a, b}, {b, a, d, c}}) {
            const Looks shown = scattered(setup, 1);
            const vision::Calibration calibration =
                must(vision::calibrate(setup, frameOf(setup, shown, {corners}), clicked(setup, shown, corners)));
            const Looks later = scattered(setup, 2);
            EXPECT_EQ(readBack(setup, calibration, frameOf(setup, later, {corners})), later);
        }
    }
}

TEST(Calibration, anEmptyBoardIsEnoughForPiecesOfRoughlyTheGamesColours)
{
    const Shot dim{.lamp = QColor(190, 175, 150)};
    for (const device::Setup& setup : {frameSet(), stoneSet(9), markSet(3)}) {
        const Looks empty(setup.board->cellCount());
        const vision::Calibration calibration =
            must(vision::calibrate(setup, frameOf(setup, empty, dim), {dim.corners, {}, empty}));
        for (const Looks& looks : {empty, scattered(setup, 3, 0.15), scattered(setup, 4)})
            EXPECT_EQ(readBack(setup, calibration, frameOf(setup, looks, dim)), looks);
    }
}

TEST(Calibration, cornersAloneDoForABoardOfAnotherColour)
{
    device::Setup real = frameSet();
    board::Appearance appearance = *real.appearance;
    appearance.background = {30, 160, 150};
    appearance.cells = {60, 70, 65};
    real.appearance = std::make_shared<board::Appearance>(appearance);
    const Looks looks = scattered(real, 5);
    const device::Frame frame = frameOf(real, looks);
    EXPECT_EQ(readBack(frameSet(), must(vision::calibrate(frameSet(), frame, {Shot().corners})), frame), looks);
}

TEST(Calibration, roughCornersAreMovedOntoTheCells)
{
    const device::Setup setup = frameSet();
    const vision::Corners exact = Shot().corners;
    const vision::Corners rough{exact[0] + board::Point{7, -5}, exact[1] + board::Point{-6, -6},
                                exact[2] + board::Point{0, 9}, exact[3] + board::Point{8, 3}};
    const vision::Calibration calibration =
        must(vision::calibrate(setup, frameOf(setup, scattered(setup, 1)), {rough}));
    for (int corner = 0; corner < 4; ++corner)
        EXPECT_LT(distance(calibration.corners[corner], exact[corner]), 3) << corner;
}

TEST(Calibration, followsAMovedCameraIntoOtherLight)
{
    const device::Setup setup = frameSet();
    const Shot moved{{{{520, 400}, {130, 390}, {180, 120}, {470, 100}}}, QColor(200, 180, 150)};
    const Looks looks = scattered(setup, 6);
    const device::Frame frame = frameOf(setup, looks, moved);
    EXPECT_EQ(readBack(setup, must(vision::moveCorners(setup, calibrated(setup), frame, moved.corners)), frame), looks);
}

TEST(Calibration, impossibleLessonsAreRefusedWithAdvice)
{
    const device::Setup setup = frameSet();
    const device::Frame frame = frameOf(setup, scattered(setup, 1));
    const vision::Corners good = Shot().corners;
    const auto [a, b, c, d] = good;
    for (const auto& [lesson, advice] : std::vector<std::pair<vision::Lesson, const char*>>{
             {{{a, b, d, c}}, "in order around the board"},
             {{{a, b, {250, 170}, d}}, "fold inwards"},
             {{{a, a, c, d}}, "on one spot"},
             {{{{{10, 10}, {100, 100}, {200, 200}, {10, 300}}}}, "in one line"},
             {{{a, {5000, 95}, c, d}}, "5000,95 is outside the picture, which is 640 by 480"},
             {{{a, {std::nan(""), 0}, c, d}}, "outside the picture"},
             {{{{{1, 1}, {9, 1}, {9, 9}, {1, 9}}}}, "less than 4 pixels"},
             {{{{{20, 200}, {620, 200}, {620, 240}, {20, 240}}}}, "edge on"},
             {{good, {{1, {5, 5}}}}, "5,5 is not on the board"},
             {{good, {{3, a}}}, "nothing that this game has"},
             {{good, {{1, a}, {2, a}}}, "Two samples fall on a6"},
             {{good, {}, {0, 1}}, "does not belong to this game"},
         })
        EXPECT_THAT(refusal(vision::calibrate(setup, frame, lesson)), HasSubstr(advice));
    EXPECT_THAT(refusal(vision::calibrate(setup, {}, {good})), HasSubstr("no picture"));
    EXPECT_TRUE(vision::calibrate(frameSet(7, 1), frame, {good})) << "one row is anchored at its sides";
}

TEST(Calibration, isStoredByTheIdsOfLooks)
{
    device::Setup setup = frameSet();
    const QJsonObject json = vision::toJson(calibrated(setup));
    const vision::Calibration restored = must(vision::calibrationFromJson(json));
    EXPECT_EQ(vision::toJson(restored), json);

    std::swap(setup.looks[1], setup.looks[2]);
    const Looks looks = scattered(setup, 7);
    EXPECT_EQ(readBack(setup, restored, frameOf(setup, looks)), looks);
}

TEST(Calibration, aLookThatItLacksComesFromTheGame)
{
    const device::Setup setup = frameSet();
    vision::Calibration calibration = calibrated(setup);
    std::erase_if(calibration.examples, [](const vision::Example& example) { return example.look == "2"; });
    const Looks looks = scattered(setup, 8);
    EXPECT_EQ(readBack(setup, calibration, frameOf(setup, looks)), looks);
}

TEST(Calibration, damagedJsonIsRefusedByKey)
{
    const QJsonObject good = vision::toJson(calibrated(frameSet()));
    for (const auto& [key, value, cause] : std::vector<std::tuple<QString, QJsonValue, const char*>>{
             {"version", 99, "version 99"},
             {"version", "one", "\"version\""},
             {"width", 0, "\"width\""},
             {"height", 1.5, "\"height\""},
             {"corners", QJsonArray{1, 2, 3, 4}, "\"corners\""},
             {"examples", 7, "\"examples\""},
             {"examples", QJsonArray{QJsonObject{{"look", "1"}, {"traits", QJsonArray{1, 2}}}}, "\"examples\""},
         }) {
        QJsonObject json = good;
        json[key] = value;
        EXPECT_THAT(refusal(vision::calibrationFromJson(json)), HasSubstr(cause));
    }
    EXPECT_THAT(refusal(vision::calibrationFromJson({})), HasSubstr("not calibrated"));
}

} // namespace
} // namespace tafla::test
