#include "rules/Load.h"
#include "sensing/Overlay.h"
#include "sensing/Settler.h"
#include "support/Results.h"
#include "table/Table.h"
#include "table/Tracker.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using namespace std::chrono_literals;
using sensing::Overlay;

Result<Overlay> laid(const std::string& game, const sensing::Laying& laying = {})
{
    return Overlay::lay(must(rules::openGame(game))->board(), sensing::senseBoard, laying);
}

TEST(Overlay, everyCellOfAGameThatFitsHasASensorOfItsOwnUnderIt)
{
    for (const char* id : {"chess", "checkers", "connect-four", "international-draughts", "hex", "hex-chess", "kalah",
                           "nine-mens-morris", "quoridor", "ur"}) {
        const rules::GamePtr game = must(rules::openGame(id));
        const Result<Overlay> overlay = laid(id);
        ASSERT_TRUE(overlay) << id << ": " << refusal(overlay);
        for (int index = 0; index < game->board().cellCount(); ++index) {
            const board::Site site(index);
            const int cell = overlay->cellOf(site).value();
            const int row = cell / 20;
            const board::Point centre = overlay->toMat(game->board()[site].centre);
            EXPECT_EQ(overlay->siteOn(cell), site) << id;
            EXPECT_NEAR(centre.x, cell % 20 + 0.5, 0.501) << id;
            EXPECT_NEAR(centre.y, row + 0.5, 0.501) << id;
        }
    }
}

TEST(Overlay, aGameIsCentredUnlessItIsPlacedAndTurned)
{
    const board::Site a8(0);
    EXPECT_EQ(must(laid("chess")).cellOf(a8), 2 * 20 + 6);
    EXPECT_EQ(must(laid("chess", {.column = 13, .row = 5})).cellOf(a8), 4 * 20 + 12);
    EXPECT_EQ(must(laid("chess", {.quarterTurns = 1, .column = 1, .row = 1})).cellOf(a8), 7);
    EXPECT_EQ(must(laid("chess", {.quarterTurns = 2, .column = 1, .row = 1})).cellOf(a8), 7 * 20 + 7);
}

TEST(Overlay, aRefusalSaysWhatWouldBeNeeded)
{
    using testing::HasSubstr;
    EXPECT_THAT(refusal(laid("go")), HasSubstr("needs 19 columns and 19 rows, and the sensing board has 20 and 12"));
    EXPECT_THAT(refusal(laid("chess", {.span = 2})), HasSubstr("needs 16 columns and 16 rows"));
    EXPECT_THAT(refusal(laid("chess", {.column = 14})), HasSubstr("column 13 and row 5 at most"));
    EXPECT_THAT(refusal(laid("hex", {.span = 1})), HasSubstr("share a sensor"));
}

/// Chess, with a look for each kind.
class ExactChess : public testing::Test {
protected:
    ExactChess() { setup.looks = looks.infos(); }

    /// As an input with these looks senses the position after some moves.
    sensing::Sites sensed(const table::LookMap& by, const std::string& moves, const std::string& from = {}) const
    {
        sensing::Sites sites;
        for (const board::Pile& pile : must(rules::Cursor::open(table.game, from, moves)).view().piles)
            sites.push_back(sensing::oneOf({by.lookOf(pile.top())}, by.infos().size()));
        return sites;
    }

    /// How long after the last of these changes, which come a second apart, the board is first read.
    std::chrono::milliseconds waitAfter(const std::vector<std::string>& changes) const
    {
        sensing::Settler settler(setup, {200ms, 1500ms});
        base::Instant now;
        for (const std::string& moves : changes) {
            EXPECT_TRUE(moves == changes.front() || moves == changes[1] || !settler.next(now + 999ms)) << moves;
            settler.change(sensed(looks, moves), now += 1s);
        }
        auto waited = 0ms;
        while (!settler.next(now + waited))
            waited += 100ms;
        return waited;
    }

    table::Table table{must(rules::openGame("chess"))};
    table::LookMap looks = table.looks.refined(table.game->appearance());
    device::Setup setup = table.setup();
};

TEST_F(ExactChess, onlyAPieceThatCameFromTheNextSquareAndCouldGoOnIsWaitedFor)
{
    EXPECT_EQ(waitAfter({"", "e2e4"}), 200ms);
    EXPECT_EQ(waitAfter({"", "g1f3"}), 200ms);
    EXPECT_EQ(waitAfter({"", "e2e3"}), 1500ms);
    EXPECT_EQ(waitAfter({"", "e2e3", "e2e4"}), 1500ms);
    EXPECT_EQ(waitAfter({"g1f3 a7a6", "g1f3 a7a6 h1g1"}), 200ms);
}

TEST_F(ExactChess, refinedLooksKeepTheNumbersThatACameraKnows)
{
    ASSERT_EQ(looks.infos().size(), 13U);
    for (device::Look look = 0; look < 13; ++look)
        EXPECT_EQ(looks.coarse(look), table.looks.lookOf(looks.infos()[look].piece));
    for (device::Look look = 0; look < 3; ++look)
        EXPECT_EQ(looks.infos()[look].id, table.looks.infos()[look].id);
}

TEST_F(ExactChess, aCameraOnTheSameTableSeesMovesAndLeavesKindsToTheBoard)
{
    const std::string position = "4k3/P6p/8/8/8/8/8/4K1N1 w - - 0 1";
    rules::Cursor cursor = must(rules::Cursor::open(table.game, position));
    const std::vector seats(2, record::Occupant::physical());
    table::Tracker tracker(table.game, looks);
    tracker.follow(cursor, seats, table::Tracker::Arrival::Assumed);
    const auto judged = [&](const table::LookMap& by, const std::string& moves) {
        const table::Verdict verdict = tracker.judge({sensed(by, moves, position)});
        if (verdict.moves.empty())
            return std::string(tracker.question() ? "question" : tracker.complaint() ? "complaint" : "nothing");
        std::string text = cursor.text(verdict.moves[0]);
        cursor.play(verdict.moves[0]);
        tracker.follow(cursor, seats, table::Tracker::Arrival::Move);
        return text;
    };
    EXPECT_EQ(judged(table.looks, ""), "nothing");
    EXPECT_EQ(judged(table.looks, "g1f3"), "g1f3");
    EXPECT_EQ(judged(looks, "g1f3"), "nothing");
    EXPECT_EQ(judged(looks, "g1f3 h7h6"), "h7h6");
    EXPECT_EQ(judged(table.looks, "g1f3 h7h6 a7a8r"), "question");
    EXPECT_EQ(judged(looks, "g1f3 h7h6 a7a8r"), "a7a8r");
    EXPECT_EQ(judged(table.looks, "g1f3 h7h6 a7a8r"), "nothing");
    // The board has seen the wrong kind of piece, and the camera does not talk the table out of it.
    std::ignore = tracker.judge({sensed(looks, "", "R3k3/8/7p/8/8/5B2/8/4K3 b - - 0 1")});
    EXPECT_EQ(judged(table.looks, "g1f3 h7h6 a7a8r"), "complaint");
}

} // namespace
} // namespace tafla::test
