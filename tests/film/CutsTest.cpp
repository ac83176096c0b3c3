#include "film/Cuts.h"

#include "Studio.h"

namespace tafla::test {
namespace {

class Cuts : public testing::Test {
protected:
    static film::Time at(double seconds) { return film::Time(film::Duration(qRound(1000 * seconds))); }

    int play(const std::string& move, double seconds)
    {
        record.goTo(record.tree.play(record.current, move, at(seconds)));
        return record.current;
    }

    std::pair<double, double> cutOf(int node) const
    {
        const film::Span span = must(film::cutMoves(record, placings)).at(node);
        return {span.from.time_since_epoch() / 1.0s, span.to.time_since_epoch() / 1.0s};
    }

    record::Record record = record::newRecord(must(rules::openGame("go", {{"size", "9"}})));
    std::vector<film::Span> placings;
};

TEST_F(Cuts, aPersonsClipEndsJustAfterTheMoveCountsAndLeavesOutLongThought)
{
    play("A1", 100);
    const int quick = play("B1", 104);
    const int slow = play("C1", 200);
    play("D1", 203);
    EXPECT_EQ(cutOf(quick), std::pair(100.0, 105.0));
    EXPECT_EQ(cutOf(slow), std::pair(185.4, 200.4));
}

TEST_F(Cuts, aComputersClipRunsUntilItsMoveIsPlacedOrHasBeenSeen)
{
    record.header.seats[1] = record::Occupant::computer("easy");
    play("A1", 100);
    const int placed = play("B1", 101);
    placings.push_back({at(101), at(106)});
    const int reply = play("C1", 110);
    const int shown = play("D1", 111);
    EXPECT_EQ(cutOf(placed), std::pair(101.0, 106.4));
    EXPECT_EQ(cutOf(reply), std::pair(106.0, 110.25));
    EXPECT_EQ(cutOf(shown), std::pair(111.0, 113.0));
}

TEST_F(Cuts, anAnswerInTheSameMillisecondLeavesThePersonTheirOwnClip)
{
    record.header.seats[1] = record::Occupant::computer("random");
    const int asked = play("A1", 100);
    const int answer = play("B1", 100);
    placings.push_back({at(100), at(106)});
    play("C1", 110);
    EXPECT_EQ(cutOf(asked), std::pair(85.4, 100.4));
    EXPECT_EQ(cutOf(answer), std::pair(100.0, 106.4));
}

TEST_F(Cuts, aMoveThatWasTakenBackKeepsItsClipWhichEndsBeforeTheTakeBack)
{
    const int first = play("A1", 100);
    const int regretted = play("B1", 104);
    record.goTo(first);
    placings.push_back({at(106), at(109)});
    const int instead = play("C1", 112);
    play("D1", 115);
    EXPECT_EQ(cutOf(regretted), std::pair(100.0, 104.4));
    EXPECT_EQ(cutOf(instead), std::pair(109.0, 112.4));
}

TEST_F(Cuts, movesRecognisedTogetherShareAClip)
{
    play("A1", 100);
    const int one = play("B1", 105);
    const int other = play("C1", 105.002);
    play("D1", 108);
    EXPECT_EQ(cutOf(one), std::pair(100.0, 105.4));
    EXPECT_EQ(cutOf(other), std::pair(100.0, 105.402));
}

TEST_F(Cuts, passesAndMovesAddedLaterHaveNone)
{
    const int stone = play("A1", 100);
    play("pass", 102);
    record.tree.add(stone, "E5");
    EXPECT_THAT(must(film::cutMoves(record, {})), testing::ElementsAre(testing::Key(stone)));
}

} // namespace
} // namespace tafla::test
