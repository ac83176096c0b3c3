// Entering moves of every kind by clicks.
#include "gui/MoveEntry.h"

#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::gui {
namespace {

using board::Click;
using board::Site;
using testing::ElementsAre;

Click clickOn(int site)
{
    return {.sites = {Site(site)}};
}

/// Made-up moves on a board of nine cells, numbered as they are listed.
MoveEntry entryOf(const std::vector<std::vector<Click>>& moves)
{
    std::vector<MoveEntry::Candidate> candidates;
    candidates.reserve(moves.size());
    for (const std::vector<Click>& clicks : moves)
        candidates.push_back({rules::Move(candidates.size()), {clicks}});
    return {rules::Cursor(test::must(rules::openGame("tic-tac-toe"))), candidates};
}

TEST(MoveEntryTest, anyCellOfAColumnMeansThatColumn)
{
    const rules::Cursor cursor = test::must(rules::Cursor::open(test::must(rules::openGame("connect-four")), {}, "44"));
    const board::Board& board = cursor.game().board();
    MoveEntry entry(cursor, cursor.actors().seats);
    for (const char* site : {"d1", "d3", "d6"}) {
        EXPECT_EQ(entry.preview(board.find(site)).value().to, board.find("d3"));
        EXPECT_EQ(cursor.text(entry.click(board.find(site)).move.value()), "4");
    }
}

TEST(MoveEntryTest, aFullColumnIsRefusedInTheRulesWords)
{
    const rules::Cursor cursor =
        test::must(rules::Cursor::open(test::must(rules::openGame("connect-four")), {}, "444444"));
    const Site top = cursor.game().board().find("d6");
    const MoveEntry::Response response = MoveEntry(cursor, cursor.actors().seats).click(top);
    EXPECT_FALSE(response.move);
    EXPECT_EQ(response.refusal, cursor.whyNot({.to = {top}}));
}

TEST(MoveEntryTest, aWrongFollowUpGetsItsOwnRulesSentence)
{
    const auto refusalAfter = [](const char* game, const char* moves, std::initializer_list<const char*> clicks) {
        const auto cursor = test::must(rules::Cursor::open(test::must(rules::openGame(game)), "", moves));
        MoveEntry entry(cursor, cursor.actors().seats);
        Message refusal;
        for (const char* name : clicks)
            refusal = entry.click(cursor.game().board().find(name)).refusal;
        return refusal.text();
    };
    EXPECT_THAT(refusalAfter("amazons", "", {"d1", "d4", "e9"}), testing::HasSubstr("arrow"));
    EXPECT_THAT(refusalAfter("nine-mens-morris", "a1 a7 d1 d7", {"g1", "c3"}), testing::HasSubstr("mill"));
}

TEST(MoveEntryTest, anotherSeatHasNothingToClick)
{
    const rules::Cursor cursor(test::must(rules::openGame("tic-tac-toe")));
    EXPECT_TRUE(MoveEntry(cursor, board::SeatSet(board::Seat(1))).targets().empty());
}

TEST(MoveEntryTest, aPieceIsPickedUpAndPutDownOrExchangedForAnother)
{
    MoveEntry entry = entryOf({{clickOn(0), clickOn(3)}, {clickOn(0), clickOn(4)}, {clickOn(1), clickOn(4)}});
    EXPECT_FALSE(entry.click(Site(0)).move);
    EXPECT_THAT(entry.targets(), ElementsAre(Site(3), Site(4)));
    EXPECT_FALSE(entry.click(Site(8)).refusal.empty());
    EXPECT_THAT(entry.selected(), ElementsAre(Site(0)));
    entry.click(Site(0));
    EXPECT_FALSE(entry.begun());
    entry.click(Site(0));
    entry.click(Site(1));
    EXPECT_EQ(entry.click(Site(4)).move, rules::Move(2));
}

TEST(MoveEntryTest, aChainCanStopEarlyOrGoOn)
{
    MoveEntry entry = entryOf({{clickOn(0), clickOn(2)}, {clickOn(0), clickOn(2), clickOn(8)}});
    entry.click(Site(0));
    EXPECT_FALSE(entry.stopHere());
    EXPECT_FALSE(entry.click(Site(2)).move);
    EXPECT_EQ(entry.stopHere(), rules::Move(0));
    EXPECT_EQ(entry.click(Site(8)).move, rules::Move(1));
}

TEST(MoveEntryTest, whatHasNoPlaceIsOfferedAsAChoice)
{
    const Click pass{.kind = Click::Kind::Button, .label = Message::verbatim("Pass")};
    const Click one{.kind = Click::Kind::Count, .count = 1};
    const Click two{.kind = Click::Kind::Count, .count = 2};
    MoveEntry entry = entryOf({{pass}, {clickOn(0), one}, {clickOn(0), two}});
    EXPECT_THAT(entry.choices(), ElementsAre(pass));
    entry.click(Site(0));
    EXPECT_THAT(entry.choices(), ElementsAre(one, two));
    EXPECT_EQ(entry.choose(two).move, rules::Move(2));
}

TEST(MoveEntryTest, firstClicksAreHintedOnlyWhereTheyAreFew)
{
    for (const auto& [game, opening, count] : {std::tuple{"reversi", "", 4U},
                                               {"go", "", 0U},
                                               {"chess", "", 0U},
                                               {"checkers", "11-15 22-18", 1U},
                                               {"kalah", "", 6U}}) {
        const rules::Cursor cursor = test::must(rules::Cursor::open(test::must(rules::openGame(game)), {}, opening));
        EXPECT_EQ(MoveEntry(cursor, cursor.actors().seats).hints().size(), count) << game;
    }
}

} // namespace
} // namespace tafla::gui
