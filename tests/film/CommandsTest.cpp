// Recording and exporting with the real tafla-cli.
#include "Studio.h"
#include "cli/Program.h"
#include "record/MatchFile.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>

#include <sys/resource.h>

#include <csignal>

namespace tafla::test {
namespace {

using testing::HasSubstr;

class VideoCommands : public ProgramTest {
protected:
    void startRecording(QProcess& process)
    {
        start(process, "play tic-tac-toe --record m.tafla-match --output video:camera1=virtual:height=240");
        awaitOutput(process, "Recording video from one camera.");
    }

    static void awaitOutput(QProcess& process, const QByteArray& part)
    {
        QByteArray said;
        awaitThat(part.toStdString(),
                  [&] { return (said += process.readAllStandardOutput().simplified()).contains(part); });
    }

    /// Types a move, and waits until the files alone have a clip of it.
    void playOnCamera(QProcess& process, const QByteArray& move, int ply) const
    {
        QTest::qWait(300); // Something to film.
        process.write(move + '\n');
        awaitThat("the move was on film", [&] {
            const record::Record record = must(record::readMatchFile(match));
            return record.tree[record.current].ply == ply
                   && !must(film::Footage::open(match, record)).clip(record.current, 1).empty();
        });
    }

    std::string clipMoves() const
    {
        std::string moves;
        for (const QJsonValue clip : done("clips m.tafla-match --json").json()["clips"].toArray())
            moves += words(clip[u"move"]) + ' ';
        return moves;
    }

    std::filesystem::path match = folder.filePath("m.tafla-match").toStdString();
};

/// Those that a process of this test has started.
std::vector<pid_t> childrenOf(const QProcess& process)
{
    std::vector<pid_t> children;
    const QDir threads(QString("/proc/%1/task").arg(process.processId()));
    for (const QString& thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile list(threads.filePath(thread + "/children"));
        for (const QByteArray& id : (list.open(QIODevice::ReadOnly) ? list.readAll() : QByteArray()).split(' ')) {
            if (id.toInt() > 0)
                children.push_back(id.toInt());
        }
    }
    return children;
}

TEST_F(VideoCommands, aKilledRecorderLeavesTheMatchAndItsVideoAndGoesOnWhenResumed)
{
    QProcess first;
    startRecording(first);
    playOnCamera(first, "a1", 1);
    // FFmpeg too, as in a power cut. Left alive, it would finish its file.
    for (const pid_t encoder : childrenOf(first))
        kill(encoder, SIGKILL);
    first.kill();
    finish(first);
    EXPECT_FALSE(must(film::readIndex(film::videoFolderOf(match))).reels.at(0).end);
    EXPECT_EQ(clipMoves(), "a1 ");

    QProcess second;
    startRecording(second);
    playOnCamera(second, "b2", 2);
    second.write("quit\n");
    EXPECT_EQ(finish(second).status, 0);
    EXPECT_EQ(clipMoves(), "a1 b2 ");

    done("clips m.tafla-match -o cut --ply 1");
    EXPECT_EQ(QDir(folder.filePath("cut")).entryList(QDir::Files), QStringList{"001-a1-camera1.mp4"});
    EXPECT_EQ(contentOf("cut/001-a1-camera1.mp4").mid(4, 4), "ftyp");
    EXPECT_THAT(run("clips m.tafla-match --camera 2").err, HasSubstr("Camera 2 recorded nothing"));
}

TEST_F(VideoCommands, aFullDiskStopsTheVideoButNotTheMatch)
{
    QProcess process;
    process.setChildProcessModifier([] {
        constexpr rlimit limit{30'000, 30'000};
        setrlimit(RLIMIT_FSIZE, &limit);
    });
    startRecording(process);
    playOnCamera(process, "a1", 1);
    awaitOutput(process, "too large");
    process.write("a2\nb1\nb2\nc1\n");
    EXPECT_EQ(finish(process).status, 0);

    EXPECT_EQ(words(done("replay m.tafla-match --json").json()["games"][0]["plies"]), "5");
    EXPECT_THAT(clipMoves(), testing::StartsWith("a1 "));
}

TEST_F(VideoCommands, nothingIsRecordedUnlessAskedFor)
{
    done("play tic-tac-toe --record m.tafla-match", "a1\n");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"m.tafla-match"});
    const Ended refused = run("clips m.tafla-match");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("no video"));
}

TEST_F(VideoCommands, exportTakesARecordOrAGameWithMoves)
{
    write("two.pgn", "1. d4 *\n\n[White \"Ann\"]\n\n1. f3 e5 2. g4?? Qh4# 0-1\n");
    const QJsonArray files =
        done("export two.pgn --game 2 --gif a.gif --pdf a.pdf --highlights a.mp4 --pixels 160 --json")
            .json()["files"]
            .toArray();
    EXPECT_EQ(files.size(), 3);
    EXPECT_EQ(QImageReader(folder.filePath("a.gif")).imageCount(), 5);
    EXPECT_TRUE(contentOf("a.pdf").startsWith("%PDF"));
    EXPECT_EQ(contentOf("a.mp4").mid(4, 4), "ftyp");

    done("export connect-four --moves 445 --gif b.gif --pixels 100");
    EXPECT_EQ(QImageReader(folder.filePath("b.gif")).imageCount(), 4);
}

TEST_F(VideoCommands, aRefusedExportWritesNothing)
{
    write("one.pgn", "1. d4 *\n");
    for (const auto& [line, cause] : {std::pair{"one.pgn --game 2", "one.pgn"},
                                      {"one.pgn --moves d5", "this is a record"},
                                      {"missing.pgn", "missing.pgn"},
                                      {"one.pgn --highlights a.avi", ".mp4"},
                                      {"one.pgn --pdf nowhere/a.pdf", "folder does not exist"},
                                      {"one.pgn --pixels 5000", "2000"}}) {
        const Ended ended = run(QString("export --gif a.gif ") + line);
        EXPECT_EQ(ended.status, 1) << line;
        EXPECT_THAT(ended.err, HasSubstr(cause));
    }
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList{"one.pgn"});
}

} // namespace
} // namespace tafla::test
