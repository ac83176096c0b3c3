#include "cli/BoardText.h"

#include "board/SquareBoard.h"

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
    EXPECT_EQ((BoardText{board, twoSeats()}.draw(position)), "   .   .\n"
                                                             " .   O   .");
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
    EXPECT_EQ(text.draw(position), " M×3   .   k");
    EXPECT_EQ(text.caption(position), "M Red   m Blue\nDice: 2, 5");
}

} // namespace
} // namespace tafla::cli
