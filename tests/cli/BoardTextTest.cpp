#include "cli/BoardText.h"

#include "rules/Cursor.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "support/SquareBoard.h"

#include <gmock/gmock.h>

namespace tafla::cli {
namespace {

using board::Seat;
using board::Site;

board::Appearance twoSeats(std::vector<board::PieceStyle> pieces = {{.name = "disc", .letter = 'D'}})
{
    return {.seats = {{.name = "Red"}, {.name = "Blue"}}, .pieces = std::move(pieces)};
}

board::Position emptyOn(const board::Board& board)
{
    return {.piles = std::vector<board::Pile>(board.siteCount())};
}

TEST(BoardText, labelsLineUpWithCellsAndMarksAreBracketed)
{
    const board::Board board = board::squareBoard(3, 2, 30);
    const board::Point first = board[Site(0)].centre;
    board::Appearance appearance = twoSeats();
    appearance.labels = {{"10", first + board::Point{-20, 0}},
                         {"9", first + board::Point{-20, 30}},
                         {"a", first + board::Point{0, 50}},
                         {"c", first + board::Point{60, 50}}};
    board::Position position = emptyOn(board);
    position[Site(0)].push({0, Seat(0)});
    position[Site(5)].push({0, Seat(1)});
    EXPECT_EQ((BoardText{board, appearance}.draw(position, {Site(0), Site(4), Site(5)})), " 10[X]. .\n"
                                                                                          "  9 .[.|O]\n"
                                                                                          "    a   c");
}

TEST(BoardText, hexagonRowsLieHalfACellApart)
{
    board::Board::Parts parts{.shape = board::CellShape::Hex, .pitch = 10};
    for (const board::Point centre : {board::Point{5, 0}, {15, 0}, {0, 8.7}, {10, 8.7}, {20, 8.7}})
        parts.sites.push_back({.name = std::to_string(parts.sites.size()), .centre = centre});
    const board::Board board(parts);
    board::Position position = emptyOn(board);
    position[Site(3)].push({0, Seat(1)});
    EXPECT_EQ((BoardText{board, twoSeats()}.draw(position)), "   .   .      (0 1)\n"
                                                             " .   O   .    (2 3 4)");
}

TEST(BoardText, kindsOfPieceHaveLettersAndPilesHaveCounts)
{
    const board::Board board = board::squareBoard(3, 1);
    const board::Appearance appearance = twoSeats({{.name = "man", .letter = 'M'}, {.name = "king", .letter = 'K'}});
    board::Position position = emptyOn(board);
    position[Site(0)].push({0, Seat(0)}, 3);
    position[Site(2)].push({1, Seat(1)});
    position.dice = {2, 5};
    const BoardText text{board, appearance};
    EXPECT_EQ(text.describe(position), " M×3   .   k    (a1 b1 c1)\n\nM Red   m Blue\nM man, K king\nDice: 2, 5\n");
}

TEST(BoardText, showsWhatAPlayerNeedsOfEveryKindOfBoard)
{
    for (const auto& [game, moves, wanted] : std::vector<std::array<std::string, 3>>{
             {"checkers", "", " m   m   m   m      (29 30 31 32)\n"},
             {"nine-mens-morris", "d6", " |   .-------X-------.   |    (b6 d6 f6)\n |   |       |       |   |\n"},
             {"nine-mens-morris", "d6", "supply (White): man×8\n"},
             {"nim", "", " 3 4 5    (1 2 3)\n"},
             {"lasca", "c3-d4 e5xc3", "c3, from the bottom: S s\n"},
             {"quoridor", "a5:s,b5:s,a5:se", "- + -\n"},
             {"blokus-trigon", "", " . ' . ' .                    (i18 … aa18)\n"},
             {"prism", "", " ' / . "},
             {"amazons", "d1-d2/d3", "A amazon, * arrow\n"},
         }) {
        const rules::Cursor cursor = test::must(rules::Cursor::open(test::must(rules::openGame(game)), "", moves));
        EXPECT_THAT((BoardText{cursor.game().board(), cursor.game().appearance()}.describe(cursor.view())),
                    testing::HasSubstr(wanted));
    }
}

} // namespace
} // namespace tafla::cli
