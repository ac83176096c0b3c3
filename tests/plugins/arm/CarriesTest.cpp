#include "table/Carries.h"

#include "base/Random.h"
#include "plugins/arm/Workshop.h"

namespace tafla::table {
namespace {

/// Each carry as `from>to`, with nothing for the supply or the discard spot.
std::string carriesFor(const std::string& game, const std::string& before, const char* move)
{
    rules::Cursor cursor = test::must(rules::Cursor::open(test::must(rules::openGame(game)), {}, before));
    const board::Board& board = cursor.game().board();
    Piles standing = cursor.view().piles;
    cursor.play(test::must(cursor.parse(move)));
    const auto name = [&](board::Site site) { return site.exists() ? board[site].name : ""; };
    std::string text;
    while (const auto carry = nextCarry(board, standing, cursor.view().piles)) {
        text += (text.empty() ? "" : " ") + name(carry->from) + '>' + name(carry->to);
        standing = afterCarry(standing, *carry);
    }
    return text;
}

TEST(Carries, capturesCastlingAndFlipsTakeTheFewestJourneys)
{
    EXPECT_EQ(carriesFor("chess", "e2e4 d7d5", "e4d5"), "d5> e4>d5");
    EXPECT_EQ(carriesFor("chess", "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5", "e1g1"), "e1>g1 h1>f1");
    EXPECT_EQ(carriesFor("chess", "e2e4 a7a6 e4e5 d7d5", "e5d6"), "e5>d6 d5>");
    EXPECT_EQ(carriesFor("reversi", "", "d3"), "d4> >d4 >d3");
}

TEST(Carries, anyArrangementIsReachedByLiftingOnlyTopPieces)
{
    const rules::GamePtr game = test::must(rules::openGame("tic-tac-toe"));
    base::Random random(7);
    const auto scatter = [&] {
        Piles piles(game->board().siteCount());
        for (int count = static_cast<int>(random.below(25)); count > 0; --count)
            piles[random.below(9)].push(
                {static_cast<std::uint8_t>(random.below(2)), board::Seat(static_cast<int>(random.below(2)))});
        return piles;
    };
    for (int trial = 0; trial < 500; ++trial) {
        Piles standing = scatter();
        const Piles wanted = scatter();
        for (int journeys = 0; const auto carry = nextCarry(game->board(), standing, wanted); ++journeys) {
            ASSERT_LT(journeys, 100);
            ASSERT_TRUE(!carry->from.exists() || standing[carry->from.index()].top() == carry->piece);
            standing = afterCarry(standing, *carry);
        }
        EXPECT_EQ(standing, wanted);
    }
}

} // namespace
} // namespace tafla::table
