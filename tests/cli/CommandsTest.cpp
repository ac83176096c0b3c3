// Usage, refusals, and the commands that only need rules.
#include "cli/commands/Commands.h"

#include "Program.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QJsonArray>

namespace tafla::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;

class Commands : public ProgramTest {
protected:
    void expectRefusals(int status, const std::vector<std::pair<QString, std::string>>& cases) const
    {
        for (const auto& [line, expected] : cases) {
            const Ended ended = run(line);
            EXPECT_EQ(ended.status, status) << line.toStdString();
            EXPECT_THAT(ended.err, HasSubstr(expected));
            EXPECT_EQ(std::ranges::count(ended.err, '\n'), 1) << ended.err;
            EXPECT_EQ(ended.out, "");
        }
    }
};

TEST_F(Commands, everyCommandIsListedAndExplainsEachParameter)
{
    const std::string overview = done("--help").out;
    for (const cli::Command& command : cli::allCommands()) {
        EXPECT_THAT(overview, HasSubstr("\n  " + command.name + ' '));
        const std::string help = done(QString::fromStdString(command.name) + " --help").out;
        for (const cli::Parameter& parameter : command.parameters)
            EXPECT_THAT(help, HasSubstr(' ' + parameter.name + ' '));
    }
    EXPECT_THAT(done("--version").out, testing::MatchesRegex("tafla-cli [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_EQ(run("").status, 2);
}

TEST_F(Commands, wrongUsageEndsWithTwo)
{
    expectRefusals(2, {{"shoe gomoku", "Did you mean \"show\"?"},
                       {"bench", "one of: playouts"},
                       {"show", "GAME is missing"},
                       {"show gomoku --mves h8", "Did you mean --moves?"},
                       {"show gomoku --moves h8 h9", "\"h9\" was not expected"},
                       {"show gomoku --moves", "--moves has to be followed by MOVES"},
                       {"show gomoku --moves h8 --moves h9", "only once"},
                       {"show gomoku --set size", "OPTION=VALUE, not \"size\""},
                       {"show gomoku --json=no", "--json takes no value"},
                       {"perft gomoku -1", "not \"-1\""},
                       {"best gomoku --time soon", "not \"soon\""},
                       {"bench playouts gomoku", "--count N is missing"},
                       {"read a b --corners 1,2 3,4", "--corners has to be followed by"},
                       {"read a b --corners 1,2 3,4 5,6 seven", "not \"seven\""},
                       {"play chess --record new.pgn", "convert makes other formats"},
                       {"demo --record new.sgf", "convert makes other formats"},
                       {"play", "Name a game"}});
}

TEST_F(Commands, refusedInputEndsWithOne)
{
    expectRefusals(1, {{"show missing.tafla", "missing.tafla"},
                       {"show gomoku --set sise=9", "sise"},
                       {"show gomoku --moves \"h8 h8\"", "h8"},
                       {"best gomoku --opponent wizard", "wizard"},
                       {"best tic-tac-toe --moves \"a1 b1 a2 b2 a3\"", "over"},
                       {"replay missing.tafla-match", "missing.tafla-match"},
                       {"play --record missing.tafla-match", "missing.tafla-match"},
                       {"playtest nim --html mine.tafla", "--html writes another kind of file"},
                       {"playtest nim --html report --csv report", "a file each"},
                       {"tournament nim easy random --csv games.pgn", "--csv writes another kind of file"},
                       {"tune nim -o mine.tafla", "--output writes another kind of file"},
                       {"play gomoku --seat 3=easy", "3=easy"},
                       {"play gomoku --seat 2=wizard", "wizard"},
                       {"play gomoku --output led", "Did you mean \"leds\"?"}});
}

TEST_F(Commands, gamesAndDevicesBeginTheirLinesWithNames)
{
    const std::string games = '\n' + done("games").out;
    for (const std::string& id : rules::bundledGames())
        EXPECT_THAT(games, HasSubstr('\n' + id + ' '));
    EXPECT_THAT('\n' + done("devices").out,
                AllOf(HasSubstr("\ncamera "), HasSubstr("\nleds "), HasSubstr("  layout=rows|")));
    EXPECT_TRUE(done("devices --json").json()["problems"].toArray().isEmpty());
}

TEST_F(Commands, showGivesAPositionThatItTakesBack)
{
    const QJsonObject shown = done("show --moves \"b2 a1\" tic-tac-toe --json").json();
    EXPECT_EQ(words(shown["rows"]), "... .1. 2..");
    EXPECT_EQ(words(shown["moves"]), "a2 a3 b1 b3 c1 c2 c3");
    EXPECT_EQ(shown["to_move"], 1);
    EXPECT_EQ(shown["over"], false);
    EXPECT_EQ(done("show tic-tac-toe --json --position \"" + shown["position"].toString() + '"').json(), shown);
    EXPECT_THAT(done("show tic-tac-toe --moves \"b2 a1\"").out, HasSubstr(" 3 . . .\n 2 . X .\n 1 O . .\n   a b c\n"));
    EXPECT_EQ(words(done("show tic-tac-toe --moves= --json").json()["rows"]), "... ... ...");
    EXPECT_EQ(words(done("show connect-four --moves 1212121 --json").json()["winners"]), "1");
}

TEST_F(Commands, checkNamesTheLineOfAnError)
{
    const QByteArray good = QByteArray::fromStdString(must(rules::findGame("tic-tac-toe")).text);
    write("good.tafla", good);
    write("bad.tafla", "#\n#\nname = = 1\n" + good);
    EXPECT_THAT(done("check good.tafla").out, AllOf(HasSubstr("no errors"), HasSubstr("size=3")));
    const Ended bad = run("check bad.tafla --json");
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.err, HasSubstr("bad.tafla, line 3"));
    EXPECT_EQ(bad.json()["problems"].toArray().at(0)["line"], 3);
}

TEST_F(Commands, perftAndBestEndWithTheirAnswer)
{
    EXPECT_EQ(done("perft tic-tac-toe 6").out, "54720\n");
    EXPECT_EQ(done("perft connect-four 2 --set columns=5 --set rows=4 --threads 1 --json").json()["count"], 25);
    EXPECT_THAT(done("best connect-four --moves 12121 --time 0").out, EndsWith("\n1\n"));
    EXPECT_EQ(done("best connect-four --moves 4455 --depth 5 --json").json()["plies"], 3);
}

TEST_F(Commands, anOpponentFileIsExplainedByBestAndRefusedByAnotherGame)
{
    write("own.tafla-opponent", "format = 1\ngame = \"Chess\"\ndepth = 2\n[weights]\npiece.pawn = 123\n");
    const std::string out = done("best chess --moves \"e4 d5 exd5\" --opponent own.tafla-opponent --terms").out;
    EXPECT_THAT(out, testing::HasSubstr("123 × (7 − 8) = -123"));
    for (const char* line : {"best reversi --opponent own.tafla-opponent", "play reversi --seat 2=own.tafla-opponent"})
        EXPECT_THAT(run(line).err, testing::HasSubstr("Reversi lacks: piece.pawn")) << line;
}

TEST_F(Commands, playoutsDependOnTheSeedAndNotOnTheThreads)
{
    const auto plies = [&](const QString& more) {
        return done("bench playouts tic-tac-toe --count 2500 --json " + more).json()["plies"].toInt();
    };
    const int alone = plies("--seed 1 --threads 1");
    EXPECT_NEAR(alone / 2500.0, 7.63, 0.15);
    EXPECT_EQ(plies("--seed 1 --threads 5"), alone);
    EXPECT_NE(plies("--seed 2"), alone);
}

TEST_F(Commands, outputThatCannotBeWrittenIsAFailure)
{
    QProcess process;
    process.setStandardOutputFile("/dev/full");
    start(process, "games");
    const Ended ended = finish(process);
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, HasSubstr("cannot be written"));
}

} // namespace
} // namespace tafla::test
