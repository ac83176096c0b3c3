#include "Studio.h"

#include <QDir>

#include <fstream>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using RecorderState = device::Status::State;

std::vector<int> secondsIn(const film::Clip& clip)
{
    std::vector<int> seconds;
    for (const QImage& picture : picturesOf(clip)) {
        if (seconds.empty() || seconds.back() != Studio::secondIn(picture))
            seconds.push_back(Studio::secondIn(picture));
    }
    return seconds;
}

TEST(Recorder, aCameraThatDropsOutAndReturnsKeepsItsTimes)
{
    Studio studio;
    studio.shoot(1, 0s, 20s);
    studio.shoot(2, 0s, 3s);
    studio.shoot(2, 4s, 5s); // A hitch, which stays within the reel.
    studio.shoot(2, 12s, 20s, {80, 48});
    studio.play("a1", 3500ms);
    const auto across = studio.play("b2", 6500ms);
    const auto missed = studio.play("c3", 9500ms);
    const auto after = studio.play("a2", 13'500ms);
    const auto later = studio.play("a3", 15'500ms);
    studio.play("b1", 17'500ms);

    const film::Footage footage = studio.footage();
    EXPECT_THAT(secondsIn(footage.clip(across, 1)), ElementsAre(3, 4, 5, 6));
    EXPECT_THAT(secondsIn(footage.clip(across, 2)), ElementsAre(2, 4));
    EXPECT_TRUE(footage.clip(missed, 2).empty());
    EXPECT_EQ(footage.bestCamera(missed, 2), 1);
    EXPECT_THAT(secondsIn(footage.clip(after, 2)), ElementsAre(12, 13));
    EXPECT_THAT(secondsIn(footage.clip(later, 2)), ElementsAre(13, 14, 15));
}

TEST(Recorder, aResumedMatchAddsToItsVideo)
{
    Studio studio;
    studio.shoot(1, 0s, 2s);
    studio.reopen("height=120");
    studio.shoot(1, 5s, 7s, {321, 241});
    const auto move = studio.play("a1", 6s);
    const film::Clip clip = studio.footage().clip(move, 1);
    EXPECT_THAT(secondsIn(clip), ElementsAre(0, 1, 5, 6));
    EXPECT_EQ(clip.size, QSize(158, 120));
}

TEST(Recorder, allButTheLastSecondIsInTheFileWhileItRecords)
{
    Studio studio;
    studio.shoot(1, 0s, 6s);
    const std::filesystem::path folder = film::videoFolderOf(studio.match);
    const film::Reel reel = must(film::readIndex(folder)).reels.at(0);
    EXPECT_FALSE(reel.end);
    awaitThat("five seconds were written", [&] {
        QTest::qWait(200); // Measuring holds up the event loop, which feeds the encoder.
        return must(film::measureReel(folder / reel.file)) >= 5s;
    });
}

TEST(Recorder, aReelThatIsCutOffPlaysUpToThere)
{
    Studio studio;
    studio.shoot(1, 0s, 20s);
    studio.plugged.reset();
    const std::filesystem::path folder = film::videoFolderOf(studio.match);
    const std::filesystem::path file = folder / must(film::readIndex(folder)).reels.at(0).file;
    for (const std::filesystem::path& each : {file, folder / film::indexName})
        std::filesystem::resize_file(each, std::filesystem::file_size(each) * 3 / 4);
    studio.play("a1", 2500ms);
    const auto early = studio.play("b2", 4500ms);
    studio.play("c3", 8s);
    studio.play("a2", 19s);
    const auto lost = studio.play("a3", 19'500ms);

    const film::Footage footage = studio.footage();
    EXPECT_THAT(secondsIn(footage.clip(early, 1)), ElementsAre(2, 3, 4));
    EXPECT_TRUE(footage.clip(lost, 1).empty());
    // The torn line of the index does not spoil the next.
    must(film::notePlacing(folder, {studio.start, studio.start + 1s}));
    EXPECT_EQ(must(film::readIndex(folder)).placings.size(), 1);
}

TEST(Recorder, leavesRoomOnTheDisk)
{
    Studio studio("reserve=1000000000");
    studio.shoot(1, 0s, 1s);
    EXPECT_EQ(studio.plugged->heard.status.state, RecorderState::Retrying);
    EXPECT_THAT(studio.status(), HasSubstr("nearly full"));
    EXPECT_FALSE(std::filesystem::exists(film::videoFolderOf(studio.match)));
}

TEST(Recorder, saysWhenFfmpegIsMissingAndBeginsOnceItIsThere)
{
    qputenv("TAFLA_FFMPEG", "no-such-ffmpeg");
    Studio studio;
    qunsetenv("TAFLA_FFMPEG");
    EXPECT_EQ(studio.plugged->heard.status.state, RecorderState::Retrying);
    EXPECT_THAT(studio.status(), HasSubstr("needs FFmpeg"));
    awaitThat("it noticed", [&] { return studio.plugged->heard.status.state == RecorderState::Connecting; });
    studio.shoot(1, 0s, 1s);
    EXPECT_EQ(studio.plugged->heard.status.state, RecorderState::Ready);
}

TEST(Recorder, namesTheCameraThatIsAtFault)
{
    Studio studio("camera3=\"Desk, left\"");
    EXPECT_THAT(studio.recorder().cameras(), ElementsAre("", "camera:source=\"Desk, left\""));
    studio.shoot(1, 0s, 1s);
    studio.recorder().cameraFault(1, Message::verbatim("Unplugged."));
    EXPECT_EQ(studio.status(), "Recording video from one camera. Camera 3: Unplugged.");
    EXPECT_THAT(refusal(Plugged("video:camera1=1,camera2=1", {}).opened), HasSubstr("named twice"));
}

TEST(VideoFolder, namesNothingOutsideItselfAndRefusesANewerFormat)
{
    const QTemporaryDir temporary;
    const std::filesystem::path folder = temporary.path().toStdString();
    must(film::noteReel(folder, {"../other.mkv", 1, {64, 48}}));
    must(film::noteReel(folder, {"fourth.mkv", 4, {64, 48}}));
    EXPECT_TRUE(must(film::readIndex(folder)).reels.empty());
    std::ofstream(folder / film::indexName) << "\xEF\xBB\xBF{\"format\":2}\r\n";
    EXPECT_THAT(refusal(film::readIndex(folder)), HasSubstr("format 2"));
}

TEST(VideoFolder, isReportedOnceItsMatchHasGoneAndFollowsACopy)
{
    Studio studio;
    studio.shoot(1, 0s, 2s);
    const auto move = studio.play("a1", 1s);
    studio.plugged.reset();
    const std::filesystem::path matches = studio.match.parent_path();
    std::ofstream(studio.match) << "{}";
    EXPECT_THAT(film::strandedVideos(matches), testing::IsEmpty());

    film::shareVideo(studio.match, matches / "copy.tafla-match");
    film::removeVideoOf(studio.match);
    EXPECT_EQ(film::bytesOfVideo(studio.match), 0);
    EXPECT_THAT(film::strandedVideos(matches).at(0).text(), HasSubstr("copy.tafla-video"));
    EXPECT_THAT(secondsIn(must(film::Footage::open(matches / "copy.tafla-match", studio.record)).clip(move, 1)),
                ElementsAre(0, 1));
}

} // namespace
} // namespace tafla::test
