#include "support/Heard.h"
#include "support/Photos.h"

#include <QBuffer>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using State = device::Status::State;
using testing::HasSubstr;

class Camera : public testing::Test {
protected:
    QString write(const QString& name, const QByteArray& bytes)
    {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    Looks position(int number) const { return scattered(setup, number); }

    QByteArray jpeg(int number) const
    {
        QBuffer buffer;
        photograph(setup, position(number)).save(&buffer, "JPEG");
        return buffer.data();
    }

    Plugged open(const QString& settings) { return {"camera:source=" + settings, setup, calibration}; }

    /// A recording answers each request at once.
    static std::vector<Looks> readAll(Plugged& camera)
    {
        must(camera.opened);
        for (int request = 0; request < 10 && camera.heard.status.state == State::Ready; ++request)
            camera.as<device::Input>().requestReading({});
        std::vector<Looks> all;
        std::ranges::transform(camera.heard.readings, std::back_inserter(all), looksIn);
        return all;
    }

    device::Setup setup = frameSet();
    QJsonObject calibration = vision::toJson(calibrated(setup));
    QTemporaryDir folder;
};

TEST_F(Camera, aSinglePictureIsASettledBoard)
{
    Plugged camera = open(write("board", jpeg(1)));
    ASSERT_EQ(readAll(camera), std::vector<Looks>{position(1)});
    EXPECT_TRUE(camera.heard.readings[0].settled);
    EXPECT_EQ(camera.heard.status.state, State::Ended);
}

TEST_F(Camera, aFolderIsReadInNaturalOrderWithoutStrayFiles)
{
    write("move 10.jpg", jpeg(3));
    write("Move 2.JPG", jpeg(2));
    write("move 1.jpeg", jpeg(1));
    write("Thumbs.db", "index");
    write("._move 1.jpeg", "resource fork");
    for (const bool stills : {false, true}) {
        Plugged camera = open(folder.path() + (stills ? ",stills=true" : ""));
        ASSERT_EQ(readAll(camera), (std::vector{position(1), position(2), position(3)}));
        EXPECT_EQ(camera.heard.readings[2].settled, stills);
        EXPECT_EQ(camera.heard.status.state, State::Ended);
    }
}

TEST_F(Camera, everyFrameOfAVideoIsRead)
{
    Plugged camera = open(write("game.mjpeg", jpeg(1) + jpeg(2) + jpeg(2) + jpeg(3)));
    EXPECT_EQ(readAll(camera), (std::vector{position(1), position(2), position(2), position(3)}));
    EXPECT_EQ(camera.heard.status.state, State::Ended);
}

TEST_F(Camera, aPreviewTakesNoFramesFromARecordingThatIsBeingRead)
{
    Plugged camera = open(write("game.mjpeg", jpeg(1) + jpeg(2)));
    camera.as<device::Input>().requestReading({});
    camera.as<device::FrameSource>().requestFrame();
    EXPECT_EQ(readAll(camera), (std::vector{position(1), position(2)}));
    EXPECT_EQ(camera.heard.frames.size(), 1);
}

TEST_F(Camera, aDamagedPictureStopsAFolderByName)
{
    write("1.jpg", jpeg(1));
    write("2.jpg", "not a picture");
    write("3.jpg", jpeg(3));
    Plugged camera = open(folder.path());
    EXPECT_EQ(readAll(camera), std::vector<Looks>{position(1)});
    EXPECT_EQ(camera.heard.status.state, State::Failed);
    EXPECT_THAT(camera.heard.status.detail.text(), HasSubstr("2.jpg"));
}

TEST_F(Camera, aFeedIsReadAtItsNewestFrameAndOnlyOnce)
{
    Plugged camera = open("feed");
    camera.as<device::FrameSink>().takeFrame(frameOf(setup, position(1)));
    camera.as<device::FrameSink>().takeFrame(frameOf(setup, position(2)));
    EXPECT_EQ(readAll(camera), std::vector<Looks>{position(2)});
    camera.as<device::FrameSink>().takeFrame(frameOf(setup, position(3)));
    EXPECT_EQ(looksIn(camera.heard.readings.back()), position(3));
}

TEST_F(Camera, withoutACalibrationItGivesFramesButNoReading)
{
    calibration = {};
    Plugged camera = open(write("board.jpg", jpeg(1)));
    EXPECT_EQ(camera.nextFrame().width, 640);
    EXPECT_THAT(readAll(camera), testing::IsEmpty());
    EXPECT_EQ(camera.heard.status.state, State::Failed);
    EXPECT_THAT(camera.heard.status.detail.text(), HasSubstr("not calibrated"));
}

TEST_F(Camera, whatCannotBeOpenedIsRefusedByName)
{
    EXPECT_THAT(refusal(open(folder.path()).opened), HasSubstr("holds no JPEG or PNG"));
    EXPECT_THAT(refusal(open(folder.filePath("gone.jpg")).opened), HasSubstr("gone.jpg"));
    EXPECT_THAT(refusal(open("999").opened), HasSubstr("\"999\""));
    for (const char* name : {"noise.mp4", "notes.txt"})
        EXPECT_THAT(refusal(open(write(name, QByteArray("words\n").repeated(900))).opened), HasSubstr(name));
    calibration["version"] = 99;
    EXPECT_THAT(refusal(open("feed").opened), HasSubstr("version 99"));
}

} // namespace
} // namespace tafla::test
