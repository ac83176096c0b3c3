#include "ai/Opponents.h"

#include "HurriedClock.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace tafla::ai {
namespace {

using namespace std::chrono_literals;
using test::HurriedClock;
using test::must;

rules::Cursor after(const std::string& game, const std::string& moves)
{
    return must(rules::Cursor::open(must(rules::openGame(game)), "", moves));
}

Answer ask(const std::string& opponent, const rules::Cursor& cursor, const Request& request)
{
    return must(must(makeOpponent(opponent))->choose(cursor, request));
}

TEST(Opponents, winAndBlockWithNoTimeAtAll)
{
    struct Case {
        const char* why;
        std::string game;
        std::string moves;
        std::set<std::string> good;
    };
    const HurriedClock clock;
    for (const Case& each : std::vector<Case>{
             {"a win comes before a block", "connect-four", "1 2 1 2 1 2", {"1"}},
             {"a block", "connect-four", "1 2 1 2 1", {"1"}},
             {"one of two threats", "connect-four", "3 3 4 4 5", {"2", "6"}},
             {"a win far from the centre", "gomoku", "a1 h8 a2 h9 a3 h10 a4 h11", {"a5"}},
             {"a block far from the centre", "gomoku", "o15 h8 o14 h9 o12 h10 o11", {"o13"}},
             {"one end of an open four", "gomoku", "b2 h8 c2 h9 d2 h10 e2", {"a2", "f2"}},
         }) {
        const rules::Cursor cursor = after(each.game, each.moves);
        for (const auto& [opponent, limits] : {std::pair{"strong", Limits{.nodes = 1}}, {"strong", {.time = 0ms}}}) {
            const Answer answer = ask(opponent, cursor, {.limits = limits, .seed = 7, .clock = &clock});
            EXPECT_THAT(each.good, testing::Contains(cursor.text(answer.move))) << opponent << ": " << each.why;
            EXPECT_LT(answer.nodes, 3000U) << each.why; // Without pruning, two plies of gomoku are 47,000.
        }
    }
}

TEST(Opponents, aLostGameIsDefendedForAsLongAsItCanBe)
{
    // Only c3 stops the diagonal, and a fork follows.
    const rules::Cursor cursor = after("tic-tac-toe", "a1 a2 b2");
    const Answer answer = ask("strong", cursor, {.limits = {.time = 1h}});
    EXPECT_EQ(cursor.text(answer.move), "c3");
    EXPECT_EQ(answer.proof, (Proof{Proof::Kind::Loss, 4}));
    EXPECT_EQ(answer.value, -1);
}

TEST(Opponents, aProofOrASingleMoveEndsTheThinking)
{
    const Request anHour{.limits = {.time = 1h}};
    EXPECT_EQ(ask("strong", after("tic-tac-toe", ""), anHour).proof, Proof{Proof::Kind::Draw});
    EXPECT_EQ(ask("strong", after("connect-four", "4 4 5 5"), anHour).proof, (Proof{Proof::Kind::Win, 3}));

    const rules::GamePtr tall = must(rules::openGame("connect-four", {{"columns", "3"}}));
    const rules::Cursor oneColumnLeft = must(rules::Cursor::open(tall, "", "1 1 1 1 1 1 2 2 2 2 2 2"));
    EXPECT_LT(ask("strong", oneColumnLeft, anHour).nodes, 5U);
}

TEST(Opponents, aSeedAndANodeBudgetRepeatExactly)
{
    const rules::Cursor cursor = after("connect-four", "4 4");
    const Request request{.limits = {.nodes = 5000}, .seed = 3};
    const std::unique_ptr<Player> player = must(makeOpponent("computer"));
    const Answer first = must(player->choose(cursor, request));
    const Request asDeep{.limits = {.depth = first.depth, .nodes = 5000}, .seed = 3};
    EXPECT_LT(must(player->choose(cursor, asDeep)).nodes, ask("strong", cursor, asDeep).nodes) << "it remembers";
    player->newGame();
    const Answer again = must(player->choose(cursor, request));
    EXPECT_EQ(first.nodes, 5000U);
    EXPECT_GE(first.depth, 4);
    EXPECT_EQ(std::tie(first.line, first.value, first.depth), std::tie(again.line, again.value, again.depth));
}

/// Whatever changes how the search behaves changes this count. A change that should not must leave it alone.
TEST(Opponents, aFixedDepthTakesAKnownNumberOfNodes)
{
    std::uint64_t nodes = 0;
    for (const char* game : {"chess", "checkers", "connect-four", "kalah", "reversi"})
        nodes += ask("strong", after(game, ""), {.limits = {.depth = 7}, .seed = 1}).nodes;
    EXPECT_EQ(nodes, 41'525U);
}

TEST(Opponents, severalThreadsShareANodeBudgetAndGiveALegalLine)
{
    rules::Cursor cursor = after("chess", "e4 e5 Nf3");
    const Answer answer = ask("strong", cursor, {.limits = {.nodes = 60'000}, .threads = 4});
    EXPECT_NEAR(static_cast<double>(answer.nodes), 60'000, 200);
    ASSERT_GE(answer.line.size(), 4U);
    EXPECT_EQ(answer.line.front(), answer.move);
    for (const rules::Move move : answer.line) {
        ASSERT_THAT(cursor.moves(), testing::Contains(move));
        cursor.play(move);
    }
}

TEST(Opponents, seeWhatCapturesLeadToBeyondTheirDepth)
{
    const auto best = [](const char* position, int depth) {
        const rules::Cursor cursor = must(rules::Cursor::open(must(rules::openGame("chess")), position));
        return cursor.text(ask("strong", cursor, {.limits = {.depth = depth}}).move);
    };
    EXPECT_NE(best("4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1", 1), "d1d5") << "the pawn is protected";
    EXPECT_EQ(best("2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1", 11), "g3g6") << "mate in two";
}

TEST(Opponents, finishOffAWonEnding)
{
    for (const auto& [game, position] : {std::pair{"chess", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"},
                                         {"chess", "8/8/8/4k3/8/8/8/3QK3 w - - 0 1"},
                                         {"checkers", "B:WK28:BK1,K2,K3"}}) {
        rules::Cursor cursor = must(rules::Cursor::open(must(rules::openGame(game)), position));
        const std::unique_ptr<Player> player = must(makeOpponent("strong"));
        while (!cursor.outcome().over)
            cursor.play(must(player->choose(cursor, {.limits = {.nodes = 8000}})).move);
        EXPECT_TRUE(cursor.outcome().winners.contains(board::Seat(0))) << position;
    }
}

TEST(Opponents, easyAlwaysTakesAWinButSometimesOverlooksAThreat)
{
    int blocks = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const rules::Cursor winning = after("connect-four", "1 2 1 2 1 2");
        EXPECT_EQ(winning.text(ask("easy", winning, {.seed = seed}).move), "1");
        const rules::Cursor threatened = after("connect-four", "1 2 1 2 1");
        blocks += threatened.text(ask("easy", threatened, {.seed = seed}).move) == "1";
    }
    EXPECT_GT(blocks, 55);
    EXPECT_LT(blocks, 95);
}

TEST(Opponents, keepToTheirTimeAndStopWhenAsked)
{
    const rules::Cursor cursor = after("connect-four", "");
    const HurriedClock clock;
    const base::Instant start = clock.now();
    ask("strong", cursor, {.limits = {.time = 200ms}, .clock = &clock});
    EXPECT_EQ(clock.now() - start, 202ms);

    std::stop_source stop;
    const Answer answer =
        ask("strong", cursor, {.limits = {.time = 1h}, .stop = stop.get_token(), .progress = [&](const Answer& so) {
                                   if (so.depth == 3)
                                       stop.request_stop();
                               }});
    EXPECT_EQ(answer.depth, 3);
    EXPECT_THAT(cursor.moves(), testing::Contains(ask("strong", cursor, {.stop = stop.get_token()}).move));
}

TEST(Opponents, theStrongerWinsAMatch)
{
    for (const auto& [stronger, weaker, games] :
         {std::tuple{"easy", "random", 6U}, {"medium", "easy", 6U}, {"strong", "medium", 6U}}) {
        int lead = 0;
        for (unsigned game = 0; game < games; ++game) {
            rules::Cursor cursor = after("connect-four", "");
            const board::Seat seat(static_cast<int>(game % 2));
            while (!cursor.outcome().over) {
                const char* opponent = cursor.actors().seats.contains(seat) ? stronger : weaker;
                cursor.play(ask(opponent, cursor, {.limits = {.nodes = 3000}, .seed = game}).move);
            }
            const board::SeatSet winners = cursor.outcome().winners;
            lead += winners.empty() ? 0 : winners.contains(seat) ? 1 : -1;
        }
        EXPECT_GT(lead, 0) << stronger;
    }
}

TEST(Opponents, winRacesAndConnectionGamesThatNoLineOrCaptureGuides)
{
    for (const auto& [id, options, mostPlies, nodes] : std::vector<std::tuple<std::string, rules::Options, int, int>>{
             {"hex", {{"size", "7"}, {"swap", "false"}}, 26, 2000},
             {"chinese-checkers", {}, 300, 1000},
             {"quoridor", {{"fences", "0"}}, 22, 100},
             {"amazons", {}, 92, 1000}}) {
        rules::Cursor cursor(must(rules::openGame(id, options)));
        const board::Seat seat(1);
        while (!cursor.outcome().over && cursor.ply() < mostPlies) {
            const char* opponent = cursor.actors().seats.contains(seat) ? "strong" : "random";
            cursor.play(ask(opponent, cursor, {.limits = {.nodes = nodes}, .seed = 1}).move);
        }
        EXPECT_TRUE(cursor.outcome().winners.contains(seat)) << id << ": " << cursor.positionText();
    }
}

TEST(Opponents, takeTheMoreActiveOfTwoPieces)
{
    const rules::Cursor cursor =
        must(rules::Cursor::open(must(rules::openGame("chess")), "7k/6pp/2p1r3/8/3N4/8/PP6/K7 w - - 0 1"));
    for (std::uint64_t seed = 0; seed < 8; ++seed)
        EXPECT_EQ(cursor.text(ask("strong", cursor, {.limits = {.depth = 2}, .seed = seed}).move), "d4e6");
}

TEST(Opponents, playForFewPointsWhereTheLowestScoreWins)
{
    std::string text = must(rules::findGame("blokus-duo")).text;
    const auto cellsPlaced = [&] {
        const rules::Cursor cursor(must(rules::loadGame({"duo", "duo.tafla", text})));
        return std::ranges::count(cursor.text(ask("strong", cursor, {.limits = {.depth = 2}}).move), ',') + 1;
    };
    EXPECT_EQ(cellsPlaced(), 5);
    const std::string_view heading = "[score]\n";
    text.insert(text.find(heading) + heading.size(), "best = \"lowest\"\n");
    EXPECT_EQ(cellsPlaced(), 1);
}

TEST(Opponents, randomPlaysEveryMove)
{
    const rules::Cursor cursor = after("connect-four", "");
    std::set<rules::Move> seen;
    for (std::uint64_t seed = 0; seed < 100; ++seed)
        seen.insert(ask("random", cursor, {.seed = seed}).move);
    EXPECT_EQ(seen.size(), 7U);
}

TEST(Opponents, refuseWhatHasNoAnswer)
{
    using testing::HasSubstr;
    const std::unique_ptr<Player> player = must(makeOpponent("easy"));
    EXPECT_THAT(test::refusal(player->choose(after("connect-four", "1 2 1 2 1 2 1"), {})), HasSubstr("over"));
    EXPECT_THAT(test::refusal(player->choose(after("connect-four", ""), {.seat = board::Seat(1)})),
                HasSubstr("seat 2"));
    EXPECT_THAT(test::refusal(makeOpponent("hard")), HasSubstr("random, easy, medium, strong"));
}

} // namespace
} // namespace tafla::ai
