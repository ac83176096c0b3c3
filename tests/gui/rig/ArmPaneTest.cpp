#include "gui/WindowTest.h"
#include "rules/Load.h"
#include "support/Results.h"
#include "table/Placer.h"

#include <QPushButton>
#include <QTest>

namespace tafla::gui {
namespace {

using ArmPaneTest = WindowTest;

TEST_F(ArmPaneTest, escapeAndTheStopButtonHoldTheArmUntilGoOn)
{
    table::Table table(test::must(rules::openGame("tic-tac-toe")));
    table.replaceDevices(table::Role::Output, {"virtual-arm:haste=2"});
    const QString file = folder.filePath("arm.tafla-table");
    test::must(table::writeTable(table, file.toStdString()));
    launch({file}, {"a1"});
    EXPECT_FALSE(the<QPushButton>("armGoOn").isEnabled());

    const table::Placer& arm = *session().placer();
    click("b2");
    waitUntil("the arm moves", [&] { return arm.isMoving(); });
    QTest::keyClick(window.get(), Qt::Key_Escape);
    EXPECT_TRUE(arm.isStopped());
    waitForText("prompt", "The arm is stopped");
    press("armGoOn");
    EXPECT_TRUE(arm.isMoving());
    press("stopArm");
    EXPECT_TRUE(arm.isStopped());
    press("armGoOn");
    waitForMoves("b2 a1");
}

} // namespace
} // namespace tafla::gui
