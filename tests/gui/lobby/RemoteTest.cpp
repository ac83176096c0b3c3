// Tables at a match on a server.
#include "gui/lobby/Tables.h"
#include "record/MatchFile.h"
#include "record/Tags.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "table/Hands.h"

#include <QFileInfo>

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using namespace std::chrono_literals;
using board::Seat;
using testing::HasSubstr;
using Deed = net::RemoteMatch::Deed;

class RemoteTest : public testing::Test {
protected:
    void sitDown(net::NewMatch match, const std::vector<table::DeviceEntry>& annsDevices = {})
    {
        if (!match.game)
            match.game = must(rules::openGame("connect-four"));
        link = club.create("Ann", match);
        ann.emplace(link, net::Wish{"Ann"}, annsDevices);
        bob.emplace(link, net::Wish{"Bob"});
        ann->awaitStart();
    }

    void play(Player& player, const std::string& move, const std::string& all)
    {
        must(player.session.play(move));
        ann->awaitMoves(all);
        bob->awaitMoves(all);
    }

    void agree(Player& asked)
    {
        await("the offer", [&] { return asked.match->mustAnswer(); });
        asked.match->act(Deed::Accept);
    }

    static record::Record journalOf(const Player& player)
    {
        return must(record::readMatchFile(player.session.match()->journalPath()));
    }

    Club club;
    net::Link link;
    std::optional<Player> ann;
    std::optional<Player> bob;
};

TEST(LinkTest, readsAddressesAndLinksAsPeoplePassThemOn)
{
    for (const auto& [given, read] : std::vector<std::pair<QString, std::string>>{
             {"club.example", "http://club.example:8235/"},
             {" 192.168.1.5:9000\n", "http://192.168.1.5:9000/"},
             {"<https://club.example/tafla/#m=m12>.", "https://club.example/tafla/#m=m12"},
             {"http://[::1]:81/teacher", "http://[::1]:81/"},
             {"HTTP://Club.example#t=ab&m=m12", "http://club.example/#m=m12&t=ab"}})
        EXPECT_EQ(must(net::parseLink(given)).text().toStdString(), read);
    for (const char* bad : {"", "two words", "ftp://club.example", "http://club.example/#m=", "a/#m=../me"})
        EXPECT_FALSE(net::parseLink(bad)) << bad;
    EXPECT_TRUE(net::isInvitation("http://club.example/#m=m12\n"));
    EXPECT_FALSE(net::isInvitation("games/#m=1.tafla"));
}

TEST_F(RemoteTest, aSeatMovesOnlyForItselfAndOnlyOnceAllAreThere)
{
    link = club.create("Ann", {.game = must(rules::openGame("connect-four"))});
    ann.emplace(link, net::Wish{"Ann"});
    EXPECT_THAT(ann->session.play("4").error().text(), HasSubstr("every seat is taken"));
    EXPECT_THAT(enter(link, {"Cy", Seat(0)}).error().text(), HasSubstr("already"));
    bob.emplace(link, net::Wish{"Bob"});
    ann->awaitStart();
    EXPECT_EQ(ann->session.match()->occupant(Seat(1)).name, "Bob");
    EXPECT_THAT(bob->session.play("4").error().text(), HasSubstr("not your turn"));
    play(*ann, "4", "4");

    Player spectator(link, {"Cy"});
    EXPECT_FALSE(spectator.match->seat().exists());
    EXPECT_FALSE(spectator.session.play("5"));
    play(*bob, "5", "4 5");
    spectator.awaitMoves("4 5");
}

TEST_F(RemoteTest, aMoveMadeOfflineWaitsAndCountsOnce)
{
    sitDown({});
    club.close();
    await("the loss", [&] { return !ann->match->account().isReady(); });
    must(ann->session.play("4"));
    EXPECT_FALSE(ann->match->isSettled());
    EXPECT_THAT(ann->match->state().text(), HasSubstr("will be sent"));
    club.open();
    bob->awaitMoves("4");
    play(*bob, "4", "4 4");
}

TEST_F(RemoteTest, aMoveThatComesTooLateIsTakenBackWithItsReason)
{
    sitDown({});
    // Ann's seat on a second device, whose move comes first.
    std::optional<net::Link> personal;
    ann->match->makePersonalLink([&](const net::Link& made) { personal = made; });
    await("the link", [&] { return personal.has_value(); });
    const std::shared_ptr<net::RemoteMatch> phone = must(enter(*personal, {}));
    EXPECT_EQ(phone->seat(), Seat(0));
    phone->submit("1");
    must(ann->session.play("7"));
    await("both answers", [&] { return phone->isSettled() && ann->match->isSettled() && !bob->moves().empty(); });
    ann->awaitMoves(bob->moves());
    EXPECT_EQ(ann->told.find("does not count") != std::string::npos, bob->moves() == "1") << ann->told;
}

TEST_F(RemoteTest, aTakeBackNeedsConsent)
{
    sitDown({});
    play(*ann, "4", "4");
    ann->session.takeBack();
    await("the offer", [&] { return bob->match->mustAnswer(); });
    EXPECT_EQ(bob->match->offer().text(), "Ann asks to take a move back.");
    bob->match->act(Deed::Decline);
    await("the answer", [&] { return !ann->told.empty(); });
    EXPECT_EQ(ann->moves(), "4");
    ann->session.takeBack();
    agree(*bob);
    ann->awaitMoves("");
    play(*ann, "3", "3");
    EXPECT_EQ(must(record::replay(journalOf(*bob))).positionText(), bob->session.match()->cursor().positionText());
}

TEST_F(RemoteTest, liftingAPieceOnlyAsks)
{
    sitDown({}, {{table::Role::Input, "virtual:rate=100,hand=false,height=360"}});
    await("the camera", [&] { return ann->session.isCleared(); });
    const rules::Cursor start = ann->session.match()->cursor();
    const std::vector<board::Transfer> steps = start.steps(must(start.parse("4"))).transfers;
    ann->session.hands()->carryOut(steps);
    bob->awaitMoves("4");
    ann->session.hands()->take(steps.back().to);
    await("the question", [&] { return ann->session.question().has_value(); });
    ann->session.answer(0);
    EXPECT_EQ(ann->moves(), "4");
    EXPECT_EQ(ann->session.scene()->sites[steps.back().to.index()].highlight, device::Highlight::Put);
    agree(*bob);
    ann->awaitMoves("");
    ann->session.hands()->carryOut(start.steps(must(start.parse("2"))).transfers);
    bob->awaitMoves("2");
}

TEST_F(RemoteTest, aPauseStopsMovesAndTheServersClockDecides)
{
    sitDown({.clock = record::TimeControl{1h, 0s}});
    play(*ann, "4", "4");
    EXPECT_EQ(ann->session.match()->onTheClock(), Seat(1));
    ann->match->act(Deed::OfferPause);
    agree(*bob);
    await("the pause", [&] { return bob->match->may(Deed::Resume); });
    EXPECT_FALSE(bob->session.match()->onTheClock().exists());
    EXPECT_THAT(bob->session.play("4").error().text(), HasSubstr("paused"));
    bob->match->act(Deed::Resume);
    bob->awaitStart();
    play(*bob, "4", "4 4");

    sitDown({.clock = record::TimeControl{200ms, 0s}});
    play(*ann, "4", "4");
    await("the flag", [&] { return ann->session.match()->over(); });
    EXPECT_EQ(ann->session.match()->outcome().winners, board::SeatSet(Seat(0)));
    EXPECT_EQ(journalOf(*ann).outOfTime, Seat(1));
    EXPECT_FALSE(journalOf(*ann).forfeit);
}

TEST_F(RemoteTest, theJournalKeepsAResignationOutOfTurnAndAnAgreedDraw)
{
    sitDown({});
    play(*ann, "4", "4");
    ann->match->act(Deed::Resign);
    await("the end", [&] { return bob->session.match()->over(); });
    EXPECT_THAT(bob->session.match()->ending().text(), HasSubstr("resigned"));
    EXPECT_EQ(record::outcomeOf(journalOf(*bob), must(record::replay(journalOf(*bob)))).winners,
              board::SeatSet(Seat(1)));

    sitDown({});
    play(*ann, "4", "4");
    ann->match->act(Deed::OfferDraw);
    agree(*bob);
    await("the end", [&] { return ann->session.match()->over(); });
    EXPECT_TRUE(ann->session.match()->outcome().winners.empty());
    EXPECT_TRUE(record::statedOutcome(journalOf(*ann)).over);
}

TEST_F(RemoteTest, theServerRollsTheDiceAndPlaysTheComputers)
{
    link = club.create("Ann", {.game = must(rules::openGame("ur")), .computers = {"", "random"}});
    ann.emplace(link, net::Wish{"Ann"});
    const Player spectator(link, {"Cy"});
    base::Random random(1);
    const match::Match& match = *ann->session.match();
    while (match.cursor().ply() < 12) {
        await("Ann's turn", [&] { return !match.toMove(match::Occupant::Kind::Screen).empty(); });
        ann->session.play(match.cursor().randomMove(random));
    }
    await("the same moves", [&] { return ann->match->isSettled() && ann->moves() == spectator.moves(); });
    EXPECT_EQ(ann->told, "");
}

TEST_F(RemoteTest, aUsersOwnGameTravelsInChunks)
{
    std::string text = must(rules::findGame("connect-four")).text;
    for (int line = 0; line < 6000; ++line)
        text += "# A long remark, number " + std::to_string(line) + '\n';
    sitDown({.game = must(rules::loadGame({"mine", "mine", text}))});
    EXPECT_EQ(bob->match->game()->description().source, text);
    play(*ann, "4", "4");
}

TEST_F(RemoteTest, tokensAreRememberedWhereOnlyTheUserCanRead)
{
    sitDown({});
    const QFile::Permissions others = QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther;
    ASSERT_TRUE(QFileInfo::exists(net::keyringFile()));
    EXPECT_FALSE(QFileInfo(net::keyringFile()).permissions().testAnyFlags(others));
    EXPECT_EQ(must(enter(link, {"ann"}))->seat(), Seat(0));
    EXPECT_EQ(must(enter(link, {"Bob"}))->seat(), Seat(1));
    EXPECT_THAT(enter({link.server, link.match, "0123"}, {}).error().text(), HasSubstr("personal link"));
}

TEST_F(RemoteTest, aFileOfAnotherMatchIsLeftAlone)
{
    sitDown({});
    const std::filesystem::path first = ann->session.match()->journalPath();
    sitDown({});
    EXPECT_THAT(ann->match->setJournal(first).error().text(), HasSubstr("another match"));
}

} // namespace
} // namespace tafla::test
