#include "table/Hands.h"

#include "rules/Cursor.h"
#include "table/Boards.h"

#include <gmock/gmock.h>

namespace tafla::table {
namespace {

using test::cell;

constexpr board::Piece red{0, board::Seat(0)};
constexpr board::Piece yellow{0, board::Seat(1)};

TEST(Hands, piecesFallDownAFrame)
{
    Hands hands(test::frameGame());
    EXPECT_EQ(hands.put(cell("c5"), red), cell("c1"));
    EXPECT_EQ(hands.put(cell("c1"), yellow), cell("c2"));
    EXPECT_EQ(hands.take(cell("c1")), red);
    EXPECT_EQ(hands.piles()[cell("c1").index()].top(), yellow);
    EXPECT_FALSE(hands.take(cell("c2")).exists());
}

TEST(Hands, aWedgedPieceBlocksItsColumn)
{
    Hands hands(test::frameGame());
    hands.wedge(cell("a5"), red);
    EXPECT_EQ(hands.put(cell("a1"), red), cell("a6"));
    EXPECT_FALSE(hands.put(cell("a1"), red).exists());
}

TEST(Hands, piecesStayWhereTheyArePutOnAFlatBoard)
{
    const rules::GamePtr game = test::must(rules::openGame("tic-tac-toe"));
    EXPECT_EQ(Hands(game).put(game->board().find("b3"), red), game->board().find("b3"));
}

TEST(Hands, aPrisonerGoesUnderItsCaptor)
{
    const rules::GamePtr game = test::must(rules::openGame("lasca"));
    Hands hands(game);
    rules::Cursor cursor(game);
    // The first capture is forced on the second move.
    for (int ply = 0; ply < 6; ++ply) {
        const rules::Move move = cursor.moves().front();
        hands.make(cursor, move);
        cursor.play(move);
        EXPECT_EQ(hands.piles(), cursor.view().piles);
    }
    EXPECT_TRUE(std::ranges::any_of(hands.piles(), [](const board::Pile& pile) { return pile.runs().size() > 1; }));
}

} // namespace
} // namespace tafla::table
