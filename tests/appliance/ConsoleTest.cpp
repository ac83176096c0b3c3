// The host's console, at an appliance's terminal and by tafla-cli host.
#include "appliance/Cupboard.h"

#include <filesystem>

namespace tafla::test {
namespace {

using testing::HasSubstr;

class ConsoleTest : public CupboardTest {
protected:
    std::string remarkTo(Guest& guest) { return words(viewOf(guest).value("remark")["text"]); }
};

TEST_F(ConsoleTest, everyLookAndCorrectionIsShownAndKept)
{
    powerUp("catan --set players=3");
    Guest& red = sitDown("Red");
    Guest& blue = sitDown("Blue");
    sitDown("White");
    act(red, "start");
    order("set hands.1.wood 7");
    EXPECT_EQ(done("host --database a.db --json state hands.1").json()["values"].toObject()["hands.1.wood"], "7");

    powerUp("catan");
    EXPECT_THAT(remarkTo(blue), HasSubstr("looked"));
    EXPECT_THAT(historyOf(viewOf(blue)), testing::ElementsAre("set/hands.1.wood/?"));
    order("undo");
    EXPECT_THAT(remarkTo(blue), HasSubstr("taken moves back"));
    EXPECT_EQ(order("state")["values"].toObject()["hands.1.wood"], "0");
}

TEST_F(ConsoleTest, aSeatGoesToTheComputerAndToAnotherPhone)
{
    powerUp("connect-four");
    Guest& red = sitDown("Red");
    Guest& lost = sitDown("Lost");
    order("move 4");
    EXPECT_THAT(remarkTo(red), HasSubstr("moved for"));
    order("seat 2 easy");
    await("the computer", [&] { return red.views[match]["ply"] == 2; });
    EXPECT_EQ(viewOf(lost)["seat"], 0);

    order("seat 2 free");
    EXPECT_THAT(refusalOf(red.ask("POST", "matches/" + match + "/again")), HasSubstr("has begun"));
    powerUp("connect-four");
    Guest& found = sitDown("Found");
    act(red, "moves", {{"move", "1"}, {"ply", 2}});
    EXPECT_EQ(act(found, "moves", {{"move", "2"}, {"ply", 3}})["ply"], 4);
}

TEST_F(ConsoleTest, undoGoesBackPastTheComputerAndPastAResignation)
{
    powerUp("connect-four");
    Guest& red = sitDown("Red");
    act(red, "start", {{"computer", "random"}});
    order("move 4");
    await("the computer", [&] { return red.views[match]["ply"] == 2; });
    act(red, "resign");
    EXPECT_THAT(refusalAt("undo 2"), HasSubstr("taken back: 1"));
    const QJsonObject after = order("undo");
    EXPECT_EQ(after["ply"], 0);
    EXPECT_EQ(after["stage"], "playing");
}

TEST_F(ConsoleTest, aMistakeIsExplainedAndChangesNothing)
{
    powerUp("catan");
    Guest& red = sitDown("Red");
    EXPECT_THAT(refusalAt("move roll"), HasSubstr("not been started"));
    const QJsonValue version = act(red, "start")["version"];
    for (const auto& [line, why] : {std::pair{"frob", "no word"},
                                    {"set turn", "set NAME VALUE"},
                                    {"set nothing 1", "nothing"},
                                    {"undo many", "number of moves"},
                                    {"seat 9 easy", "seat"},
                                    {"seat 1 uci:cat", "medium or strong"},
                                    {"table m000", "no match"},
                                    {"press a1", "simulated"}})
        EXPECT_THAT(refusalAt(line), HasSubstr(why)) << line;
    EXPECT_EQ(viewOf(red)["version"], version);
}

TEST_F(ConsoleTest, itIsForTheServersOwnerAlone)
{
    EXPECT_THAT(run("host --database a.db state").err, HasSubstr("No server"));
    powerUp("connect-four");
    using std::filesystem::perms;
    const perms allowed = std::filesystem::status(folder.filePath("a.db.console").toStdString()).permissions();
    EXPECT_EQ(allowed & (perms::group_all | perms::others_all), perms::none);
    Guest& red = sitDown("Red");
    for (const char* verb : {"look", "undo", "correct", "seat", "point"})
        EXPECT_THAT(refusalOf(red.ask("POST", "matches/" + match + u'/' + verb)), testing::StartsWith("404"));

    write("notes", "mine");
    EXPECT_THAT(run("serve --port 0 --database b.db --console notes").err, HasSubstr("another file"));
    EXPECT_EQ(contentOf("notes"), "mine");
    EXPECT_THAT(run("serve --port 0 --database b.db --console a.db.console").err, HasSubstr("Another server"));
}

TEST_F(ConsoleTest, besideAServerItIsToldWhichMatch)
{
    const Served served(folder.filePath("s.db"));
    Guest red(served.url(), "Red");
    const QJsonObject terms{{"game", "tic-tac-toe"}, {"computers", QJsonObject{{"2", "random"}}}};
    const QString id = red.post("matches", terms)["id"].toString();
    EXPECT_THAT(done("host --database s.db moves").out, HasSubstr("b2"));
    red.post("matches", terms);
    EXPECT_THAT(run("host --database s.db moves").err, HasSubstr("which match"));
    const Ended talk = done("host --database s.db --json", "match " + id.left(12).toUtf8() + "\r\nmove b2\r\n");
    EXPECT_THAT(talk.events("console", "ok"), testing::ElementsAre("true", "true"));
    EXPECT_EQ(historyOf(*red.ask("GET", "matches/" + id)).front(), "b2");
}

} // namespace
} // namespace tafla::test
