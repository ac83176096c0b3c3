// A table of one's own, in a server's game with hidden cards.
#include "appliance/Cupboard.h"
#include "rules/Scripted.h"
#include "support/Results.h"

namespace tafla::test {
namespace {

using testing::HasSubstr;

class HiddenCardsTest : public CupboardTest {
protected:
    void beginCatan()
    {
        powerUp("catan --set players=3");
        for (const char* name : {"Red", "Blue", "White"})
            players.push_back(std::make_unique<Player>(net::Link{url, match}, net::Wish{name}));
        players.front()->match->act(net::RemoteMatch::Deed::Start);
        for (const auto& player : players)
            await("the start", [&] { return player->match->delay().empty() && player->match->isSettled(); });
    }

    void catchUp()
    {
        const int ply = order("state turn")["ply"].toInt();
        for (const auto& player : players)
            await("the moves", [&] { return std::ssize(player->session.match()->moves()) == ply; });
    }

    void playFor(int seat, const std::string& text)
    {
        Player& player = *players[seat - 1];
        must(player.session.play(text));
        await(text, [&] { return player.match->isSettled(); });
        ASSERT_THAT(player.told, testing::Not(HasSubstr("does not count")));
        catchUp();
    }

    std::vector<std::unique_ptr<Player>> players;
};

TEST_F(HiddenCardsTest, eachTableShowsTheBoardAndItsOwnHand)
{
    beginCatan();
    std::string notices;
    QObject::connect(&players[1]->session, &table::Session::told, [&](const table::Telling& telling) {
        for (const Message& notice : telling.to(board::Seat(1)).notices)
            notices += notice.text();
    });
    for (int ply = 0; ply < 12; ++ply) {
        const int seat = players.front()->session.match()->cursor().actors().seats.first().number();
        const rules::Cursor& own = players[seat - 1]->session.match()->cursor();
        playFor(seat, own.text(own.moves().front()));
        EXPECT_EQ(players[2]->session.match()->moves().back().transfers.size(), 1);
    }
    EXPECT_THAT(notices, HasSubstr("Red"));
    const auto truth = must(rules::Cursor::open(players[0]->match->game(), words(order("state")["position"])));
    for (const auto& player : players) {
        const board::Seat seat = player->match->seat();
        EXPECT_EQ(player->session.match()->cursor().view(seat), truth.view(seat));
    }
    order("undo 2");
    catchUp();
    await("the host's word", [&] { return players[0]->told.find("taken moves back") != std::string::npos; });
}

TEST_F(HiddenCardsTest, formsAndMovesOutOfTurnReachTheServer)
{
    beginCatan();
    playToFirstTrading();
    for (const char* line : {"set hands.1.wood 5", "set hands.2.ore 5"})
        order(line);
    catchUp();
    EXPECT_THAT(players[2]->moves(), HasSubstr("set/hands.2.ore/?"));
    playFor(1, "offer/2wood/1ore");
    EXPECT_FALSE(players[0]->session.play("2:decline"));
    playFor(2, "2:accept");
    playFor(1, "1:trade/2");
    EXPECT_EQ(order("state")["values"].toObject()["hands.1.wood"], "3");
}

TEST_F(HiddenCardsTest, aFinishedMatchIsSavedInFull)
{
    beginCatan();
    playToFirstTrading();
    order("set hands.2.ore 5");
    catchUp();
    Player& red = *players.front();
    players[1]->match->act(net::RemoteMatch::Deed::Resign);
    await("the end", [&] { return red.session.match()->over(); });
    const match::Match saved = must(match::Match::resume(red.match->journal()));
    EXPECT_EQ(saved.moves().back().text, "set/hands.2.ore/5");
    EXPECT_EQ(saved.moves().size(), red.session.match()->moves().size());
}

} // namespace
} // namespace tafla::test
