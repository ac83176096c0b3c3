#include "gui/BoardView.h"
#include "gui/PictureView.h"
#include "gui/rig/Projected.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "table/DeviceThread.h"
#include "table/Rig.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

namespace tafla::gui {
namespace {

using test::must;
using testing::HasSubstr;

class TablePageTest : public WindowTest {
protected:
    ~TablePageTest() override
    {
        window.reset();
        EXPECT_TRUE(QTest::qWaitFor([] { return !findProjector(); }, 60'000));
    }

    void openPage(const char* game, const device::Catalogue& catalogue = device::Catalogue())
    {
        launch({}, {}, catalogue);
        must(window->host().start({must(rules::openGame(game))}));
        press("tableButton");
    }

    void add(const QString& device) { window->findChild<QAction*>("add:" + device)->trigger(); }

    void type(const QString& field, const QString& text)
    {
        auto& line = the<QLineEdit>(field);
        line.setFocus();
        line.selectAll();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }

    void choose(QMenu& menu, const QString& text)
    {
        const QList<QAction*> actions = menu.actions();
        const auto found = std::ranges::find_if(actions, [&](QAction* each) { return each->text().contains(text); });
        ASSERT_NE(found, actions.end());
        (*found)->trigger();
        menu.close();
    }

    /// Every device of the list, companions too.
    bool allAre(const char* state)
    {
        const QList<QListWidgetItem*> items = the<QListWidget>("devices").findItems("", Qt::MatchContains);
        return items.size() > 1 && std::ranges::all_of(items, [&](QListWidgetItem* item) {
                   return item->data(Qt::AccessibleDescriptionRole).toString().contains(state);
               });
    }

    static table::Table saved(const QString& name)
    {
        return must(table::readTable(toPath(tableFolder() + '/' + name + ".tafla-table")));
    }
};

TEST_F(TablePageTest, ATeacherPlaysOnABareTableByMouse)
{
    openPage("checkers");
    add("projector");
    waitForText("paneStatus", "is ready");
    press("playOnTable");
    pick("seat2", "A person");
    press("startOnTable");
    waitForText("place", "Checkers");
    EXPECT_EQ(saved("Checkers").devices.at(0).device, "projector");

    // The move that is being entered on the laptop shows on the table.
    waitUntil("the board", [] { return areaOf(projected(), {0, 0, 0}) < 400'000; });
    waitUntil("the scene", [&] { return session().rig()->outputsCaughtUp(); });
    QCoreApplication::processEvents();
    const QImage before = projected();
    click("11");
    waitUntil("the targets", [&] { return projected() != before; });
    click("15");
    waitForMoves("11-15");

    // The reply is dragged in the projected picture, whose cells are 56 pixels wide.
    QTest::mousePress(&projectorWindow(), Qt::LeftButton, {}, {316, 384});
    QTest::mouseRelease(&projectorWindow(), Qt::LeftButton, {}, {372, 328});
    waitForMoves("11-15 22-18");
}

TEST_F(TablePageTest, SettingsApplyAtOnceAndLessonsAreSaved)
{
    openPage("chess");
    add("projector");
    type("screen", "HDMI-9");
    waitForText("paneStatus", "\"HDMI-9\" is not connected");
    EXPECT_EQ(window->focusWidget(), &the("screen"));
    type("screen", "2");
    waitForText("paneStatus", "is ready");

    press("run:test");
    press("answer:no");
    waitForText("tableProblem", "Focus the projector");
    press("run:keystone");
    press("answer:right");
    press("answer:done");
    waitForText("tableNews", "in place");
    EXPECT_EQ(saved("Chess").devices.at(0).device, "projector:screen=2");
    EXPECT_DOUBLE_EQ(saved("Chess").devices.at(0).calibration["corners"][0][0].toDouble(), 1.0 / 800);

    // A keystone holds for any game, and the table of the first is left alone.
    pick("rigGame", "Checkers");
    waitForText("rigName", "Checkers");
    press("saveTable");
    EXPECT_EQ(saved("Checkers").devices.at(0).calibration, saved("Chess").devices.at(0).calibration);
}

TEST_F(TablePageTest, ATypedNameOutlastsAChangeOfGame)
{
    openPage("chess");
    type("rigName", "Class");
    pick("rigGame", "Checkers");
    EXPECT_EQ(the<QLineEdit>("rigName").text(), "Class");
    press("newTable");
    waitForText("rigName", "Checkers");
}

TEST_F(TablePageTest, UnsavedChangesAreAskedAboutAndNoOtherTableIsReplaced)
{
    openPage("chess");
    add("projector");
    press("saveTable");
    press("newTable");
    add("leds");
    waitForText("paneStatus", "has failed");
    type("rigName", "Chess");
    press("saveTable");
    waitForText("tableProblem", "already a table");
    type("rigName", "Lit");
    window->close();
    ASSERT_TRUE(window->isVisible());
    window->findChild<QMessageBox*>()->button(QMessageBox::Save)->click();
    waitUntil("the window to close", [&] { return !window->isVisible(); });
    EXPECT_EQ(saved("Lit").devices.at(0).device, "leds");
    EXPECT_EQ(saved("Chess").devices.at(0).device, "projector");
}

TEST_F(TablePageTest, TheMatchLendsItsDevicesOnlyWhenAskedAndGetsThemBack)
{
    openPage("tic-tac-toe");
    add("projector");
    press("playOnTable");
    press("startOnTable");
    click("b2");
    waitUntil("the reply", [&] { return session().match()->moves().size() == 2; });
    press("tableButton");
    waitForText("devicesInUse", "The match is using");
    EXPECT_NE(session().rig()->threadAt(0), nullptr);
    press("takeOver");
    waitForText("paneStatus", "is ready");
    EXPECT_EQ(session().rig()->threadAt(0), nullptr);
    press("playButton");
    waitForText("deviceStatus", "is ready");
    waitUntil("the scene", [&] { return session().rig()->threadAt(0) && session().rig()->outputsCaughtUp(); });
    EXPECT_EQ(session().match()->moves().size(), 2);
}

TEST_F(TablePageTest, EverySimulatorRunsShowsItselfAndSurvivesAPulledCable)
{
    int simulators = 0;
    const device::Catalogue catalogue;
    for (const device::PluginInfo& plugin : catalogue.plugins()) {
        if (!plugin.can(device::Ability::Wired))
            continue;
        SCOPED_TRACE(plugin.name.toStdString());
        ++simulators;
        // The tiles hold only a hexagon of nineteen cells.
        openPage(plugin.name == "virtual-hextiles" ? "hedgerows" : "tic-tac-toe");
        add(plugin.name);
        waitUntil(plugin.name.toStdString(),
                  [&] { return allAre("is ready") && the<PictureView>("devicePicture").hasPicture(); });
        choose(*the<QPushButton>("faults").menu(), "Cable pulled");
        waitUntil("the fault", [&] { return !allAre("is ready"); });
        choose(*the<QPushButton>("faults").menu(), "Cable pulled");
        waitUntil("the recovery", [&] { return allAre("is ready"); });
        press("removeDevice");
    }
    EXPECT_GE(simulators, 4);
}

TEST_F(TablePageTest, APluginOfTheWrongVersionIsAStatusUntilItIsReplaced)
{
    const QString file = folder.filePath("projector.so");
    ASSERT_TRUE(QFile::copy(FUTURE_PLUGIN, file));
    openPage("tic-tac-toe", device::Catalogue({folder.path()}));
    waitForText("tableProblem", "was made for");
    table::Table table(must(rules::openGame("tic-tac-toe")));
    table.devices.push_back({table::Role::Output, "projector"});
    must(table::writeTable(table, toPath(folder.filePath("old.tafla-table"))));
    must(window->host().start({.place = {Place::Kind::Real, folder.filePath("old.tafla-table")}}));
    waitForText("deviceStatus", "is trying again");
    EXPECT_THAT(textOf("deviceStatus"), HasSubstr("was made for"));
    click("b2");
    waitUntil("the reply", [&] { return session().match()->moves().size() == 2; });

    QFile::remove(file);
    ASSERT_TRUE(QFile::link(must(device::Catalogue().find("projector"))->file, file));
    waitForText("deviceStatus", "is ready");
    waitUntil("the scene", [] { return areaOf(projected(), {0, 0, 0}) < 400'000; });
}

TEST_F(TablePageTest, TheDesignPageIsProjectedLive)
{
    launch();
    const std::string source = must(rules::findGame("connect-four")).text;
    const board::Colour frame = must(rules::openGame("connect-four"))->appearance().background;
    press("designButton");
    press("openGame");
    chooseFile(write("mine.tafla", source));
    press("project");
    choose(the<QMenu>("places"), "second screen");
    waitUntil("the board", [&] { return areaOf(projected(), frame) > 20'000; });
    const QImage before = projected();
    QWindow* const shownIn = findProjector();

    auto& tabs = *window->findChild<QTabBar*>("designTabs");
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab) == "Text")
            tabs.setCurrentIndex(tab);
    }
    auto& text = the<QPlainTextEdit>("text");
    text.setPlainText(text.toPlainText().replace("default = 7", "default = 9"));
    waitUntil("the wider board", [&] { return projected() != before && areaOf(projected(), frame) > 20'000; });
    EXPECT_EQ(findProjector(), shownIn);
    press("project");
    waitUntil("the picture to go", [] { return !findProjector(); });
}

} // namespace
} // namespace tafla::gui
