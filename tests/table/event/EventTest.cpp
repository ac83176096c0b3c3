// A stand that runs by itself, with simulated visitors and a clock that the test moves.
#include "table/event/Event.h"

#include "table/Boards.h"
#include "table/Fakes.h"
#include "table/Hands.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <fstream>

namespace tafla::table {
namespace {

using namespace std::chrono_literals;
using Phase = Event::Phase;
using test::must;
using testing::HasSubstr;

class EventTest : public testing::Test {
protected:
    EventTest()
    {
        writeTableFile();
        must(writeEvent({.table = tableFile, .opponents = {"", ""}, .pin = {"salt", QByteArray(32, 'h')}}, file));
    }

    void writeTableFile() const
    {
        Table table(test::frameGame());
        table.devices.push_back({Role::Input, "world"});
        must(writeTable(table, tableFile));
    }

    /// As after a power cut: only the files and the pieces on the table are left.
    void switchOn()
    {
        const std::vector<board::Pile> piles =
            session && session->hands() ? session->hands()->piles() : std::vector<board::Pile>();
        event.reset();
        session = std::make_unique<Session>();
        session->setCatalogue(test::fakeCatalogue(bench));
        event = std::make_unique<Event>(*session, clock, file, must(readEvent(file)));
        event->begin();
        for (int site = 0; site < test::frameGame()->board().cellCount() && !piles.empty(); ++site) {
            if (piles[site].top().exists())
                session->hands()->wedge(board::Site(site), piles[site].top());
        }
    }

    void await(const std::function<bool()>& holds)
    {
        QTimer waker;
        waker.start(5ms);
        for (const QDeadlineTimer deadline(30s); !holds(); event->tick()) {
            if (deadline.hasExpired())
                throw std::runtime_error("Waited in vain, at: " + said());
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void play(std::string_view columns)
    {
        await([&] { return session->isInStep() && !session->isRestoring(); });
        for (const char column : columns) {
            const std::size_t before = session->match()->moves().size();
            session->hands()->touch(test::cell(std::string{static_cast<char>(column - '1' + 'a'), '6'}));
            await([&] { return session->match()->moves().size() > before; });
        }
    }

    void pass(std::chrono::seconds time)
    {
        event->tick();
        clock.advance(time);
        event->tick();
    }

    std::string said() const { return event->prompt().headline.text() + " | " + event->prompt().detail.text(); }

    static constexpr std::string_view redWins = "1212121";
    QTemporaryDir folder;
    std::filesystem::path file = folder.filePath("event.json").toStdString();
    std::filesystem::path tableFile = folder.filePath("stand.tafla-table").toStdString();
    test::Bench bench;
    base::ManualClock clock;
    std::unique_ptr<Session> session;
    std::unique_ptr<Event> event;
};

TEST_F(EventTest, theNextGameStartsWhenTheBoardIsCleared)
{
    switchOn();
    EXPECT_EQ(said(), "Come and play! | Make a move for Red.");
    play(redWins);
    EXPECT_THAT(said(), HasSubstr("Red wins!"));
    EXPECT_EQ(event->tally(), (Tally{1, {1, 0}}));
    pass(Event::timeForResult);
    EXPECT_EQ(said(), "Red wins! | Clear the board to start a new game.");
    pass(1h);
    EXPECT_EQ(event->phase(), Phase::Clearing);

    session->hands()->setToMatch();
    await([&] { return event->phase() == Phase::Waiting; });
    play("71212121");
    EXPECT_EQ(event->tally(), (Tally{2, {1, 1}}));
}

TEST_F(EventTest, anAbandonedGameTimesOutAfterALastCall)
{
    switchOn();
    pass(1h);
    play("4");
    pass(110s);
    EXPECT_THAT(said(), HasSubstr("ends in 10 s"));
    play("4");
    pass(90s);
    EXPECT_THAT(said(), HasSubstr("Red to move"));
    pass(30s);
    EXPECT_EQ(event->phase(), Phase::Clearing);
    EXPECT_EQ(event->tally(), (Tally{0, {0, 0}, 0, 1}));
}

TEST_F(EventTest, nothingTimesOutUnderAnOperatorsEyes)
{
    switchOn();
    play(redWins);
    event->setAttended(true);
    pass(1h);
    session->takeBack();
    pass(1h);
    EXPECT_EQ(event->phase(), Phase::Playing);
    EXPECT_EQ(event->tally(), (Tally{0, {0, 0}}));
}

TEST_F(EventTest, aPowerCutAtAnyPointKeepsTheGameAndCountsItOnce)
{
    switchOn();
    play(redWins.substr(0, 4));
    switchOn();
    EXPECT_EQ(session->match()->moves().size(), 4U);
    play(redWins.substr(4));
    switchOn();
    EXPECT_EQ(event->tally(), (Tally{1, {1, 0}}));
    pass(1min);
    switchOn();
    await([&] { return event->phase() == Phase::Clearing; });
    EXPECT_EQ(event->tally(), (Tally{1, {1, 0}}));
    EXPECT_TRUE(session->match()->moves().empty());
}

TEST_F(EventTest, aComputerThatBeginsWaitsForAClearBoard)
{
    EventState state = must(readEvent(file));
    state.opponents[0] = "random";
    must(writeEvent(state, file));
    switchOn();
    await([&] { return said().find("Drop") != std::string::npos; });
    pass(1h);
    EXPECT_EQ(event->phase(), Phase::Waiting);
    session->hands()->setToMatch();
    await([&] { return said() == "Come and play! | Make a move for Yellow."; });
}

TEST_F(EventTest, aMissingTableIsTriedAgain)
{
    std::filesystem::remove(tableFile);
    switchOn();
    EXPECT_EQ(event->phase(), Phase::Closed);
    EXPECT_THAT(event->fault().text(), HasSubstr("stand.tafla-table"));
    event->nextGame();
    event->resetTally();
    writeTableFile();
    pass(Event::timeToRetry);
    EXPECT_EQ(event->phase(), Phase::Waiting);
    EXPECT_TRUE(event->fault().empty());
}

TEST_F(EventTest, anUnpluggedButtonClosesTheStandOnlyIfItIsNeeded)
{
    Table table(test::frameGame());
    table.replaceDevices(Role::Input, {"world", "bell"});
    must(writeTable(table, tableFile));
    for (const bool confirmMoves : {false, true}) {
        EventState state = must(readEvent(file));
        state.confirmMoves = confirmMoves;
        must(writeEvent(state, file));
        switchOn();
        await([&] { return event->fault().text() == "It is unplugged."; });
        EXPECT_EQ(event->phase() == Phase::Closed, confirmMoves);
    }
}

TEST_F(EventTest, aDamagedJournalIsKeptAndAnotherBegun)
{
    std::filesystem::create_directories(journalOf(file, 1).parent_path());
    std::ofstream(journalOf(file, 1)) << "not a match\n";
    switchOn();
    play("4");
    EXPECT_EQ(session->match()->journalPath(), journalOf(file, 2));
    EXPECT_EQ(std::filesystem::file_size(journalOf(file, 1)), 12U);
}

TEST_F(EventTest, resettingTheTallyForgetsAFinishedGameToo)
{
    switchOn();
    play(redWins);
    event->resetTally();
    must(event->end());
    EXPECT_EQ(event->tally(), (Tally{0, {0, 0}}));
    EXPECT_FALSE(must(readEvent(file)).running);
}

TEST_F(EventTest, aDamagedOrNewerFileIsRefusedByName)
{
    std::ofstream(file) << R"({"format": 2})";
    EXPECT_THAT(test::refusal(readEvent(file)), HasSubstr("event.json"));
    std::ofstream(file) << "\xEF\xBB\xBF{\"format\": 1, \"table\": \"t\",\r\n\"opponents\": [3]}";
    EXPECT_THAT(test::refusal(readEvent(file)), HasSubstr("\"opponents\""));
}

TEST(PinTest, itIsSaltedAndOnlyDigits)
{
    const Pin pin = must(Pin::of("2468"));
    EXPECT_TRUE(pin.matches("2468"));
    EXPECT_FALSE(pin.matches("246"));
    EXPECT_NE(pin.hash, must(Pin::of("2468")).hash);
    for (const char* unfit : {"", "123", "12a4", "1234567890123"})
        EXPECT_FALSE(Pin::of(unfit)) << unfit;
}

TEST(PinTest, guessingIsMadeToWait)
{
    base::ManualClock clock;
    PinGuard guard(must(Pin::of("2468")), clock);
    for (int guess = 0; guess < PinGuard::freeTries; ++guess)
        EXPECT_FALSE(guard.check("1111"));
    EXPECT_THAT(test::refusal(guard.check("2468")), HasSubstr("30 s"));
    clock.advance(PinGuard::pause);
    EXPECT_TRUE(guard.check("2468"));
}

} // namespace
} // namespace tafla::table
