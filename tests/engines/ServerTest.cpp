// Tafla as an engine.
#include "engines/Server.h"

#include "base/Text.h"
#include "engines/Mocks.h"

#include <mutex>

namespace tafla::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::MatchesRegex;

class Talk {
public:
    explicit Talk(const rules::Cursor& start)
        : m_server(must(engines::makeServer({.start = start,
                                             .opponent = "strong",
                                             .limits = {.nodes = 300},
                                             .say =
                                                 [this](std::string_view text) {
                                                     const std::scoped_lock lock(m_mutex);
                                                     m_said += std::string(base::trimmed(text)) + '|';
                                                 },
                                             .draw = [](const rules::Cursor&) { return "top\n\nbottom\n"; }})))
    {
    }

    /// What has been said so far to commands with | between them, likewise.
    std::string tell(std::string_view commands)
    {
        for (const std::string_view line : base::split(commands, "|"))
            m_server->hear(line);
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_said, {});
    }

    /// As tell, once any search has ended.
    std::string ask(std::string_view commands)
    {
        const std::string early = tell(commands);
        m_server->finish();
        return early + tell("");
    }

private:
    std::mutex m_mutex;
    std::string m_said;
    std::unique_ptr<engines::Server> m_server;
};

TEST(UciServer, offersTheGamesOptionsAndPlaysByThem)
{
    Talk talk(positionOf("connect-four"));
    EXPECT_THAT(talk.ask("uci"), ContainsRegex(R"(^id name Tafla.*option name line type spin default 4 .*uciok\|$)"));
    EXPECT_THAT(talk.ask("setoption name LINE value 3|position startpos moves 1 7 1 6|go"),
                ContainsRegex("score mate 1 .*bestmove 1"));
    EXPECT_THAT(talk.ask("setoption name line value 999"), ContainsRegex("^info string .*line"));
}

TEST(UciServer, findsAMateUnderEveryKindOfLimit)
{
    Talk talk(positionOf("chess"));
    for (const std::string limit :
         {"depth 2", "nodes 500", "movetime 50", "mate 1", "wtime 3000 btime 1 winc 10 movestogo 20", "wtime -5"})
        EXPECT_THAT(talk.ask("position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1|go " + limit), EndsWith("bestmove a1a8|"))
            << limit;
    EXPECT_THAT(talk.ask("go depth 2 searchmoves a1a2 g1h1"), ContainsRegex("bestmove (a1a2|g1h1)"));
}

TEST(UciServer, searchmovesEndsAtTheNextKeyword)
{
    EXPECT_THAT(Talk(positionOf("connect-four")).ask("position startpos|go searchmoves 1 depth 4"),
                ContainsRegex("bestmove 1"));
}

TEST(UciServer, anEndlessSearchAnswersOnlyWhenStopped)
{
    Talk talk(positionOf("tic-tac-toe"));
    const std::string before = talk.tell("position startpos moves a1 b1 a2 b2|go infinite|isready");
    EXPECT_THAT(before, testing::AllOf(ContainsRegex("readyok"), testing::Not(ContainsRegex("bestmove"))));
    EXPECT_THAT(talk.tell("stop"), ContainsRegex("bestmove [a-c][1-3]"));
    const std::string pondered = talk.ask("go ponder movetime 10|ponderhit");
    EXPECT_EQ(pondered.substr(pondered.find("bestmove")), "bestmove a3|");
}

TEST(UciServer, givesNoMoveForAFinishedOrFaultyPosition)
{
    Talk talk(positionOf("chess"));
    EXPECT_EQ(talk.ask("position startpos moves f2f3 e7e5 g2g4 d8h4|go"), "bestmove 0000|");
    EXPECT_THAT(talk.ask("position startpos moves e2e5|go"), MatchesRegex(R"(info string .*e2e5.*bestmove 0000\|)"));
    EXPECT_EQ(talk.ask("position startpos|go perft 3"), "Nodes searched: 8902|");
}

TEST(UciServer, playsOnPastADrawThatNobodyClaimed)
{
    Talk talk(positionOf("chess"));
    EXPECT_THAT(talk.ask("position startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8|go"),
                ContainsRegex("bestmove [a-h][12]"));
}

TEST(UciServer, neverSpendsAllOfItsClock)
{
    using namespace std::chrono_literals;
    EXPECT_EQ(engines::timeForMove(60'000ms, 0ms, 0, 30ms), 1970ms);
    EXPECT_LT(engines::timeForMove(100ms, 5000ms, 1, 30ms), 100ms);
}

TEST(GtpServer, keepsToTheProtocolsForms)
{
    Talk talk(positionOf("go"));
    EXPECT_EQ(talk.ask("# hello|7 protocol_version # why|known_command undo|known_command x|8 fly|9|showboard"),
              "=7 2|= true|= false|?8 unknown command|?9 unknown command|= \ntop\nbottom|");
    EXPECT_EQ(talk.ask("boardsize 99|boardsize x|play b|play green A1|play b I5|undo"),
              "? unacceptable size|? syntax error|? syntax error|? syntax error|? illegal move|? cannot undo|");
}

TEST(GtpServer, takesMovesOutOfTurnAndKnowsKo)
{
    Talk talk(positionOf("go"));
    EXPECT_EQ(
        talk.ask("boardsize 5|play w C1|play W D2|play white C3|play w B2|play b A2|play b B1|play b B3|play b C2"),
        "=|=|=|=|=|=|=|=|=|");
    EXPECT_EQ(talk.ask("play w B2|undo|final_status_list alive"), "? illegal move|=|= B3 C3 A2 B2 D2 B1 C1|");
}

TEST(GtpServer, scoresWithAKomiSetLateAndPlaysOnAfterTwoPasses)
{
    Talk talk(positionOf("go"));
    EXPECT_EQ(talk.ask("boardsize 3|play b B2|play w pass|play b PASS|komi 0.5|final_score"), "=|=|=|=|=|= B+8.5|");
    EXPECT_EQ(talk.ask("play w A1|final_score|clear_board|final_score"), "=|= W+0.5|=|= W+0.5|");
}

TEST(GtpServer, placesHandicapStones)
{
    Talk talk(positionOf("go"));
    EXPECT_EQ(talk.ask("fixed_handicap 5|fixed_handicap 2|clear_board|fixed_handicap 10"),
              "= D4 Q16 D16 Q4 K10|? board not empty|=|? invalid number of stones|");
}

TEST(GtpServer, generatesMovesInOtherGames)
{
    EXPECT_EQ(Talk(positionOf("tic-tac-toe")).ask("play b a1|play b a2|reg_genmove b|genmove b|final_score|genmove w"),
              "=|=|= a3|= a3|= B+|= pass|");
    EXPECT_EQ(Talk(positionOf("hex")).ask("boardsize 9 9|play b i1|play w swap-pieces|final_status_list alive"),
              "=|=|=|= a9|");
    EXPECT_THAT(Talk(positionOf("blokus")).ask("set_game Blokus|time_settings 0 1 100|play 1 a20|genmove 2"),
                MatchesRegex(R"(=\|=\|=\|= .*t20.*)"));
    EXPECT_THAT(Talk(positionOf("ur")).ask("genmove b|genmove chance"),
                MatchesRegex(R"(\? chance is to move\|= roll:.*)"));
}

} // namespace
} // namespace tafla::test
