// Move counts that others have published, or that follow from arithmetic.
#include "rules/Perft.h"

#include "rules/Games.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

struct Counts {
    const char* name;
    const char* game;
    const char* position;
    std::vector<std::uint64_t> byDepth; ///< From depth 1.
};

const std::vector<Counts> published{
    // The Chess Programming Wiki's "Perft Results".
    {"ChessStart", "chess", "", {20, 400, 8902, 197'281, 4'865'609}},
    {"ChessKiwipete",
     "chess",
     "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
     {48, 2039, 97'862, 4'085'603}},
    {"ChessPins", "chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", {14, 191, 2812, 43'238, 674'624}},
    {"ChessPromotions",
     "chess",
     "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
     {6, 264, 9467, 422'333}},
    {"ChessForks", "chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", {44, 1486, 62'379, 2'103'487}},
    // Aart Bik's counts for checkers and Reversi, and the draughts programmers' for the larger board.
    {"Checkers", "checkers", "", {7, 49, 302, 1469, 7361, 36'768, 179'740, 845'931}},
    {"Reversi", "reversi", "", {4, 12, 56, 244, 1396, 8200, 55'092, 390'216}},
    {"Draughts", "international-draughts", "", {9, 81, 658, 4265, 27'117, 167'140, 1'049'442}},
    {"DraughtsWoldouby",
     "international-draughts",
     "W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26",
     {6, 12, 30, 73, 215, 590, 1944, 6269, 22'369}},
    {"TicTacToe", "tic-tac-toe", "", {9, 72, 504, 3024, 15'120, 54'720, 148'176, 200'448, 127'872, 0}},
    {"ConnectFour", "connect-four", "", {7, 49, 343, 2401, 16'807, 117'649, 823'536, 5'673'234}},
    {"Amazons", "amazons", "", {2176, 4'307'152}},
    {"Breakthrough", "breakthrough", "", {22, 484, 11'132, 256'036}},
    {"HexagonalChess", "hex-chess", "", {51, 2586, 137'858}},
    {"Quoridor", "quoridor", "", {131, 16'677}},
    {"ChineseCheckers", "chinese-checkers", "", {14, 196}},
    {"Morris", "nine-mens-morris", "", {24, 552, 12'144, 255'024}},
    {"Blokus", "blokus", "", {58, 58 * 58}},
    {"BlokusDuo", "blokus-duo", "", {414}},
    {"Go", "go", "", {362, 361 * 361 + 362}},
    {"Gomoku", "gomoku", "", {225, 225 * 224}},
    {"Hex", "hex", "", {121, 121 * 121}},
};

class Perft : public testing::TestWithParam<Counts> {};

TEST_P(Perft, MatchesTheKnownCounts)
{
    const rules::Cursor cursor = play(GetParam().game, GetParam().position);
    std::vector<std::uint64_t> counted;
    for (int depth = 1; std::cmp_less_equal(depth, GetParam().byDepth.size()); ++depth)
        counted.push_back(rules::perft(cursor, depth, 1));
    EXPECT_EQ(counted, GetParam().byDepth);
}

INSTANTIATE_TEST_SUITE_P(Known, Perft, testing::ValuesIn(published), [](const auto& row) { return row.param.name; });

TEST(Perft, IsTheSameOnSeveralThreadsAndReportsItsProgress)
{
    std::pair<int, int> last;
    EXPECT_EQ(rules::perft(play("chess"), 4, 3, [&](int done, int parts) { last = {done, parts}; }), 197'281U);
    EXPECT_GT(last.first, 0);
    EXPECT_EQ(last.first, last.second);
    EXPECT_EQ(rules::perft(play("chess"), 0), 1U);
}

TEST(Playouts, OfTicTacToeEndAsOftenInEachWayAsTheoryHasIt)
{
    constexpr int games = 100'000;
    const rules::Cursor cursor = play("tic-tac-toe");
    base::Random random(1);
    std::array<double, 3> shares{};
    for (int game = 0; game < games; ++game) {
        rules::State state = cursor.state();
        rules::History history;
        shares[cursor.runner().playout(state, history, random).outcome.winners.first().number()] += 1.0 / games;
    }
    EXPECT_NEAR(shares[0], 160.0 / 1260, 0.007);
    EXPECT_NEAR(shares[1], 737.0 / 1260, 0.007);
    EXPECT_NEAR(shares[2], 363.0 / 1260, 0.007);
}

} // namespace
} // namespace tafla::test
