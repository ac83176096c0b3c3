#include "table/Chooser.h"

#include "device/Pressable.h"
#include "rules/Load.h"
#include "support/Eventually.h"
#include "support/Results.h"
#include "table/MatchScene.h"
#include "table/ScriptedGames.h"

#include <gmock/gmock.h>

namespace tafla::table {
namespace {

using namespace std::chrono_literals;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Choosing : public testing::Test {
protected:
    Choosing()
    {
        QObject::connect(&chooser, &Chooser::chosen, [this](const Choice& choice) { chosen = choice.texts; });
        QObject::connect(&chooser, &Chooser::refused, [this](const Complaint& why) { refusal = why.reason.text(); });
    }

    void reach(const rules::GamePtr& game, const std::string& moves = {}, const std::string& position = {})
    {
        cursor = must(rules::Cursor::open(game, position, moves));
    }

    Result<> wish(const std::string& action = {})
    {
        return chooser.begin(*cursor, {.seat = cursor->actors().seats.first(), .action = action});
    }

    /// One gesture, by all that it can mean.
    void press(std::initializer_list<const char*> meanings)
    {
        std::vector<device::ButtonPress> presses;
        for (const char* name : meanings)
            presses.push_back({std::string(device::placePress), cursor->game().board().find(name)});
        chooser.hear(presses);
    }

    std::vector<std::string> marked(device::Highlight highlight) const
    {
        device::Scene scene = sceneOf(cursor->view());
        chooser.showOn(scene);
        std::vector<std::string> names;
        for (int site = 0; site < std::ssize(scene.sites); ++site) {
            if (scene.sites[site].highlight == highlight)
                names.push_back(cursor->game().board()[board::Site(site)].name);
        }
        return names;
    }

    std::optional<rules::Cursor> cursor;
    Chooser chooser;
    std::vector<std::string> chosen;
    std::string refusal;
};

TEST_F(Choosing, lightsAnActionsPlacesAndRefusesOthersInTheRulesWords)
{
    reach(must(rules::openGame("catan")), "settlement/c3:s");
    EXPECT_FALSE(wish("city"));
    must(wish("road"));
    EXPECT_THAT(marked(device::Highlight::Target), ElementsAre("c3:sse", "c3:ssw", "b2:e"));

    press({"c3:e", "c3"});
    EXPECT_THAT(test::refusal(cursor->parse("road/c3:e")), testing::EndsWith(". " + refusal));
    EXPECT_THAT(marked(device::Highlight::Wrong), ElementsAre("c3:e"));
    press({"c3:s", "c3"});
    EXPECT_EQ(refusal, "Press the button of one lit edge.");
    press({"nowhere"});
    EXPECT_THAT(chosen, IsEmpty());

    press({"b2:e", "b2"});
    EXPECT_THAT(chosen, ElementsAre("road/b2:e"));
    EXPECT_THAT(marked(device::Highlight::Target), IsEmpty());
}

TEST_F(Choosing, aPieceIsPickedUpLetGoAndMoved)
{
    reach(must(rules::openGame("chess")));
    must(wish());
    press({"g1"});
    EXPECT_THAT(marked(device::Highlight::Target), ElementsAre("f3", "h3"));
    press({"g3"});
    EXPECT_EQ(refusal, cursor->whyNot({cursor->game().board().find("g1"), {cursor->game().board().find("g3")}}).text());
    press({"g1"});
    EXPECT_THAT(marked(device::Highlight::Selected), IsEmpty());
    press({"e2"});
    press({"e4"});
    EXPECT_THAT(chosen, ElementsAre("e2e4"));
}

TEST_F(Choosing, aShapeIsPressedInAnyOrderAndEndedByItsLastPlace)
{
    reach(must(rules::openGame("blokus-duo")));
    must(wish());
    press({"e9"});
    press({"e10"});
    EXPECT_THAT(chosen, IsEmpty());
    press({"e10"});
    EXPECT_THAT(chosen, ElementsAre(cursor->text(must(cursor->parse("e9,e10")))));
}

TEST_F(Choosing, whatHasNoPlaceIsLeftOpen)
{
    reach(must(rules::openGame("chess")), "", "8/P6k/8/8/8/8/8/K7 w - - 0 1");
    must(wish());
    press({"a7"});
    press({"a8"});
    EXPECT_THAT(chosen, testing::UnorderedElementsAre("a7a8q", "a7a8r", "a7a8b", "a7a8n"));
}

TEST_F(Choosing, afterATimeOutOrACancelAPressDoesNothing)
{
    reach(must(rules::openGame("catan")));
    must(wish("settlement"));
    chooser.cancel();
    press({"c3:s"});

    bool timedOut = false;
    QObject::connect(&chooser, &Chooser::timedOut, [&] { timedOut = true; });
    chooser.setPatience(1ms);
    must(wish("settlement"));
    ASSERT_TRUE(test::eventually([&] { return timedOut; }));
    press({"c3:s"});
    EXPECT_THAT(chosen, IsEmpty());
}

TEST_F(Choosing, aStandingWishOnlyLetsGoOfItsPieceInTime)
{
    reach(must(rules::openGame("chess")));
    chooser.setPatience(1ms);
    must(chooser.begin(*cursor, *standingWish(*cursor, board::Seat(0))));
    const std::vector<board::Site> pieces = chooser.targets();
    press({"e2"});
    ASSERT_TRUE(test::eventually([&] { return chooser.targets() == pieces; }));
    EXPECT_TRUE(chooser.isChoosing());
}

TEST_F(Choosing, placesThatWouldBetrayAHandAreLitOnlyOnRequest)
{
    reach(test::secretsGame(), "deal/sun deal/moon 1:ready 2:ready");
    EXPECT_FALSE(standingWish(*cursor, board::Seat(0)));
    must(wish("lay"));
    press({"c1"});
    EXPECT_THAT(refusal, HasSubstr("Your sun"));
    device::Scene scene = sceneOf(cursor->view());
    chooser.showOn(scene);
    EXPECT_THAT(scene.prompt.text(), testing::Not(HasSubstr("sun")));
}

} // namespace
} // namespace tafla::table
