// Clocks, and how the journal keeps them.
#include "match/Matches.h"
#include "record/MatchFile.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tafla::match {
namespace {

using namespace std::chrono_literals;
using test::must;

constexpr board::Seat red(0);
constexpr board::Seat yellow(1);

class ClockTest : public testing::Test {
protected:
    ClockTest() { must(match->keepJournal(file)); }

    void think(std::chrono::milliseconds spent)
    {
        match->runClock(&time);
        time.advance(spent);
    }

    void playAfter(std::chrono::milliseconds spent)
    {
        think(spent);
        match->play(match->cursor().moves().front());
    }

    void reopen()
    {
        match->pause();
        match.reset();
        time.advance(24h);
        match = must(Match::resume(file));
    }

    base::ManualClock time;
    QTemporaryDir folder;
    std::filesystem::path file = folder.filePath("timed.tafla-match").toStdString();
    std::optional<Match> match = must(Match::start(must(rules::openGame("connect-four")),
                                                   {Occupant::screen(), Occupant::screen()}, 1, {}, {{60s, 2s}}));
};

TEST_F(ClockTest, theFirstMoveIsFreeAndEachMoveGainsTheIncrement)
{
    playAfter(1h);
    playAfter(10s);
    think(5s);
    EXPECT_EQ(match->timeLeft(red), 57s);
    EXPECT_EQ(match->timeLeft(yellow), 52s);
    EXPECT_FALSE(match->callTime());
}

TEST_F(ClockTest, aResumedMatchGoesOnFromItsReadings)
{
    playAfter(0s);
    playAfter(10s);
    think(5s);
    reopen();
    EXPECT_EQ(match->timeLeft(red), 57s);
    playAfter(1s);
    reopen();
    EXPECT_EQ(match->timeLeft(red), 58s);
    EXPECT_EQ(match->timeLeft(yellow), 52s);
}

TEST_F(ClockTest, aLossOnTimeIsKeptUntilItIsTakenBack)
{
    playAfter(0s);
    playAfter(10s);
    think(62s);
    EXPECT_TRUE(match->callTime());
    reopen();
    EXPECT_EQ(match->outcome().winners, board::SeatSet(yellow));
    EXPECT_EQ(match->timeLeft(red), 0s);
    match->takeBack(1);
    reopen();
    EXPECT_FALSE(match->over());
    EXPECT_EQ(match->timeLeft(yellow), 60s);
}

TEST_F(ClockTest, impossibleTimesAreRefusedWithTheirLine)
{
    const std::string header = record::headerLine(match->record().header);
    for (const char* line : {R"({"event":"move","move":"1","spent":-1})", R"({"event":"pause","spent":1e18})",
                             R"({"event":"out-of-time","seat":9})"})
        EXPECT_THAT(test::refusal(record::parseMatch(header + line + '\n', "m")), testing::HasSubstr("2")) << line;
    const auto wrongSeat = must(record::parseMatch(header + R"({"event":"out-of-time","seat":7})" + '\n', "m"));
    EXPECT_THAT(test::refusal(record::replay(wrongSeat.record)), testing::HasSubstr("not to move"));
}

} // namespace
} // namespace tafla::match
