// Matches without a camera: typed, between computers, interrupted and resumed.
#include "Program.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QJsonArray>

#include <unistd.h>

#include <csignal>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Play : public ProgramTest {
protected:
    static void awaitOutput(QProcess& process, const QByteArray& wanted)
    {
        for (QByteArray seen; !seen.contains(wanted); seen += process.readAllStandardOutput())
            ASSERT_TRUE(process.bytesAvailable() > 0 || process.waitForReadyRead(patience)) << seen.toStdString();
    }

    QJsonObject replayed(const QString& file) const
    {
        return done("replay --json " + file).json()["games"].toArray().at(0).toObject();
    }
};

TEST_F(Play, typingGoesOnAfterARefusalAndOffersUndo)
{
    const Ended ended = done("play tic-tac-toe --json", "\xEF\xBB\xBFundo\r\na1\r\n\r\na1\nc3\nundo\nb1\na2\nb2\na3");
    EXPECT_THAT(ended.events("move", "move"), ElementsAre("a1", "c3", "b1", "a2", "b2", "a3"));
    EXPECT_THAT(ended.events("rejected", "reason"), ElementsAre(HasSubstr("no move to take back"), HasSubstr("a1")));
    EXPECT_THAT(ended.events("position", "rows"), ElementsAre("... ... ...", "... ... 1.."));
    EXPECT_THAT(ended.events("over", "winners"), ElementsAre("1"));
}

TEST_F(Play, theComputerAnswersTheLastMoveBeforeTheInputEnds)
{
    EXPECT_THAT(done("play tic-tac-toe --seat 2=medium --json", "b2\n").events("move", "seat"), ElementsAre("1", "2"));
    EXPECT_THAT(done("play tic-tac-toe --json", "b2\nquit\na1\n").events("move", "move"), ElementsAre("b2"));
}

TEST_F(Play, computersAloneIgnoreStandardInputAndRepeatForASeed)
{
    const QString line = "play connect-four --seat 1=random --seat 2=random --seed 5 --json";
    QProcess process;
    start(process, line);
    process.write("quit\n");
    const Ended ended = finish(process);
    EXPECT_EQ(ended.status, 0);
    EXPECT_EQ(ended.events("over", "winners").size(), 1U);
    EXPECT_EQ(done(line).out, ended.out);
}

TEST_F(Play, aMatchThatWasKilledOrInterruptedIsResumedFromItsFileAlone)
{
    for (const int signal : {SIGKILL, SIGINT}) {
        const QString file = QString("%1.tafla-match").arg(signal);
        QProcess process;
        start(process, "play connect-four --set columns=9 --json --record " + file);
        process.write("1\n2\n1\n9\n");
        awaitOutput(process, R"("move":"9")");
        kill(static_cast<pid_t>(process.processId()), signal);
        EXPECT_EQ(finish(process).err, "");
        EXPECT_EQ(replayed(file)["plies"], 4);

        EXPECT_THAT(done("play --json --record " + file, "1\n9\n1\n").events("over", "winners"), ElementsAre("1"));
        EXPECT_EQ(words(replayed(file)["moves"]), "1 2 1 9 1 9 1");
    }
}

TEST_F(Play, nothingSavedIsLostToAFailedCommand)
{
    done("play tic-tac-toe --record kept.tafla-match", "b2\n");
    const QByteArray kept = contentOf("kept.tafla-match");
    write("notes.txt", "my notes");
    for (const char* line : {"play gomoku --record kept.tafla-match", "play --seat 2=wizard --record kept.tafla-match",
                             "play gomoku --record notes.txt", "play gomoku --moves z99 --record new.tafla-match"})
        EXPECT_EQ(run(line).status, 1) << line;
    EXPECT_EQ(contentOf("kept.tafla-match"), kept);
    EXPECT_EQ(contentOf("notes.txt"), "my notes");
    EXPECT_FALSE(QFile::exists(folder.filePath("new.tafla-match")));
}

TEST_F(Play, everyBundledGameIsPlayedReplayedShownAndAnswered)
{
    for (const std::string& id : rules::bundledGames()) {
        SCOPED_TRACE(id);
        const QString game = QString::fromStdString(id);
        QString options = id == "go" ? " --set size=5" : ""; // On the full board it takes 700 moves.
        for (int seat = must(rules::openGame(id))->seatCount(); seat > 0; --seat)
            options += QString(" --seat %1=random").arg(seat);
        const Ended played = done(QString("play %1 --seed 1 --json --record %1.tafla-match").arg(game) + options);
        const QJsonObject record = replayed(game + ".tafla-match");
        EXPECT_THAT(played.events("over", "winners"), ElementsAre(words(record["winners"])));
        EXPECT_EQ(std::ssize(played.events("move", "move")), record["moves"].toArray().size());

        const QString chosen = done("best --time 0 --json " + game).json()["move"].toString();
        EXPECT_TRUE(done("show --json " + game).json()["moves"].toArray().contains(chosen)) << chosen.toStdString();
    }
}

TEST_F(Play, aPassIsAPlyOnlyWhereItCanBeChosen)
{
    done("play reversi --record forced.tafla-match", "d3\nc3\nb3\nb2\nf5\na3\na1\nc1\npass\n");
    EXPECT_THAT(words(replayed("forced.tafla-match")["moves"]), testing::EndsWith("pass"));
    EXPECT_EQ(replayed("forced.tafla-match")["plies"], 8);
    done("play go --record chosen.tafla-match", "Q16\npass\n");
    EXPECT_EQ(replayed("chosen.tafla-match")["plies"], 2);
}

TEST_F(Play, aClosedPipeEndsTheMatchQuietly)
{
    QProcess process;
    process.setChildProcessModifier([] {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) == 0) {
            dup2(ends[1], STDOUT_FILENO);
            close(ends[0]);
        }
    });
    start(process, "play gomoku");
    const Ended ended = finish(process);
    EXPECT_EQ(ended.status, 0);
    EXPECT_EQ(ended.err, "");
}

TEST_F(Play, theDemonstrationPlaysAWholeGameThroughTheCameraAndTheLights)
{
    QProcess process;
    start(process, "demo --seed 1 --pause 0 --time 0 --json");
    const Ended ended = finish(process);
    EXPECT_EQ(ended.status, 0) << ended.err;
    EXPECT_THAT(ended.events("device", "name"), testing::IsSupersetOf({"virtual", "camera", "leds"}));
    EXPECT_GE(ended.events("move", "move").size(), 7U);
    EXPECT_EQ(ended.events("over", "winners").size(), 1U);
}

TEST_F(Play, theVisitorEntersByHandWhatACameraCannotSee)
{
    const Ended ended = done("demo quoridor --set size=3 --set fences=1 --seed 1 --pause 0 --time 0 --json");
    EXPECT_THAT(ended.events("move", "move").at(0), HasSubstr(":")) << "a fence";
    EXPECT_EQ(ended.events("over", "winners").size(), 1U);
}

} // namespace
} // namespace tafla::test
