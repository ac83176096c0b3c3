// A session with a scripted game.
#include "rules/Scripted.h"

#include "ai/Player.h"
#include "support/Eventually.h"
#include "table/Boards.h"
#include "table/Fakes.h"
#include "table/ScriptedGames.h"
#include "table/Session.h"
#include "table/Tracker.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <condition_variable>

namespace tafla::table {
namespace {

using test::must;
using testing::HasSubstr;

constexpr board::Seat redSeat(0);
constexpr board::Seat blueSeat(1);
const std::string dealt = "deal/sun deal/moon";
const std::string underWay = dealt + " 1:ready 2:ready lay/a1";

/// While a person is waited for too, it thinks until it is stopped, and then answers all the same.
class Dawdler : public ai::Player {
public:
    Result<ai::Answer> choose(const rules::Cursor& cursor, const ai::Request& request) override
    {
        ++asked;
        std::mutex mutex;
        std::unique_lock lock(mutex);
        const bool isAlone = cursor.actors().seats.size() == 1;
        std::condition_variable_any().wait(lock, request.stop, [&] { return isAlone; });
        return ai::Answer{must(cursor.parse("2:ready"))};
    }

    std::atomic<int> asked = 0;
};

class Scripted : public testing::Test {
protected:
    void begin(const Plan& plan, const Table& table = Table(test::secretsGame()))
    {
        QObject::connect(&session, &Session::rejected, [this](const Complaint& why) { refusal = why.reason.text(); });
        QObject::connect(&session, &Session::told, [this](const Telling& telling) { told.push_back(telling); });
        QObject::connect(&session, &Session::finished, [this](const Message& why) { finish = why.text(); });
        must(session.open(table));
        must(session.start(plan));
    }

    int ply() const { return session.match()->cursor().ply(); }
    std::string prompt() const { return session.scene()->prompt.text(); }

    std::string refusal;
    std::optional<std::string> finish;
    std::vector<Telling> told;
    test::Bench bench;
    Session session;
};

TEST_F(Scripted, eachSeatIsToldOnlyItsOwnCardAndTheSceneHasNone)
{
    begin({.seed = 1});
    ASSERT_TRUE(test::eventually([&] { return told.size() == 2; }));
    EXPECT_EQ(told[0].to(redSeat).text, session.match()->moves()[0].text);
    EXPECT_THAT(told[0].to(redSeat).notices.at(0).text(), HasSubstr("You get the"));
    for (const board::Seat other : {blueSeat, board::Seat()}) {
        EXPECT_EQ(told[0].to(other).text, "deal/?");
        EXPECT_EQ(told[0].to(other).notices.at(0).text(), "A card is dealt.");
    }
    EXPECT_EQ(prompt(), "Get ready.");
    const board::Site hand = rules::scripted(session.match()->game())->handOf(redSeat);
    EXPECT_EQ(session.scene()->sites[hand.index()].pile.top().kind, board::Piece::hiddenKind);
}

TEST_F(Scripted, aComputerThinksAgainWhenAnotherAwaitedSeatMovesFirst)
{
    auto dawdler = std::make_shared<Dawdler>();
    session.setPlayerFactory([&](const std::string&) { return dawdler; });
    begin({.seats = {{blueSeat, Occupant::computer("any")}}, .moves = dealt});
    ASSERT_TRUE(test::eventually([&] { return dawdler->asked == 1; }));
    must(session.play("1:ready"));
    ASSERT_TRUE(test::eventually([&] { return ply() == 4; }));
    EXPECT_EQ(dawdler->asked, 2);
    EXPECT_EQ(prompt(), "Red lays or rests.");
}

TEST_F(Scripted, takesMovesOutOfTurnAndTheHostsAndTakesThemBack)
{
    begin({.moves = underWay});
    must(session.play("1:wave"));
    EXPECT_EQ(session.match()->moves().back().seat, redSeat);
    must(session.play("set/turn/1"));
    EXPECT_TRUE(told.back().isCorrection);
    EXPECT_EQ(prompt(), "Red lays or rests.");
    session.takeBack();
    EXPECT_EQ(ply(), 5);
    EXPECT_EQ(prompt(), "Blue lays or rests.");
}

TEST_F(Scripted, aTakeBackAndARestartReturnToTheSamePrompt)
{
    const QTemporaryDir folder;
    const std::string record = folder.filePath("secrets.tafla-match").toStdString();
    begin({.moves = dealt, .record = record});
    must(session.play("2:ready"));
    const device::Scene waiting = *session.scene();
    must(session.play("ready"));
    session.takeBack();
    EXPECT_EQ(*session.scene(), waiting);

    must(session.open(Table(test::secretsGame())));
    must(session.start({.record = record}));
    EXPECT_EQ(*session.scene(), waiting);
    EXPECT_EQ(session.match()->cursor().actors().seats, board::SeatSet(redSeat));
}

TEST_F(Scripted, aScriptsErrorNamesItsLineAndLeavesTheMatchIntact)
{
    begin({.moves = underWay});
    const rules::Cursor& cursor = session.match()->cursor();
    const rules::State before = cursor.state();
    EXPECT_THAT(test::refusal(session.play("slip")), HasSubstr("30"));
    session.play(rules::scripted(cursor.runner())->panel(before, blueSeat).actions.back().choices.at(0).move);
    EXPECT_THAT(refusal, HasSubstr("30"));
    EXPECT_EQ(cursor.state(), before);
    must(session.play("lay/b1"));
    EXPECT_TRUE(session.match()->over());
}

TEST_F(Scripted, anErrorInChancesMoveIsShownAndNotTriedForEver)
{
    begin({}, Table(test::secretsGame({{"misdeal", "true"}})));
    ASSERT_TRUE(test::eventually([&] { return finish.has_value(); }));
    EXPECT_THAT(*finish, HasSubstr("30"));
    EXPECT_EQ(prompt(), *finish);
    EXPECT_EQ(ply(), 0);
}

TEST_F(Scripted, anInputFollowsTheBoardAndWaitsForTheScreenInBetween)
{
    const QTemporaryDir folder;
    Table table(test::secretsGame());
    table.devices.push_back({Role::Input, "film:source=" + folder.path()});
    bench.film = {test::readingOf("a1=1", table.game), test::readingOf("a1=1 b1=2", table.game)};
    session.setCatalogue(test::fakeCatalogue(bench));
    begin({.moves = dealt + " 1:ready"}, table);
    ASSERT_TRUE(test::eventually([&] { return session.devices()[0].status.state == device::Status::State::Ready; }));
    EXPECT_EQ(ply(), 3) << "The only move is still the person's to make";

    must(session.play("ready"));
    ASSERT_TRUE(test::eventually([&] { return finish.has_value(); }));
    EXPECT_EQ(session.match()->moves().back().text, "lay/b1");
    EXPECT_EQ(refusal, "");
}

TEST(ScriptedTracker, infersNoUnseenMoveAndTakesNoneBack)
{
    const Table table(test::secretsGame());
    const std::vector seats(2, Occupant::physical());
    // As if Blue had rested and Red had laid again, and as if Red's stone had never been laid.
    for (const char* seen : {"a1=1 b1=1", "", "b1=1"}) {
        Tracker tracker(table.game, table.looks);
        tracker.follow(must(rules::Cursor::open(table.game, "", underWay)), seats, Tracker::Arrival::Assumed);
        const Verdict verdict = tracker.judge(test::glimpseOf(seen, table.game));
        EXPECT_TRUE(verdict.moves.empty() && verdict.undone == 0 && verdict.complaint) << seen;
    }
}

} // namespace
} // namespace tafla::table
