// `play` with scripted games, and with simulated devices and no terminal.
#include "cli/Program.h"
#include "table/ScriptedGames.h"

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class ScriptedPlay : public ProgramTest {
protected:
    ScriptedPlay() { write("secrets.tafla", secretsSource); }
};

TEST_F(ScriptedPlay, showsTheTypistsHandAndNeverAnothers)
{
    for (const char* style : {"", " --json"}) {
        const Ended played = done("play secrets.tafla --seat 2=random --seed 4 --record s.tafla-match" + QString(style),
                                  "moves\n2:lay/c1\nready\nboard\n");
        const QByteArray journal = contentOf("s.tafla-match");
        const qsizetype firstDeal = journal.indexOf("deal/");
        ASSERT_TRUE(journal.mid(firstDeal).startsWith("deal/sun") && journal.contains("deal/moon")) << "Another seed";
        QFile::remove(folder.filePath("s.tafla-match"));

        // The key to the board's letters names every kind.
        const std::string told = QString::fromStdString(played.out).remove("sun, M moon").toStdString();
        EXPECT_THAT(told,
                    testing::AllOf(HasSubstr("You get the sun."), HasSubstr("A card is dealt."),
                                   HasSubstr("You hold the sun."), HasSubstr("lay/b1"),
                                   HasSubstr("Seat 2 is not played from this terminal."), Not(HasSubstr("moon"))));
    }
}

TEST_F(ScriptedPlay, severalTypistsAreEachPromptedAndHearNoSecretInBetween)
{
    const Ended played = done("play secrets.tafla --json", "ready\nready\nlay/a1\n1:wave\nslip\nlay/b1\n");
    EXPECT_THAT(played.events("move", "move"),
                ElementsAre("deal/?", "deal/?", "1:ready", "ready", "lay/a1", "1:wave", "lay/b1"));
    EXPECT_THAT(played.events("prompt", "seat"), ElementsAre("1", "2", "1", "2", "2"));
    EXPECT_THAT(played.events("rejected", "reason"), ElementsAre(HasSubstr("30")));
    EXPECT_THAT(played.events("over", "winners"), ElementsAre(""));
}

TEST_F(ScriptedPlay, theTerminalSaysWhatAndSimulatedButtonsWhere)
{
    const Ended played = done("play catan --output virtual-hextiles --json",
                              "settlement\ncancel\npress c3:s\nroad\npress c3:e\npress b2:e\n");
    EXPECT_THAT(played.events("move", "move"), ElementsAre("settlement/c3:s", "road/b2:e"));
    EXPECT_THAT(played.events("rejected", "cells"), ElementsAre("c3:e"));
}

TEST_F(ScriptedPlay, aSimulatedInputWithNobodyAtItEndsWithTheTyping)
{
    EXPECT_THAT(done("play tic-tac-toe --input virtual --json").events("move", "move"), testing::IsEmpty());
    EXPECT_THAT(done("play tic-tac-toe --input virtual --seat 2=random --json", "b2\n").events("move", "seat"),
                ElementsAre("1", "2"));
}

} // namespace
} // namespace tafla::test
