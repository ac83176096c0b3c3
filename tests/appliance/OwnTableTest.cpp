// Tables that sense their pieces, in a match on a server.
#include "appliance/Cupboard.h"
#include "net/remote/Appliance.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "table/Hands.h"

namespace tafla::test {
namespace {

using OwnTableTest = CupboardTest;

TEST_F(OwnTableTest, piecesOnAnAppliancesBoardMoveForEverybody)
{
    const auto server = must(net::Server::start({.database = folder.filePath("a.db")}));
    const rules::GamePtr game = must(rules::openGame("tic-tac-toe"));
    table::Session session;
    net::Appliance appliance(*server, session, {game, [](const rules::GamePtr& played) {
                                                    table::Table sensing(played);
                                                    sensing.devices = {{table::Role::Input, "virtual-senseboard"}};
                                                    return sensing;
                                                }});
    appliance.start([] {});
    await("the table", [&] { return session.match() && session.isCleared(); });
    url = server->url();
    match = matchOnTable();
    Guest& cross = sitDown("Cross");
    Guest& nought = sitDown("Nought");

    rules::Cursor whole(game);
    const auto putDown = [&](const char* text) {
        const rules::Move move = must(whole.parse(text));
        session.hands()->carryOut(whole.steps(move).transfers);
        whole.play(move);
        await(text, [&] { return cross.views[match]["ply"] == whole.ply(); });
    };
    putDown("b2");
    putDown("a1");

    // After a move by phone, the phones ask for its piece.
    const auto asks = [&] { return words(nought.views[match].value("table")["status"]); };
    act(cross, "moves", {{"move", "c3"}, {"ply", 2}});
    await("the request", [&] { return asks().find("c3") != std::string::npos; });
    putDown("c3");
    await("the piece", [&] { return asks().empty(); });
}

TEST_F(OwnTableTest, aTableThatCannotWorkTakesNoSeat)
{
    powerUp("connect-four");
    Guest& red = sitDown("Red");
    done("rig small.tafla-table --game tic-tac-toe --input virtual-senseboard");
    for (const char* table : {" --table small.tafla-table", " --input lamp"})
        EXPECT_EQ(run("play --join " + net::Link{url, match}.text() + table).status, 1);
    EXPECT_EQ(viewOf(red)["free"], 1);
}

TEST_F(OwnTableTest, aSavedTableJoinsAndPutsDownTheOthersPieces)
{
    powerUp("tic-tac-toe");
    Guest& cross = sitDown("Cross");
    done("rig small.tafla-table --game tic-tac-toe --input virtual-senseboard");
    QProcess nought;
    start(nought, "play --json --placed --table small.tafla-table --join " + net::Link{url, match}.text());
    nought.write("b1\nb2\n");
    for (int ply = 0; const char* move : {"a1", "a2", "a3"}) {
        await("the turn", [&] { return cross.views[match]["stage"] == "playing" && cross.views[match]["ply"] == ply; });
        act(cross, "moves", {{"move", move}, {"ply", ply}});
        ply += 2;
    }
    EXPECT_THAT(finish(nought).events("over", "winners"), testing::ElementsAre("1"));
}

} // namespace
} // namespace tafla::test
