// playtest, tournament, engine and tune, as people and programs call them.
#include "cli/Program.h"
#include "record/Scratch.h"

#include <QDir>
#include <QJsonArray>

namespace tafla::test {
namespace {

using testing::HasSubstr;
using StudyCommands = ProgramTest;

TEST_F(StudyCommands, playtestKeepsOpponentsInTheirSeatsAndWritesItsFiles)
{
    const QJsonObject json =
        done("playtest connect-four --games 6 --seat 1=random --seed 1 --json --html r.html --csv r.csv").json();
    EXPECT_EQ(words(json["wins"]), "0 6");
    EXPECT_GT(json["mean_plies"].toDouble(), 7);
    EXPECT_THAT(contentOf("r.html").toStdString(), HasSubstr("<svg"));
    EXPECT_THAT(contentOf("r.csv").toStdString(), HasSubstr("wins,\"Yellow\",6"));
    EXPECT_THAT(done("playtest tic-tac-toe --against connect-four --games 50 --seat all=random --skill-games 0").out,
                HasSubstr("connect-four differs from tic-tac-toe"));
}

TEST_F(StudyCommands, refusalsComeBeforeTheWork)
{
    EXPECT_THAT(run("playtest go --games 999999 --html missing/r.html").err, HasSubstr("missing/r.html"));
    EXPECT_THAT(run("playtest go --seat 3=easy").err, HasSubstr("3=easy"));
    EXPECT_EQ(run("tournament go easy").status, 2);
    write("book.txt", "# Openings\ne4 e5\nd4 d4\n");
    EXPECT_THAT(run("tournament chess easy random --openings book.txt").err, HasSubstr("book.txt, line 3"));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 0);
}

TEST_F(StudyCommands, aGameThatIsCalledADrawIsSavedAsOne)
{
    const QJsonObject json = done("tournament chess random random --games 2 --max-plies 2 --seed 1 --json").json();
    run("convert " + json["games"][0]["file"].toString() + " drawn.pgn");
    EXPECT_THAT(contentOf("drawn.pgn").toStdString(), HasSubstr("[Result \"1/2-1/2\"]"));
}

TEST_F(StudyCommands, annotateWritesSeveralMatchesAndWarnsOfWhatIsLost)
{
    write("two.sgf", "(;GM[3];W[egee]LB[ee:A])\n(;GM[3];W[dgde])\n");
    done("annotate two.sgf two.tafla-match --depth 1");
    EXPECT_EQ(done("replay --json two.tafla-match").json()["games"].toArray().size(), 2);
    EXPECT_THAT(run("annotate two.sgf two.pgn --depth 1").err, HasSubstr("two.pgn"));
}

TEST_F(StudyCommands, openingsAreReadHoweverTheyWereSaved)
{
    for (const std::string& book : resaved("# One line\n1 1 1 2\n")) {
        write("book.txt", QByteArray::fromStdString(book));
        const QJsonObject json =
            done("tournament connect-four random random --games 2 --openings book.txt --json").json();
        const QString file = json["games"][1]["file"].toString();
        EXPECT_THAT(words(done("replay --json " + file).json()["games"][0]["moves"]), testing::StartsWith("1 1 1 2 "));
    }
}

TEST_F(StudyCommands, taflaPlaysItselfThroughBothProtocols)
{
    for (const QString game : {"ur", "reversi", "blokus-duo"}) {
        const QString engine = "'" + program() + "' engine " + game + " --opponent random\"";
        const QJsonObject json = done("tournament " + game + " \"uci:" + engine + " \"gtp:" + engine
                                      + " --games 2 --no-save --patience 60000 --json --html t.html")
                                     .json();
        ASSERT_EQ(json["games"].toArray().size(), 2);
        for (const auto& played : json["games"].toArray())
            EXPECT_EQ(played.toObject()["forfeit"].toInt(), 0) << words(played.toObject()["ending"]);
    }
    EXPECT_THAT(contentOf("t.html").toStdString(), HasSubstr("tafla-cli (2)"));
}

TEST_F(StudyCommands, anEngineIsAnOpponentForBestAndPlay)
{
    const QString engine = "uci:'" + program() + "' engine tic-tac-toe";
    EXPECT_THAT(done("best tic-tac-toe --moves \"a1 b1 a2 b2\" --opponent \"" + engine + '"').out,
                testing::EndsWith("a3\n"));
    const Ended played = done("play tic-tac-toe --json --record m.tafla-match --seat \"2=" + engine + '"', "b2\n");
    EXPECT_EQ(played.events("move", "seat").size(), 2);
    const QString free = done("replay m.tafla-match").out.find("b2 a1") == std::string::npos ? "a1" : "c3";
    EXPECT_THAT(run("play --record m.tafla-match", free.toUtf8() + '\n').err, HasSubstr("starts no program"));
}

TEST_F(StudyCommands, aTunedOpponentCanPlay)
{
    EXPECT_EQ(done("tune connect-four -o t.tafla-opponent --rounds 2 --games 10 --depth 1 --json")
                  .json()["rounds"]
                  .toArray()
                  .size(),
              2);
    EXPECT_THAT(done("best connect-four --moves 121212 --opponent t.tafla-opponent --depth 2").out,
                testing::EndsWith("1\n"));
}

} // namespace
} // namespace tafla::test
