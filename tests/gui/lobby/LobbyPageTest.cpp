// The Lobby page, and the Play page at a match on a server.
#include "gui/WindowTest.h"
#include "gui/lobby/Tables.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>

namespace tafla::gui {
namespace {

using test::must;
using testing::HasSubstr;

class LobbyPageTest : public WindowTest {
protected:
    LobbyPageTest()
    {
        userSettings().setValue("lobby/shared", false);
        userSettings().setValue("lobby/port", 0);
        userSettings().setValue("lobby/name", "Ann");
    }

    test::Club club;
    const rules::GamePtr game = must(rules::openGame("connect-four"));
};

TEST_F(LobbyPageTest, hostsAMatchThatAnotherJoinsByItsInvitation)
{
    launch();
    press("lobbyButton");
    press("host");
    waitForText("hostAddress", "Hosting at http://127.0.0.1:");
    waitForText("lobbyState", "as Ann");
    pick("lobbyGame", "Connect");
    press("createMatch");
    waitForText("remoteState", "You play");
    press("copyInvitation");

    test::Player bob(must(net::parseLink(QApplication::clipboard()->text())), {"<b>Bob</b>"});
    waitForText("details2", "<b>Bob</b>");
    click("d1");
    bob.awaitMoves("4");
    must(bob.session.play("5"));
    bob.session.takeBack();
    waitForText("offer", "<b>Bob</b> asks to take a move back.");
    press("accept");
    bob.awaitMoves("4");
    press("resign");
    press("confirm");
    waitForText("prompt", "resigned");

    press("lobbyButton");
    EXPECT_LE(window->minimumSizeHint().height(), 700);
    press("stopHosting");
    waitUntil("the server to go", [&] { return !bob.match->account().isReady(); });
}

TEST_F(LobbyPageTest, asksBeforeQuittingWhileItHosts)
{
    launch();
    press("lobbyButton");
    press("host");
    waitForText("hostAddress", "Hosting at");

    EXPECT_FALSE(window->close());
    EXPECT_THAT(textOf("hostAddress"), HasSubstr("Hosting at"));
    press("confirm");
    waitUntil("the window to close", [&] { return !window->isVisible(); });
}

TEST_F(LobbyPageTest, listsMatchesAsTheyComeAndJoinsOneOnTheVirtualTable)
{
    launch();
    press("lobbyButton");
    the<QLineEdit>("serverAddress").setText("not an address");
    press("connect");
    waitForText("lobbyProblem", "neither");
    the<QLineEdit>("serverAddress").setText(club.url().authority());
    press("connect");
    waitForText("lobbyState", "Connected");

    club.create("Bob", {.game = game, .name = "Secret", .isPrivate = true});
    test::Player bob(club.create("Bob", {.game = game, .name = "Friday", .seat = board::Seat(1)}), {"Bob"});
    pick("lobbyMatches", "Friday");
    ASSERT_EQ(the<QListWidget>("lobbyMatches").count(), 1);
    EXPECT_THAT(the<QListWidget>("lobbyMatches").item(0)->text().toStdString(), HasSubstr("1 of 2"));
    pick("lobbyWhere", "virtual");
    press("joinMatch");
    waitForText("place", "virtual table");
    waitUntil("the camera", [&] { return session().referee() && session().isCleared(); });
    click("d1");
    bob.awaitMoves("4");
}

TEST_F(LobbyPageTest, aLinkOpensItsMatchAndTheNextStartReturnsToIt)
{
    const net::Link link = club.create("Bob", {.game = game});
    test::Player bob(link, {"Bob"});
    launch({link.text()});
    waitForText("remoteState", "You play");
    bob.awaitStart();
    must(bob.session.play("4"));
    waitForMoves("4");
    click("c1");
    bob.awaitMoves("4 3");

    window.reset();
    must(bob.session.play("4"));
    launch();
    waitForMoves("4 3 4");
    click("c2");
    bob.awaitMoves("4 3 4 3");
}

} // namespace
} // namespace tafla::gui
