// The Play page on the virtual table, through the real camera and light plug-ins.
#include "gui/BoardView.h"
#include "gui/PictureView.h"
#include "gui/WindowTest.h"
#include "table/Hands.h"

#include <QListWidget>
#include <QSpinBox>
#include <QTest>

namespace tafla::gui {
namespace {

using device::Highlight;
using testing::HasSubstr;

class PlayTest : public WindowTest {
protected:
    board::Site litSite()
    {
        const auto& sites = boardView().scene().sites;
        const auto lit = std::ranges::find(sites, Highlight::Put, &device::SiteScene::highlight);
        return lit == sites.end() ? board::Site() : board::Site(static_cast<int>(lit - sites.begin()));
    }

    void waitForLight()
    {
        waitUntil("a light", [&] { return litSite().exists(); });
    }

    void waitForRest()
    {
        waitUntil("the table to be in step", [&] { return session().isInStep() && !session().isThinking(); });
    }

    /// Drops a disc in each of these columns, and the computer's answer where the light asks for it.
    void playColumns(std::string_view columns)
    {
        for (const char column : columns) {
            const std::size_t before = session().match()->moves().size();
            click(std::string{column, '3'});
            waitUntil("the camera to read a move", [&] { return session().match()->moves().size() > before; });
            if (!session().match()->over() || session().match()->moves().size() > before + 1) {
                waitForLight();
                QTest::mouseClick(&boardView(), Qt::LeftButton, {}, boardView().centreOf(litSite()));
            }
            waitForRest();
        }
    }

    /// With nobody else to follow the lights, so that no step depends on a timer.
    void sitDown(std::vector<std::string> computerMoves)
    {
        launch({}, std::move(computerMoves));
        press("helping");
    }

    int countShown(Highlight role)
    {
        return static_cast<int>(std::ranges::count(boardView().scene().sites, role, &device::SiteScene::highlight));
    }
};

TEST_F(PlayTest, aNewcomersDiscIsReadByTheCameraAndAnswered)
{
    launch({}, {"3"});
    EXPECT_THAT(textOf("hint"), HasSubstr("Click a column"));
    click("d6");
    EXPECT_EQ(moves(), ""); // Only the camera can make it a move.
    waitForMoves("4 3");
    waitForRest();
    EXPECT_EQ(shown("c1").pile.top().owner, board::Seat(1));
    const board::Site d1 = session().match()->game().board().find("d1");
    const device::Reading& reading = the<PictureView>("picture").reading();
    ASSERT_TRUE(reading.picture);
    EXPECT_EQ(reading.sites.at(d1.index()).likeliest(), 1);
    EXPECT_EQ(the<QListWidget>("moves").count(), 2);
    EXPECT_THAT(textOf("deviceStatus"), HasSubstr("is ready"));
}

TEST_F(PlayTest, aPersonWins)
{
    sitDown({"1", "1", "2"});
    playColumns("dddd");
    waitForText("turn", "Winner: Red");
    EXPECT_EQ(moves(), "4 1 4 1 4 2 4");
    EXPECT_EQ(countShown(Highlight::Winning), 4);

    press("newGame");
    waitForText("turn", "Red to move");
    EXPECT_FALSE(isVisible("hint"));
    playColumns("g");
    EXPECT_EQ(moves(), "7 1");
    EXPECT_EQ(matchFiles().size(), 2);
}

TEST_F(PlayTest, theComputerWins)
{
    sitDown({"4", "4", "4", "4"});
    playColumns("aabg");
    waitForText("turn", "Winner: Yellow");
    EXPECT_EQ(moves(), "1 4 1 4 2 4 7 4");
}

TEST_F(PlayTest, aFullBoardIsADraw)
{
    sitDown({"2", "2", "1", "1", "4", "4", "3", "3"});
    press("libraryButton");
    the<QDoubleSpinBox>("columns").setValue(4);
    the<QDoubleSpinBox>("rows").setValue(4);
    press("start");
    playColumns("aabbccdd");
    waitForText("turn", "draw");
    EXPECT_EQ(session().match()->moves().size(), 16U);
}

TEST_F(PlayTest, takingBackAsksForBothDiscs)
{
    sitDown({"3"});
    EXPECT_FALSE(the("takeBack").isEnabled());
    playColumns("d");
    press("takeBack");
    EXPECT_EQ(moves(), "");
    waitUntil("two discs to be marked", [&] { return countShown(Highlight::Take) == 2; });
    click("c1");
    click("d1");
    waitForRest();
    playColumns("a");
    EXPECT_EQ(moves(), "1 3");
}

TEST_F(PlayTest, theWrongColourIsMarkedUntilItIsTakenAway)
{
    sitDown({"3"});
    press("putTool2");
    click("e6");
    waitForText("complaint", "Red");
    EXPECT_EQ(shown("e1").highlight, Highlight::Wrong);
    EXPECT_EQ(moves(), "");
    click("e1", Qt::RightButton);
    waitUntil("the complaint to go", [&] { return !isVisible("complaint"); });
    press("moveTool");
    playColumns("e");
    EXPECT_EQ(moves(), "5 3");
}

TEST_F(PlayTest, ignoringTheLightAndRemovingADiscAreNoticed)
{
    sitDown({"3"});
    click("d6");
    waitForLight();
    click("g6");
    waitUntil("a complaint", [&] { return isVisible("complaint"); });
    EXPECT_EQ(session().complaint()->kind, table::Complaint::Kind::WrongPlace);
    press("putRight");
    waitForRest();

    press("takeTool");
    click("d1");
    waitUntil("another complaint", [&] { return session().complaint().has_value(); });
    EXPECT_EQ(session().complaint()->kind, table::Complaint::Kind::Removed);
    EXPECT_EQ(moves(), "4 3");
}

TEST_F(PlayTest, aDoubleClickDropsOneDisc)
{
    sitDown({"3"});
    click("d6");
    click("d6");
    EXPECT_TRUE(session().hands()->piles()[session().match()->game().board().find("d2").index()].empty());
    waitForMoves("4 3");
}

TEST_F(PlayTest, theKeyboardPlaysToo)
{
    launch({}, {"7", "7"}, device::Catalogue(QStringList()));
    ASSERT_TRUE(boardView().hasFocus());
    QTest::keyClick(&boardView(), Qt::Key_2);
    waitForMoves("2 7");
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Return})
        QTest::keyClick(&boardView(), key);
    waitForMoves("2 7 3 7");
    QTest::keyClick(window.get(), Qt::Key_Z, Qt::ControlModifier);
    waitForMoves("2 7");
}

TEST_F(PlayTest, aPieceStepsAndPassesOnHexagons)
{
    launch({write("steps.tafla", R"toml(format = 1
name = "Steps"
seats = ["Black", "White"]
board = { shape = "hex", size = 4 }
pieces.man = { start = ["a1", "d4"] }
moves = [{ move = "man", go = "side", to = "not mine" }, { pass = true }]
endings = [{ when = "none(enemy)", result = "win" }]
)toml")});
    pick("games", "Steps");
    pick("seat2", "person");
    press("start");
    click("a1");
    EXPECT_EQ(shown("a1").highlight, Highlight::Selected);
    EXPECT_EQ(shown("b1").highlight, Highlight::Target);
    click("b1");
    waitForText("turn", "White to move");
    EXPECT_TRUE(shown("a1").pile.empty());
    press("choice");
    waitForText("turn", "Black to move");
    EXPECT_EQ(session().match()->moves().size(), 2U);
}

TEST_F(PlayTest, anInterruptedMatchComesBackOnItsTable)
{
    sitDown({"3", "3"});
    playColumns("d");
    sitDown({"3", "3"});
    EXPECT_EQ(window->host().place().kind, Place::Kind::Virtual);
    playColumns("d");
    EXPECT_EQ(moves(), "4 3 4 3");
    EXPECT_EQ(matchFiles().size(), 1);
}

} // namespace
} // namespace tafla::gui
