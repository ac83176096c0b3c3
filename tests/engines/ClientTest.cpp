// Outside engines as opponents, well behaved or not.
#include "engines/GtpBoard.h"
#include "engines/Launch.h"
#include "engines/Mocks.h"
#include "engines/Players.h"
#include "engines/Trail.h"
#include "record/MatchFile.h"

#include <thread>

namespace tafla::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr auto ample = 60s;

std::string answerOf(ai::Player& player, const rules::Cursor& cursor,
                     const ai::Request& request = {.limits = {.time = 5ms}})
{
    const Result<ai::Answer> answer = player.choose(cursor, request);
    return answer ? cursor.text(answer->move) : answer.error().text();
}

std::string answerOf(const MockEngine& mock, const rules::Cursor& cursor, std::chrono::milliseconds patience = ample)
{
    return answerOf(*must(engines::makePlayer(mock.opponent(), patience)), cursor);
}

bool comesTrue(const std::function<bool()>& condition)
{
    for (const auto end = std::chrono::steady_clock::now() + ample; std::chrono::steady_clock::now() < end;
         std::this_thread::sleep_for(2ms)) {
        if (condition())
            return true;
    }
    return false;
}

bool isRunning(const std::string& id)
{
    std::string stat;
    std::getline(std::ifstream("/proc/" + std::to_string(std::stoi(id)) + "/stat"), stat);
    return !stat.empty() && stat.find(") Z") == std::string::npos;
}

/// White's turn never ends, and Black may speak out of turn.
rules::Cursor atTheTable(std::string_view moves = {})
{
    const rules::GameSource source{"test", "test.tafla", R"(format = 1
name = "Test"
seats = ["White", "Black"]
board = { size = 3 }
pieces = { stone = {} }
[script]
lua = '''
function start() return { n = 0 } end
function turn(s) return 1 end
function winners(s) return s.n >= 9 and { 1 } end
function view(s) end
action "go" { play = function(s) s.n = s.n + 1 end }
action "shout" { out_of_turn = true, listed = false, play = function(s) s.n = s.n + 2 end }
'''
)"};
    return must(rules::Cursor::open(must(rules::loadGame(source)), {}, moves));
}

TEST(Trail, keepsMovesThatAreNeverListed)
{
    rules::Cursor cursor = atTheTable("go 2:shout");
    engines::Trail trail(cursor);
    ASSERT_TRUE(cursor.playAll("set/n/5 go"));
    EXPECT_TRUE(trail.follow(cursor));
    ASSERT_EQ(trail.steps().size(), 4U);
    EXPECT_EQ(trail.steps()[1].seat, board::Seat(1));
    rules::Cursor again = trail.origin();
    for (const engines::Trail::Step& step : trail.steps())
        again.play(must(again.parse(step.move)));
    EXPECT_EQ(again.positionText(), "{n=6}");
}

TEST(Launch, splitsWordsAndOptionsWithoutAShell)
{
    const engines::Launch launch = must(engines::readLaunch(R"(gtp:sh -c 'a b' "$HOME;*" 'option.Skill Level=3')"));
    EXPECT_EQ(launch.protocol, engines::Protocol::Gtp);
    EXPECT_THAT(launch.words, testing::ElementsAre(testing::EndsWith("/sh"), "-c", "a b", "$HOME;*"));
    EXPECT_EQ(launch.title(), "sh Skill Level=3");
}

TEST(Launch, refusalsNameTheCause)
{
    EXPECT_THAT(refusal(engines::makePlayer("uci:")), HasSubstr("names no program"));
    EXPECT_THAT(refusal(engines::makePlayer("uci:./no-such-engine")), HasSubstr("\"./no-such-engine\" was not found"));
    EXPECT_THAT(refusal(engines::makePlayer("uci:sh 'open")), HasSubstr("not closed"));
    EXPECT_THAT(refusal(engines::makePlayer("uci:sh option.level")), HasSubstr("option.NAME=VALUE"));
    EXPECT_THAT(refusal(engines::makePlayer("uci:sh option.a=1\nquit")), HasSubstr("one line"));
}

TEST(UciEngine, isToldItsOptionsAndTheMoves)
{
    const auto mock =
        MockEngine::uci("go*) echo info depth 7 score mate -2 nodes 99 pv e7e5; echo bestmove e7e5 ponder g1f3;;");
    const rules::Cursor cursor = positionOf("chess", "e4");
    auto player = must(engines::makePlayer(mock.opponent() + " option.uci_elo=1500", ample));
    const ai::Answer answer = must(player->choose(cursor, {.limits = {.time = 20ms, .nodes = 500}}));
    EXPECT_EQ(cursor.text(answer.move), "e7e5");
    EXPECT_EQ(answer.depth, 7);
    EXPECT_EQ(answer.proof, (ai::Proof{ai::Proof::Kind::Loss, 4}));
    EXPECT_EQ(mock.written(), "uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1500\n"
                              "isready\nucinewgame\nisready\nposition startpos moves e2e4\ngo movetime 20 nodes 500\n");
}

TEST(UciEngine, anOptionThatItLacksIsNamed)
{
    const auto mock = MockEngine::uci("");
    EXPECT_THAT(answerOf(*must(engines::makePlayer(mock.opponent() + " option.Elo=1", ample)), positionOf("chess")),
                HasSubstr("no option \"Elo\". It offers: UCI_LimitStrength, UCI_Elo."));
}

TEST(UciEngine, eachFaultIsRefusedWithItsReason)
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"go*) echo bestmove e2e5;;", "illegal move"},
        {"go*) echo bestmove;;", "illegal move"},
        {"go*) echo out of cheese >&2; exit 3;;", "status 3. Its last words: \"out of cheese\""},
        {"go*) kill -9 $$;;", "signal 9"},
        {"go*) cat /dev/zero;;", "flooded"},
        {"go*) yes \"$(printf %01000d 0)\";;", "flooded"}};
    for (const auto& [fault, reason] : faults)
        EXPECT_THAT(answerOf(MockEngine::uci(fault), positionOf("chess")), HasSubstr(reason)) << fault;
    for (const char* stall : {"uci) ;;", "go*) ;;", "go*) yes >&2;;"})
        EXPECT_THAT(answerOf(MockEngine::uci(stall), positionOf("chess"), 100ms), HasSubstr("in time")) << stall;
}

TEST(UciEngine, isStartedAgainAfterACrash)
{
    const auto mock =
        MockEngine::uci(R"(go*) [ -e "$0.crashed" ] && echo bestmove d2d4 || { touch "$0.crashed"; exit 1; };;)");
    auto player = must(engines::makePlayer(mock.opponent(), ample));
    EXPECT_THAT(answerOf(*player, positionOf("chess")), HasSubstr("status 1"));
    EXPECT_EQ(answerOf(*player, positionOf("chess")), "d2d4");
}

TEST(UciEngine, aStopGivesALegalMoveAndLeavesNoProcess)
{
    const auto mock = MockEngine::uci(R"(go*) trap '' TERM; sleep 300 & echo $! > "$0.child"; wait;;)");
    std::stop_source stop;
    const std::jthread stopper([&] {
        comesTrue([&] { return !mock.written("child").empty(); });
        stop.request_stop();
    });
    const rules::Cursor cursor = positionOf("chess");
    auto player = must(engines::makePlayer(mock.opponent(), ample));
    EXPECT_THAT(cursor.moves(), testing::Contains(must(player->choose(cursor, {.stop = stop.get_token()})).move));
    EXPECT_TRUE(comesTrue([&] { return !isRunning(mock.written("child")); }));
}

TEST(UciEngine, outlivesTheThreadThatStartedItAndEndsWithItsPlayer)
{
    const auto mock = MockEngine::uci(R"(go*) echo $$ > "$0.id"; echo bestmove e2e4;; quit) sleep 300;;)");
    auto player = must(engines::makePlayer(mock.opponent(), ample));
    std::thread([&] { answerOf(*player, positionOf("chess")); }).join();
    const std::string id = mock.written("id");
    EXPECT_EQ(answerOf(*player, positionOf("chess")), "e2e4");
    EXPECT_EQ(mock.written("id"), id);
    player.reset();
    EXPECT_FALSE(isRunning(id));
}

TEST(GtpEngine, isKeptInStepThroughMovesAndTakeBacks)
{
    const auto mock = MockEngine::gtp(R"('genmove w') printf '= J9\n\n';; 'genmove b') printf '= PASS\n\n';;)");
    auto player = must(engines::makePlayer(mock.opponent() + " option.level=1", ample));
    rules::Cursor cursor = positionOf("go", "C3", {{"size", "9"}});
    EXPECT_EQ(answerOf(*player, cursor), "J9");
    must(cursor.playAll("J9 D4 E5"));
    EXPECT_EQ(answerOf(*player, cursor), "pass");
    cursor.undo();
    cursor.undo();
    EXPECT_EQ(answerOf(*player, cursor), "pass");
    const std::string begin = "boardsize 9\nkomi 7.5\nclear_board\nplay b C3\n";
    EXPECT_EQ(mock.written(), "list_commands\nlevel 1\n" + begin + "genmove w\nplay b D4\nplay w E5\ngenmove b\n"
                                  + begin + "play w J9\ngenmove b\n");
}

TEST(GtpEngine, speaksEachGamesDialect)
{
    const auto saying = [](const std::string& move) {
        return MockEngine::gtp(R"(list_commands) printf '= set_game\n\n';; genmove*) printf '= )" + move
                               + R"(\n\n';;)");
    };
    EXPECT_EQ(answerOf(saying("swap-pieces"), positionOf("hex", "i3")), "swap");
    EXPECT_EQ(answerOf(saying("K10"), positionOf("gomoku")), "j10");
    EXPECT_EQ(answerOf(saying("F5"), positionOf("reversi")), "f5");
    const auto pentobi = saying("j5");
    EXPECT_EQ(answerOf(pentobi, positionOf("blokus-duo", "e10,e11")), "j5");
    EXPECT_THAT(pentobi.written(), HasSubstr("set_game Blokus Duo\nclear_board\nplay b e10,e11\ngenmove w\n"));
}

TEST(GtpEngine, resignsOrRefuses)
{
    EXPECT_EQ(answerOf(MockEngine::gtp(R"(genmove*) printf '= resign\n\n';;)"), positionOf("go")),
              engines::resignation().text());
    EXPECT_THAT(answerOf(MockEngine::gtp(R"(boardsize*) printf '? too big\n\n';;)"), positionOf("go")),
                HasSubstr("refused \"boardsize 19\": too big"));
}

TEST(Engines, makeOnlyTheirOwnSeatsMoves)
{
    EXPECT_EQ(answerOf(MockEngine::uci("go*) echo bestmove go;;"), atTheTable()), "go");
    for (const std::string move : {"set/n/9", "2:shout"}) {
        EXPECT_THAT(answerOf(MockEngine::uci("go*) echo bestmove " + move + ";;"), atTheTable()),
                    HasSubstr("not a move of its own seat"));
        EXPECT_FALSE(engines::GtpBoard(atTheTable()).play(board::Seat(0), move));
    }
}

TEST(RealEngines, stockfishMatesAndGnuGoMoves)
{
    auto stockfish = engines::makePlayer("uci:stockfish", ample);
    auto gnugo = engines::makePlayer("gtp:gnugo --mode gtp option.level=1", ample);
    if (!stockfish || !gnugo)
        GTEST_SKIP() << "stockfish and gnugo are not installed";
    const rules::Cursor mate =
        must(rules::Cursor::open(must(rules::openGame("chess")), "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"));
    EXPECT_EQ(answerOf(**stockfish, mate, {.limits = {.depth = 3}}), "a1a8");
    EXPECT_THAT(answerOf(**gnugo, positionOf("go", "E5", {{"size", "9"}})), testing::MatchesRegex("[A-J][1-9]"));
}

TEST(SavedMatch, neverStartsTheEngineThatItNames)
{
    const auto mock = MockEngine::uci("go*) echo bestmove e2e4;;");
    const std::vector seats{record::Occupant::computer(mock.opponent())};
    for (const std::string& text :
         {record::headerLine({.seats = seats}), record::headerLine({}) + record::seatsLine(seats, {})}) {
        const record::Record record = must(record::parseMatch(text, "mailed.tafla-match")).record;
        EXPECT_THAT(answerOf(*must(engines::makePlayer(record.header.seats[0].opponent)), positionOf("chess")),
                    HasSubstr("starts no program"));
    }
    EXPECT_EQ(mock.written(), "");
}

} // namespace
} // namespace tafla::test
