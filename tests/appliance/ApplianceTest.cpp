// tafla-cli appliance, with simulated tiles and phones.
#include "appliance/Cupboard.h"
#include "net/JoinSheet.h"

#include <QFile>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

bool isAny(const QStringList& lit)
{
    return !lit.isEmpty();
}

class ApplianceTest : public CupboardTest {
protected:
    /// Three people, and Catan has begun.
    Guest& beginCatan(const QString& more = {})
    {
        powerUp(island + more);
        Guest& red = sitDown("Red");
        sitDown("Blue");
        sitDown("White");
        act(red, "start");
        return red;
    }

    void awaitPly(Guest& guest, int ply)
    {
        await("the move", [&] { return guest.views[match]["ply"].toInt() == ply; });
    }

    QJsonValue tableOf(Guest& guest) { return guest.views[match]["table"]; }

    void aimAtARoad(Guest& guest)
    {
        playToFirstTrading();
        order("set hands.1.wood 1");
        order("set hands.1.brick 1");
        await("the table", [&] { return tableOf(guest)["buttons"].toBool(); });
        act(guest, "aim", {{"action", "road"}});
    }

    const QString island = "catan --set players=3 --output virtual-hextiles:poll=1 ";
};

TEST_F(ApplianceTest, buttonsSayWhereAndAPowerCutLosesNothing)
{
    Guest& red = beginCatan();
    const QStringList corners = awaitLit([](const QStringList& lit) { return lit.size() == 54; });
    order("press " + corners[20]);
    awaitPly(red, 1);
    EXPECT_THAT(historyOf(red.views[match]), ElementsAre(testing::EndsWith(corners[20].toStdString())));
    const QStringList edges = awaitLit([](const QStringList& lit) { return lit.size() == 2 || lit.size() == 3; });

    const QString before = match;
    powerUp(island);
    EXPECT_EQ(match, before);
    EXPECT_EQ(awaitLit(isAny), edges);
    order("press " + edges.first());
    awaitPly(red, 2);
}

TEST_F(ApplianceTest, aWrongPlaceIsExplainedOnThePhone)
{
    Guest& red = beginCatan();
    order("press " + awaitLit(isAny).last());
    awaitPly(red, 1);
    awaitLit([](const QStringList& lit) { return isAny(lit) && lit.size() <= 3; });
    order("press a1:e");
    await("the refusal", [&] { return !tableOf(red)["aim"]["refusal"].toString().isEmpty(); });
    EXPECT_EQ(viewOf(red)["ply"].toInt(), 1);
}

TEST_F(ApplianceTest, thePhoneSaysWhatToBuildAndCanCancel)
{
    Guest& red = beginCatan("--patience 3600");
    aimAtARoad(red);
    awaitLit(isAny);
    act(red, "aim");
    awaitLit(&QStringList::isEmpty);

    const int ply = act(red, "aim", {{"action", "road"}})["ply"].toInt();
    const QString edge = awaitLit(isAny).first();
    order("press " + edge);
    awaitPly(red, ply + 1);
    EXPECT_EQ(historyOf(red.views[match]).back(), "road/" + edge.toStdString());
}

TEST_F(ApplianceTest, litPlacesGoOutAfterATime)
{
    Guest& red = beginCatan("--patience 1");
    aimAtARoad(red);
    await("the time-out", [&] { return viewOf(red)["table"].toObject().value("aim").isUndefined(); });
    awaitLit(&QStringList::isEmpty);
}

TEST_F(ApplianceTest, aTileThatDropsOffIsNamedAndPlayGoesOn)
{
    Guest& red = beginCatan();
    awaitLit(isAny);
    order("unplug");
    await("the news", [&] { return QString::fromStdString(words(tableOf(red)["status"])).contains("10"); });
    EXPECT_THAT(words(order("devices")["text"]), HasSubstr("10"));
    act(red, "moves", {{"move", viewOf(red)["moves"].toArray().first()}, {"ply", 0}});
    order("plug");
    await("its return", [&] { return tableOf(red)["status"].toArray().isEmpty(); });
}

TEST_F(ApplianceTest, theTableFollowsAShuffleButNoPastime)
{
    powerUp(island);
    Guest& red = sitDown("Red");
    match = act(red, "again", {{"shuffle", true}})["next"].toString();
    await("the shuffled match", [&] { return matchOnTable() == match; });
    act(red, "start", {{"pace_ms", 0}});
    red.watch(match);
    order("press " + awaitLit(isAny).first());
    await("the table to be in use", [&] { return order("lit")["ply"].toInt() == 1; });

    red.post("matches", {{"game", "tic-tac-toe"}});
    EXPECT_EQ(order("state")["id"], match);
    const QJsonValue another = red.post("matches", {{"game", "catan"}})["id"];
    await("the new match", [&] { return matchOnTable() == another.toString(); });
}

TEST_F(ApplianceTest, aGameOfBlocksIsPlayedByTheButtonsAlone)
{
    powerUp("hedgerows --output virtual-hextiles");
    Guest& red = sitDown("Red");
    sitDown("Blue");
    for (int ply = 0; ply < 3; ++ply) {
        await("the table", [&] { return order("lit")["ply"].toInt() == ply; });
        const QStringList lit = awaitLit(isAny);
        order("press " + lit.first());
        awaitPly(red, ply + 1);
    }
}

TEST_F(ApplianceTest, aGameThatTheDevicesCannotShowIsPlayedByPhone)
{
    powerUp("--output virtual-hextiles");
    EXPECT_TRUE(match.isEmpty());
    Guest red(url, "Red");
    match =
        red.post("matches", {{"game", "tic-tac-toe"}, {"computers", QJsonObject{{"2", "random"}}}})["id"].toString();
    red.watch(match);
    await("the news", [&] { return !tableOf(red)["status"].toArray().isEmpty(); });
    act(red, "moves", {{"move", "b2"}, {"ply", 0}});
    awaitPly(red, 2);
}

TEST_F(ApplianceTest, aFinishedMatchMakesWayForANewOneOfTheUsersOwnGame)
{
    write("mine.tafla", "format = 1\nname = \"Mine\"\nseats = [\"A\", \"B\"]\nboard = { columns = 3, rows = 3 }\n"
                        "[pieces]\ndisc = {}\n[[moves]]\nplace = \"disc\"\nto = \"empty\"\n");
    powerUp("mine.tafla");
    const QString first = match;
    Guest& red = sitDown("Red");
    sitDown("Blue");
    act(red, "resign");
    powerUp("");
    EXPECT_NE(match, first);
    EXPECT_EQ(viewOf(sitDown("Green"))["title"], "Mine");
}

TEST_F(ApplianceTest, whenEverybodyLeavesTheSeatsAreFreeAgain)
{
    powerUp("connect-four");
    act(sitDown("Red"), "leave");
    await("a new match", [&] { return order("state")["stage"] == "open"; });
}

TEST_F(ApplianceTest, whatCanNeverWorkIsRefusedAtOnce)
{
    for (const char* options : {"catan --output lamp", "--output lamp", "no-such-game", "--table none.tafla-table"})
        EXPECT_EQ(run(QString("appliance --port 0 --database a.db ") + options).status, 1) << options;
    EXPECT_EQ(run("appliance --set players=3").status, 2);
}

TEST_F(ApplianceTest, theSheetHoldsAnyWifiNameAsText)
{
    EXPECT_EQ(net::wifiText(R"(a;b,c:"d"\)", "12345678").toStdString(),
              R"(WIFI:T:WPA;S:a\;b\,c\:\"d\"\\;P:12345678;;)");
    EXPECT_EQ(net::wifiText("Open", {}).toStdString(), "WIFI:T:nopass;S:Open;;");
    done("join-sheet s.pdf --url http://10.42.0.1 --wifi Tafla --password island-at-home");
    EXPECT_TRUE(contentOf("s.pdf").startsWith("%PDF"));
    EXPECT_THAT(run("join-sheet t.pdf --url http://10.42.0.1 --wifi Tafla --password short").err, HasSubstr("8 to 63"));
    EXPECT_FALSE(QFile::exists(folder.filePath("t.pdf")));
}

} // namespace
} // namespace tafla::test
