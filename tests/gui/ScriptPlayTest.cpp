// Scripted games on the Play page: hands, actions, forms and secrets.
#include "gui/BoardView.h"
#include "gui/WindowTest.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>

namespace tafla::gui {
namespace {

using testing::HasSubstr;
using testing::Not;

class ScriptPlayTest : public WindowTest {
protected:
    ScriptPlayTest() { launch({}, {}, device::Catalogue(QStringList())); }

    /// Three people at one screen, after the set-up of Catan and these moves. Nobody holds any cards but those given.
    void settle(const std::string& then)
    {
        std::string opening = "settlement/b2:s road/b2:sse settlement/d3:ese road/d3:e settlement/a3:ese road/a3:e "
                              "settlement/e4:ese road/e4:sse settlement/e5:s road/e5:ssw settlement/a2:s road/a1:w";
        for (const char* seat : {"1", "2", "3"}) {
            for (const char* good : {"wood", "brick", "wool", "wheat", "ore"})
                opening += std::string(" set/hands.") + seat + '.' + good + "/0";
        }
        sitDown(test::must(rules::openGame("catan", {{"players", "3"}})), opening + ' ' + then);
    }

    void sitDown(const rules::GamePtr& game, const std::string& opening = {})
    {
        test::must(window->host().start({.game = game,
                                         .place = place,
                                         .opponents = std::vector<std::string>(game->seatCount()),
                                         .moves = opening}));
        for (int level = 0; level < 6; ++level)
            QCoreApplication::processEvents();
    }

    std::string lastMove() const { return session().match()->moves().back().text; }

    std::string hand()
    {
        QStringList cards;
        for (const QWidget* card : the("hand").findChildren<QWidget*>("card")) {
            if (card->isVisible())
                cards << card->accessibleName();
        }
        return cards.join(", ").toStdString();
    }

    std::string listed(const QString& name)
    {
        QString all;
        for (const QListWidgetItem* item : the<QListWidget>(name).findItems("", Qt::MatchContains))
            all += item->text() + '\n';
        return all.toStdString();
    }

    Place place;
};

TEST_F(ScriptPlayTest, theOnlyActionNeedsNoButtonAndAWrongPlaceGetsItsRule)
{
    sitDown(test::must(rules::openGame("catan")));
    // Well off the corner itself.
    const board::Site corner = session().match()->game().board().find("b2:s");
    QTest::mouseClick(&boardView(), Qt::LeftButton, {}, boardView().centreOf(corner) + QPoint(14, -12));
    EXPECT_EQ(moves(), "settlement/b2:s");
    click("d3:e");
    waitForText("refusal", "must touch");
    EXPECT_EQ(shown("b2:sse").highlight, device::Highlight::Target);

    QTest::keyClick(&boardView(), Qt::Key_Right);
    QTest::keyClick(&boardView(), Qt::Key_Space);
    EXPECT_THAT(lastMove(), testing::StartsWith("road/"));
}

TEST_F(ScriptPlayTest, aHandIsCoveredUntilItsOwnerAsksAndAgainWhenTheTurnPasses)
{
    settle("roll dice/1/1 set/hands.1.wood/2 set/hands.2.ore/1");
    EXPECT_EQ(hand(), "Face down: 2");
    EXPECT_FALSE(isVisible("action:road"));
    press("reveal");
    EXPECT_EQ(hand(), "Wood: 2");
    press("action:end");
    EXPECT_EQ(hand(), "Face down: 1");
    press("showSeat1");
    EXPECT_EQ(hand(), "Wood: 2");
}

TEST_F(ScriptPlayTest, aForbiddenActionGivesItsRuleAndAnAllowedOneAsksWhere)
{
    settle("roll dice/1/1 set/hands.1.wood/1 set/hands.1.brick/1");
    press("reveal");
    press("action:city");
    waitForText("refusal", "2 wheat and 3 ore");
    press("action:road");
    EXPECT_FALSE(isVisible("refusal"));
    QTest::keyClick(&boardView(), Qt::Key_Escape);
    press("action:road");
    click("b2:e");
    EXPECT_EQ(lastMove(), "road/b2:e");
    EXPECT_EQ(hand(), "");
}

TEST_F(ScriptPlayTest, aDiscardMustAddUpAndOutlastsAnotherSeatsMove)
{
    settle("set/hands.1.wood/6 set/hands.1.ore/2 set/hands.2.wool/8 roll dice/3/4");
    press("reveal");
    press("more1:ore");
    press("more1:ore");
    EXPECT_FALSE(the("more1:ore").isEnabled());
    test::must(session().play("2:discard/4wool"));
    press("more1:wood");
    EXPECT_FALSE(the("submitForm").isEnabled());
    press("more1:wood");
    press("submitForm");
    EXPECT_EQ(lastMove(), "discard/2wood+2ore");
}

TEST_F(ScriptPlayTest, anOfferIsCounteredAndTakenUpOutOfTurn)
{
    settle("roll dice/1/1 set/hands.1.wood/2 set/hands.2.ore/1");
    press("reveal");
    press("action:offer");
    press("more1:wood");
    press("submitForm");
    EXPECT_THAT(textOf("refusal"), HasSubstr("at least one card"));
    EXPECT_THAT(textOf("refusal"), Not(HasSubstr("offer/")));
    press("more2:ore");
    press("submitForm");
    waitForText("notes", "1 wood");

    press("reveal");
    press("action:counter");
    for (const char* button : {"more1:ore", "more2:wood", "more2:wood", "submitForm"})
        press(button);
    press("showSeat1");
    press("action:trade");
    press("choice");
    EXPECT_EQ(lastMove(), "1:trade/2");
    EXPECT_EQ(hand(), "Ore: 1");
}

TEST_F(ScriptPlayTest, theLogTellsASecretOnlyToThoseInIt)
{
    settle("roll dice/3/4 set/hands.2.ore/1 robber/d3 steal/ore");
    EXPECT_THAT(listed("notices"), HasSubstr("steals a card"));
    press("switchLog");
    EXPECT_THAT(listed("moves"), HasSubstr("steal/?"));
    EXPECT_FALSE(the("review").isEnabled());
    EXPECT_FALSE(the("askHint").isEnabled());
    press("showSeat3");
    EXPECT_THAT(listed("moves"), HasSubstr("steal/?"));
    press("showSeat2");
    EXPECT_THAT(listed("moves"), HasSubstr("steal/ore"));
}

TEST_F(ScriptPlayTest, aScriptsErrorIsShownWithItsLine)
{
    const QString file = write("broken.tafla", R"(format = 1
name = "Broken"
seats = ["One", "Two"]
board = { size = 2 }
pieces = { stone = {} }
[script]
lua = '''
function start() return { n = 0 } end
function turn(s) return 1 end
function winners(s) end
function view(s) end
action "rest" { play = function(s) end }
action "trip" { listed = false, play = function(s) s.n = s.missing + 1 end }
'''
)");
    sitDown(test::must(rules::openGame(file.toStdString())));
    press("action:trip");
    waitForText("refusal", "13");
    EXPECT_EQ(moves(), "");
    press("action:rest");
    EXPECT_EQ(moves(), "rest");
}

TEST_F(ScriptPlayTest, aTablesButtonsAreAskedWhereUntilTheActionIsGivenUp)
{
    launch();
    table::Table tiles(test::must(rules::openGame("catan", {{"players", "3"}})));
    tiles.devices.push_back({table::Role::Output, "virtual-hextiles"});
    place = {Place::Kind::Real, folder.filePath("tiles.tafla-table")};
    test::must(table::writeTable(tiles, toPath(place.tableFile)));
    settle("roll dice/1/1 set/hands.1.wood/1 set/hands.1.brick/1");
    waitUntil("the tiles", [&] { return session().hasPlaceButtons(); });
    press("reveal");
    press("action:road");
    ASSERT_TRUE(session().chooser().isChoosing());
    waitUntil("the same places", [&] { return session().chooser().targets() == boardView().overlay().sought; });
    press("cancelAction");
    EXPECT_FALSE(session().chooser().isChoosing());
}

TEST_F(ScriptPlayTest, shuffleDrawsAnotherMap)
{
    press("libraryButton");
    pick("games", "Catan");
    EXPECT_EQ(the<QDoubleSpinBox>("map").value(), 0);
    press("shuffle");
    EXPECT_GT(the<QDoubleSpinBox>("map").value(), 0);
}

} // namespace
} // namespace tafla::gui
