#include "net/ScriptedRooms.h"

#include <QJsonDocument>

namespace tafla::test {
namespace {

using testing::HasSubstr;

std::string whyNot(const net::Outcome<>& outcome)
{
    return outcome ? "" : outcome.error().why.text();
}

std::string make(net::Room& room, board::Seat seat, const std::string& move)
{
    return whyNot(room.play(seat, move, room.cursor().ply(), {}, 0));
}

std::string firstMoveOf(const net::Room& room, board::Seat seat)
{
    return room.view(seat, 0, 0)["moves"].toArray().at(0).toString().toStdString();
}

net::Room afterBids()
{
    net::Room room = seatedAt(sealedBidsGame());
    for (const board::Seat seat : {red, blue})
        EXPECT_EQ(make(room, seat, firstMoveOf(room, seat)), "");
    return room;
}

/// Red has rolled, and holds three wood. Blue holds three ore.
net::Room catanInTrade()
{
    net::Room room = seatedAt(must(rules::openGame("catan")), {.seed = 1});
    while (!make(room, red, "offer/1wood/1ore").empty() && room.cursor().ply() < 100) {
        const board::Seat seat = room.cursor().actors().seats.first();
        EXPECT_EQ(make(room, seat, firstMoveOf(room, seat)), "");
        for (const char* gift : {"set/hands.1.wood/3", "set/hands.2.ore/3"})
            EXPECT_TRUE(room.playForHost(gift, 0));
    }
    return room;
}

std::string noticesOf(const net::Room& room, board::Seat seat)
{
    return QJsonDocument(room.boardView(seat)["notices"].toArray()).toJson().toStdString();
}

net::Room rebuilt(const net::Room& room)
{
    net::Room again(net::Terms::fromJson({}, room.terms().toJson()), room.cursor().sharedGame());
    for (const net::Event& event : room.unsavedEvents())
        EXPECT_TRUE(again.replay(event));
    return again;
}

TEST(ScriptedRoom, TwoSeatsThatAnswerAtOnceBothCountOnce)
{
    net::Room room = seatedAt(sealedBidsGame());
    const std::string reds = firstMoveOf(room, red);
    const std::string blues = firstMoveOf(room, blue);
    for (int copy = 0; copy < 2; ++copy) {
        EXPECT_EQ(whyNot(room.play(blue, blues, 2, 0, 0)), "");
        EXPECT_EQ(whyNot(room.play(red, reds, 2, 0, 0)), "");
        EXPECT_EQ(room.cursor().ply(), 4);
    }
    EXPECT_THAT(whyNot(room.play(red, "step", 2, 0, 0)), HasSubstr("at ply 4"));
}

TEST(ScriptedRoom, AYesToOneOfferIsNoYesToTheNext)
{
    net::Room room = catanInTrade();
    const int asked = room.cursor().ply();
    ASSERT_EQ(make(room, red, "withdraw"), "");
    ASSERT_EQ(make(room, red, "offer/1wood/3ore"), "");
    EXPECT_THAT(whyNot(room.play(blue, "2:accept", asked, {}, 0)), HasSubstr("move again"));

    // Red trades with the first to accept, while the others are still waited for.
    ASSERT_EQ(make(room, board::Seat(2), "decline"), "");
    EXPECT_EQ(whyNot(room.play(blue, "accept", asked + 2, {}, 0)), "");
    EXPECT_EQ(make(room, blue, "1:trade/2"), "That move is not yours to make.");
    EXPECT_EQ(make(room, red, "trade/2"), "");
}

TEST(ScriptedRoom, ARestartReturnsEverySeatToItsPrompt)
{
    const net::Room room = catanInTrade();
    const net::Room again = rebuilt(room);
    for (const board::Seat seat : {board::Seat(), red, blue})
        EXPECT_EQ(again.boardView(seat), room.boardView(seat));
    EXPECT_THAT(noticesOf(again, blue), HasSubstr("1 wood"));
}

TEST(ScriptedRoom, WhatHasShownDiceOrCardsCannotBeTakenBack)
{
    for (const char* move : {"peek", "shake"}) {
        net::Room room = afterBids();
        ASSERT_EQ(make(room, red, move), "");
        EXPECT_THAT(whyNot(room.offer(red, "take-back", 0)), HasSubstr("may have been seen")) << move;
    }
    net::Room room = afterBids();
    ASSERT_EQ(make(room, red, "step"), "");
    EXPECT_FALSE(room.offer(blue, "take-back", 0));
    ASSERT_TRUE(room.offer(red, "take-back", 0));
    ASSERT_TRUE(room.answerOffer(blue, true, 0));
    EXPECT_EQ(room.cursor().ply(), 4);
    EXPECT_THAT(noticesOf(room, {}), HasSubstr("Red has taken a move back."));
}

TEST(ScriptedRoom, AnErrorInAMoveOfChanceIsShownUntilTheHostMendsIt)
{
    net::Room room = afterBids();
    ASSERT_TRUE(room.playForHost("set/sound/false", 0));
    ASSERT_EQ(make(room, red, "shake"), "");
    room = rebuilt(room);
    EXPECT_EQ(room.stage(), net::Stage::Playing);
    EXPECT_THAT(room.view(blue, 0, 0)["fault"].toString().toStdString(), testing::ContainsRegex("line 44.*come loose"));

    ASSERT_TRUE(room.playForHost("set/sound/true", 0));
    EXPECT_TRUE(room.fault().empty());
    EXPECT_EQ(historyFor(room, red).back(), "fall");
}

TEST(ScriptedRoom, TheHostsDoingsAreStoredAndShownToAll)
{
    net::Room room = afterBids();
    ASSERT_TRUE(room.playForHost("shake", 0));
    room.noteInspection(0);
    ASSERT_TRUE(room.takeBackForHost(1, 0));
    EXPECT_EQ(room.cursor().ply(), 4);
    EXPECT_THAT(noticesOf(rebuilt(room), {}), testing::ContainsRegex("moved for Red.*looked at.*taken moves back"));
}

TEST(ScriptedRoom, TheTableNeedsNoPhoneForAllThatASeatCanDo)
{
    net::Room room = seatedAt(must(rules::openGame("catan")));
    EXPECT_FALSE(room.aim());
    room.setTableStatus({}, 0);
    const board::Site home = room.aim().value().legal.front();
    ASSERT_TRUE(room.pointAt(home, 0));
    EXPECT_EQ(room.aim().value().action, "road");
    EXPECT_FALSE(room.pointAt(home, 0));
    EXPECT_NE(room.view(red, 0, 0)["table"].toObject()["aim"].toObject()["refusal"].toString(), "");
    EXPECT_FALSE(room.view(blue, 0, 0)["table"].toObject().contains("aim"));
}

TEST(ScriptedRoom, APhoneSaysWhatAndTheTableWhere)
{
    net::Room room = catanInTrade();
    room.setTableStatus({}, 0);
    ASSERT_EQ(make(room, red, "withdraw"), "");
    ASSERT_TRUE(room.playForHost("set/hands.1.brick/1", 0));
    EXPECT_FALSE(room.aim());
    EXPECT_FALSE(room.setAim(blue, "road", 0));
    ASSERT_TRUE(room.setAim(red, "road", 0));
    ASSERT_TRUE(room.setAim(red, "", 0));
    EXPECT_FALSE(room.aim());
    ASSERT_TRUE(room.setAim(red, "road", 0));
    ASSERT_TRUE(room.pointAt(room.aim().value().legal.front(), 0));
    EXPECT_THAT(historyFor(room, red).back(), testing::StartsWith("road/"));
    EXPECT_FALSE(room.aim());
}

TEST(ScriptedRoom, ComputersTakeTheEmptySeatsAndTheirTime)
{
    net::Room room({.waits = true}, sealedBidsGame());
    ASSERT_TRUE(room.join({"1", "Ann"}, red, 0));
    EXPECT_FALSE(room.begin({}, "easy", 800, 5000));
    ASSERT_TRUE(room.begin(red, "easy", 800, 5000));
    room = rebuilt(room);
    // Red is waited for too.
    EXPECT_EQ(room.computerToMove(), blue);
    EXPECT_EQ(room.computerDue(), 5400);
    room.noteComputerFault(Message::verbatim("Broken."), 0);
    EXPECT_FALSE(room.computerToMove().exists());
    EXPECT_EQ(room.fault().text(), "Broken.");
}

} // namespace
} // namespace tafla::test
