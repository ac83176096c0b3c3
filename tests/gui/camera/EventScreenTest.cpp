// Event mode in the window, rehearsed on the virtual table.
#include "gui/camera/EventScreen.h"

#include "base/TextFile.h"
#include "gui/BoardView.h"
#include "gui/WindowTest.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "table/Placer.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace tafla::gui {
namespace {

class EventScreenTest : public WindowTest {
protected:
    ~EventScreenTest() override
    {
        window.reset();
        std::filesystem::remove(eventFile());
        std::filesystem::remove_all(table::journalOf(eventFile(), 1).parent_path());
    }

    void fillIn(const QString& pin, const QString& again)
    {
        pick("eventSeat2", "Visitors");
        the<QLineEdit>("newPin").setText(pin);
        the<QLineEdit>("newPinAgain").setText(again);
        press("startEvent");
    }

    void openDialog()
    {
        launch();
        press("cameraButton");
        press("eventMode");
    }

    EventScreen& screen() { return the<EventScreen>("eventScreen"); }

    void enterPin(const QString& digits)
    {
        for (const QChar digit : digits)
            press(QString("key") + digit);
        press("enterPin");
    }

    void clickColumn(const char* site)
    {
        auto& board = the<BoardView>("eventBoard");
        const board::Site cell = screen().session().table()->game->board().find(site);
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.centreOf(cell));
    }
};

TEST_F(EventScreenTest, onlyThePinLeavesIt)
{
    openDialog();
    fillIn("2468", "2469");
    waitForText("eventProblem", "differ");
    fillIn("86420975", "86420975");
    waitForText("eventHeadline", "Come and play!");
    EXPECT_TRUE(screen().isFullScreen());
    EXPECT_THAT(test::must(base::readFile(eventFile(), 10'000)), testing::Not(testing::HasSubstr("86420975")));

    screen().showNormal();
    waitUntil("the full screen", [&] { return screen().isFullScreen(); });
    EXPECT_FALSE(screen().close());
    enterPin("1111");
    waitForText("operatorProblem", "not the PIN");
    EXPECT_FALSE(isVisible("leaveEvent"));
    enterPin("86420975");
    press("backToGame");
    QTest::keyClick(&screen(), Qt::Key_Escape);
    EXPECT_FALSE(isVisible("leaveEvent"));
    enterPin("86420975");
    press("leaveEvent");
    EXPECT_FALSE(isVisible("eventScreen"));

    launch();
    EXPECT_FALSE(isVisible("eventScreen"));
}

TEST_F(EventScreenTest, visitorsConfirmWithTheButtonOrTheSpaceBar)
{
    openDialog();
    press("confirmMoves");
    fillIn("2468", "2468");
    waitUntil("a clear board", [&] { return !screen().session().isRestoring(); });
    clickColumn("d6");
    waitForText("eventHeadline", "Is this right?");
    EXPECT_TRUE(screen().session().match()->moves().empty());
    press("answer");
    waitForText("eventHeadline", "Yellow to move");
    clickColumn("c6");
    waitForText("answer", "Confirm 3");
    QTest::keyClick(screen().focusWidget() ? screen().focusWidget() : &screen(), Qt::Key_Space);
    waitForText("eventHeadline", "Red to move");
}

TEST_F(EventScreenTest, visitorsAreToldWhatTheyHaveRolled)
{
    launch();
    press("libraryButton");
    pick("games", "Game of Ur");
    press("start");
    press("cameraButton");
    press("eventMode");
    fillIn("2468", "2468");
    waitForText("eventDetail", "You have rolled");
}

TEST_F(EventScreenTest, aRestartGoesStraightBackToTheGameAndTheTally)
{
    openDialog();
    fillIn("2468", "2468");
    press("operator");
    enterPin("2468");
    for (const char* move : {"1", "2", "1", "2", "1", "2", "1"}) {
        QTest::keyClicks(&the("eventMove"), move);
        QTest::keyClick(&the("eventMove"), Qt::Key_Return);
    }
    waitForText("eventHeadline", "Red wins!");
    press("nextGame");
    press("backToGame");
    waitUntil("a clear board", [&] { return !screen().session().isRestoring(); });
    clickColumn("d6");
    waitForText("eventHeadline", "Yellow to move");

    window = std::make_unique<MainWindow>();
    window->begin();
    window->show();
    waitForText("wins1", "1");
    EXPECT_EQ(textOf("gamesPlayed"), "1");
    EXPECT_EQ(screen().session().match()->moves().size(), 1U);
    EXPECT_FALSE(isVisible("leaveEvent"));
}

TEST_F(EventScreenTest, anybodyCanStopTheArm)
{
    table::Table withArm(test::must(rules::openGame("connect-four")));
    withArm.replaceDevices(table::Role::Input, {"virtual:height=360"});
    withArm.replaceDevices(table::Role::Output, {"virtual-arm:haste=1"});
    const std::filesystem::path file = folder.filePath("arm.tafla-table").toStdString();
    test::must(table::writeTable(withArm, file));
    launch();
    auto* stand = new EventScreen(window.get(), device::Catalogue(), {.table = file, .opponents = {"", "random"}});
    waitUntil("a clear board", [&] { return !stand->session().isRestoring(); });
    clickColumn("d6");
    waitForText("eventHeadline", "Hands off");
    waitUntil("the arm", [&] { return stand->session().placer()->hasArm(); });
    auto* stop = stand->findChild<QPushButton*>("stopArm");
    waitUntil("its button", [&] { return stop->isVisible(); });
    QTest::mouseClick(stop, Qt::LeftButton);
    EXPECT_TRUE(stand->session().placer()->isStopped());
    waitForText("eventHeadline", "The arm needs help");
}

TEST_F(EventScreenTest, devicesThatAreOnLoanAreRecalledForIt)
{
    openDialog();
    test::must(window->host().start({test::must(rules::openGame("tic-tac-toe"))}));
    std::shared_ptr<void> loan = window->host().lendDevices();
    QObject::connect(&window->host(), &Host::devicesRecalled, window.get(), [&] { loan.reset(); });
    fillIn("2468", "2468");
    screen();
    EXPECT_EQ(loan, nullptr);
    window.reset();
}

} // namespace
} // namespace tafla::gui
