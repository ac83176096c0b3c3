#include "net/Room.h"

#include "net/Gate.h"
#include "net/Servers.h"
#include "rules/Load.h"
#include "support/Results.h"

namespace tafla::test {
namespace {

using board::Seat;
using net::Room;

constexpr Seat first(0);
constexpr Seat second(1);

Room seated(const char* id, net::Terms terms = {})
{
    Room room(std::move(terms), must(rules::openGame(id)));
    for (int seat = 0; room.stage() == net::Stage::Open; ++seat)
        EXPECT_TRUE(room.join({QString::number(seat), "Player " + QString::number(seat)}, {}, 0));
    return room;
}

void playAt(Room& room, const std::string& move, net::Moment moment = 0)
{
    const net::Outcome<> played =
        room.play(room.cursor().actors().seats.first(), move, room.cursor().ply(), {}, moment);
    EXPECT_TRUE(played) << played.error().why.text();
}

QJsonObject viewAt(const Room& room, net::Moment moment = 0)
{
    return room.view({}, 0, moment);
}

TEST(Room, AMoveSentAgainInAnyNotationChangesNothing)
{
    Room room = seated("chess");
    playAt(room, "Nf3");
    playAt(room, "e5");
    const int version = room.version();
    EXPECT_TRUE(room.play(first, "Nf3", 0, {}, 0));
    EXPECT_TRUE(room.play(first, "g1f3", 0, {}, 0));
    EXPECT_FALSE(room.play(first, "e4", 0, {}, 0));
    EXPECT_FALSE(room.play(second, "g1f3", 0, {}, 0));
    EXPECT_EQ(room.version(), version);
}

TEST(Room, ATakeBackNeedsEverybodysConsent)
{
    Room room = seated("blokus");
    playAt(room, "a20");
    playAt(room, "t20");
    EXPECT_FALSE(room.offer(Seat(2), "take-back", 0));
    ASSERT_TRUE(room.offer(first, "take-back", 0));
    ASSERT_TRUE(room.answerOffer(second, true, 0));
    ASSERT_TRUE(room.answerOffer(Seat(2), false, 0));
    EXPECT_EQ(room.cursor().ply(), 2);

    ASSERT_TRUE(room.offer(first, "take-back", 0));
    for (const int seat : {0, 1, 2})
        ASSERT_TRUE(room.answerOffer(Seat(seat), true, 0));
    EXPECT_EQ(room.cursor().ply(), 2);
    ASSERT_TRUE(room.answerOffer(Seat(3), true, 0));
    EXPECT_EQ(room.cursor().ply(), 0);
    EXPECT_FALSE(room.play(first, "a20", 0, 0, 0)) << "A late copy of the move that was taken back";
    EXPECT_TRUE(room.play(first, "a20", 0, 1, 0));
}

TEST(Room, MovingDeclinesADrawAndResigningLoses)
{
    Room room = seated("chess");
    ASSERT_TRUE(room.offer(first, "draw", 0));
    playAt(room, "e4");
    EXPECT_TRUE(viewAt(room).contains("offer"));
    playAt(room, "e5");
    EXPECT_FALSE(room.answerOffer(second, true, 0));

    Room drawn = room;
    ASSERT_TRUE(drawn.offer(first, "draw", 0));
    ASSERT_TRUE(drawn.offer(second, "draw", 0));
    EXPECT_EQ(viewAt(drawn)["ending"], "A draw has been agreed.");
    ASSERT_TRUE(room.resign(first, 0));
    EXPECT_EQ(viewAt(room)["winners"].toArray(), QJsonArray{2});
    EXPECT_TRUE(viewAt(room)["moves"].toArray().isEmpty());
}

TEST(Room, ClocksRunPauseGiveTimeBackAndRunOut)
{
    Room room = seated("chess", {.clock = {{record::Duration(10'000), record::Duration(1000)}}});
    playAt(room, "e4", 50'000);
    playAt(room, "e5", 53'000);
    EXPECT_EQ(viewAt(room, 54'000)["time_left_ms"].toArray(), (QJsonArray{10'000, 8000}));
    ASSERT_TRUE(room.offer(second, "take-back", 54'000));
    ASSERT_TRUE(room.answerOffer(first, true, 55'000));
    ASSERT_TRUE(room.offer(second, "pause", 56'000));
    ASSERT_TRUE(room.answerOffer(first, true, 57'000));
    room.callTime(900'000);
    EXPECT_EQ(viewAt(room, 900'000)["time_left_ms"].toArray(), (QJsonArray{11'000, 8000}));
    ASSERT_TRUE(room.resume(first, 1'000'000));
    EXPECT_EQ(room.deadline(), 1'008'000);
    room.callTime(1'008'000);
    EXPECT_EQ(viewAt(room)["ending"], "Black has run out of time.");
}

Room withBlackThinking()
{
    Room room = seated("chess", {.clock = {{record::Duration(10'000), record::Duration(0)}}});
    for (const char* move : {"e4", "e5", "Nf3"})
        playAt(room, move);
    return room;
}

TEST(Room, AHostsTakeBackDuringAPauseLeavesTheClockRunningAfterIt)
{
    Room room = withBlackThinking();
    ASSERT_TRUE(room.offer(second, "pause", 1000));
    ASSERT_TRUE(room.answerOffer(first, true, 1000));
    ASSERT_TRUE(room.takeBackForHost(1, 500'000));
    ASSERT_TRUE(room.resume(first, 600'000));
    EXPECT_EQ(room.deadline(), 610'000);
}

TEST(Room, AHostsTakeBackGivesTimeToTheSeatThatRanOut)
{
    Room room = withBlackThinking();
    room.callTime(20'000);
    EXPECT_EQ(viewAt(room)["time_left_ms"].toArray(), (QJsonArray{10'000, 0}));
    ASSERT_TRUE(room.takeBackForHost(1, 30'000));
    playAt(room, "Nc3", 30'000);
    EXPECT_EQ(room.deadline(), 40'000);
}

TEST(Room, ResigningStopsTheClockWhereItStands)
{
    Room room = withBlackThinking();
    ASSERT_TRUE(room.resign(first, 3000));
    EXPECT_EQ(viewAt(room, 9000)["time_left_ms"].toArray(), (QJsonArray{10'000, 7000}));
}

TEST(Room, AStoredSummaryIsTranslatedWhenItIsRead)
{
    const QJsonObject stored = seated("chess").untranslatedSummary();
    base::setTranslator([](const char* /*context*/, const char* text) { return "Other " + std::string(text); });
    const QJsonObject read = net::translatedSummary(stored);
    base::setTranslator(nullptr);
    EXPECT_EQ(read["title"], "Other Chess");
    EXPECT_EQ(read["seats"][1]["title"], "Other Black");
}

TEST(Room, ItsEventsRebuildItDiceAndAll)
{
    const net::Terms terms{.seed = 7};
    Room room = seated("ur", terms);
    base::Random random(1);
    while (room.stage() == net::Stage::Playing) {
        playAt(room, room.cursor().text(room.cursor().randomMove(random)));
        if (random.below(20) == 0 && room.offer(first, "take-back", 0)) {
            ASSERT_TRUE(room.answerOffer(second, true, 0));
        }
    }
    Room again(terms, room.cursor().sharedGame());
    for (const net::Event& event : room.unsavedEvents())
        must(again.replay(event));
    EXPECT_EQ(viewAt(again), viewAt(room));
    EXPECT_GT(viewAt(room)["take_backs"].toInt(), 0);
    EXPECT_FALSE(viewAt(room).contains("seed"));
}

TEST(Room, ATakenNameOrSeatIsRefusedKindly)
{
    Room room({}, must(rules::openGame("blokus")));
    EXPECT_EQ(room.join({"a", "Zoë"}, Seat(2), 0).value(), Seat(2));
    EXPECT_EQ(room.join({"b", "ZOË"}, {}, 0).error().why.text(),
              "Somebody in this match is called ZOË already. Please add an initial.");
    EXPECT_EQ(room.join({"b", "Zoë K"}, Seat(2), 0).error().why.text(),
              "Somebody has Red already. Please choose another.");
    EXPECT_EQ(room.join({"a", "Zoë"}, {}, 0).value(), Seat(2));
    ASSERT_TRUE(room.leave(Seat(2), 0));
    EXPECT_EQ(room.stage(), net::Stage::Over);
}

TEST(Gate, AClassFitsAndAFloodIsRefusedUntilItStops)
{
    base::ManualClock clock;
    net::Gate gate({QHostAddress("192.0.2.9")}, clock);
    const net::Call signUp{"POST", {"players"}};
    const QString school = gate.callerAt(QHostAddress("2001:db8::1"));
    int admitted = 0;
    while (admitted < 1000 && gate.admit(signUp, school))
        ++admitted;
    EXPECT_EQ(admitted, 300);
    EXPECT_FALSE(gate.admit(signUp, gate.callerAt(QHostAddress("2001:db8::2"))));
    EXPECT_TRUE(gate.admit(signUp, gate.callerAt(QHostAddress("192.0.2.1"))));
    EXPECT_EQ(gate.callerAt(QHostAddress("::ffff:192.0.2.9")), "");
    clock.advance(std::chrono::seconds(2));
    EXPECT_TRUE(gate.admit(signUp, school));
}

TEST(Gate, ATokenDoesNotShareTheLimitsOfAnAddress)
{
    const base::ManualClock clock;
    net::Gate gate({}, clock);
    const QString school = gate.callerAt(QHostAddress("192.0.2.1"));
    const net::Call call{"GET", {"me"}, {}, "token " + school.toLatin1()};
    int admitted = 0;
    while (admitted < 5000 && gate.admit(call, {}))
        ++admitted;
    EXPECT_TRUE(gate.admit({"POST", {"players"}}, school));
}

} // namespace
} // namespace tafla::test
