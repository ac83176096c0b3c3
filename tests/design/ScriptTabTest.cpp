#include "design/DesignTest.h"
#include "editor/Scripting.h"
#include "gui/design/Templates.h"
#include "rules/Load.h"
#include "rules/Scripted.h"
#include "support/Eventually.h"
#include "support/Results.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QUndoStack>

#include <gmock/gmock.h>

namespace tafla::gui::design {
namespace {

using testing::HasSubstr;

class ScriptTabTest : public DesignTest {
protected:
    void startScript()
    {
        openText("# Mine.\nformat = 1\nname = \"Own\"\nseats = [\"Red\", \"Blue\"]\n\n[board]\nsize = 3 # Small.\n\n"
                 "[pieces.pebble]\n\n[[moves]]\nplace = \"pebble\"\n");
        showTab("Script");
        press("addScript");
    }

    void typeAtTheEnd(const QString& keys)
    {
        auto* code = &the<QPlainTextEdit>("script.lua");
        code->setFocus();
        code->moveCursor(QTextCursor::End);
        for (const QChar key : keys)
            key == '\n' ? QTest::keyClick(code, Qt::Key_Return) : QTest::keyClick(code, key.toLatin1());
        ASSERT_TRUE(test::eventually(
            [&] { return document().at(editor::scriptPath()).text == code->toPlainText().toStdString(); }));
    }
};

TEST_F(ScriptTabTest, aNewScriptPlaysAtOnceAndUndoBringsTheBlocksBack)
{
    startScript();
    ASSERT_TRUE(rules::scripted(*game()));
    EXPECT_EQ(rules::Cursor(game()).moves().size(), 9U);
    EXPECT_THAT(document().text(),
                testing::AllOf(HasSubstr("# Mine.\n"), HasSubstr("size = 3 # Small.\n"), HasSubstr("lua = '''\n")));
    document().history().undo();
    EXPECT_FALSE(rules::scripted(*game()));
}

TEST_F(ScriptTabTest, anErrorLeadsToItsLineAndTheBoardCanStillBeDrawn)
{
    startScript();
    typeAtTheEnd("  local a = 1\nerror('oops')");
    ASSERT_EQ(document().findings().size(), 1U);
    EXPECT_THAT(document().findings()[0].problem.message.text(), HasSubstr("oops"));
    EXPECT_FALSE(document().game());
    showTab("Board");
    EXPECT_EQ(document().sketch()->board().cellCount(), 9);

    auto* problems = &the<QListWidget>("problems");
    QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, problems->visualItemRect(problems->item(0)).center());
    const auto* code = &the<QPlainTextEdit>("script.lua");
    EXPECT_TRUE(code->isVisible());
    EXPECT_EQ(code->textCursor().block().text(), "  error('oops')");
}

TEST_F(ScriptTabTest, blocksAreIndentedAndTabLeavesOnlyAfterEscape)
{
    startScript();
    typeAtTheEnd("function f(a)\nif a then\nreturn 1\n");
    auto* code = &the<QPlainTextEdit>("script.lua");
    QTest::keyClick(code, Qt::Key_Backtab, Qt::ShiftModifier);
    typeAtTheEnd("end end");
    QTest::keyClick(code, Qt::Key_Tab);
    EXPECT_THAT(code->toPlainText().toStdString(),
                testing::EndsWith("function f(a)\n  if a then\n    return 1\n    end end"));
    EXPECT_TRUE(code->hasFocus());
    QTest::keyClick(code, Qt::Key_Escape);
    QTest::keyClick(code, Qt::Key_Tab);
    EXPECT_FALSE(code->hasFocus());
}

TEST_F(ScriptTabTest, theOtherTabsOfferNoMoves)
{
    startScript();
    showTab("Pieces");
    EXPECT_FALSE(isVisible("isPlaced"));
    showTab("Rules");
    EXPECT_FALSE(the("addMove").isEnabled());
    EXPECT_EQ(the<QListWidget>("rules").count(), 0);
    document().history().undo();
    EXPECT_TRUE(the("addMove").isEnabled());
}

TEST(FirstScript, suitsEveryTemplate)
{
    for (const Template& one : templates()) {
        editor::Patch patch(one.text);
        editor::addScript(patch);
        const Result<rules::GamePtr> made = rules::loadGame({"t", "t", test::must(patch.text())});
        EXPECT_EQ(made ? "" : made.error().text(), "") << one.title.text();
    }
}

TEST_F(ScriptTabTest, threeQuotesInAScriptDoNotEndIt)
{
    startScript();
    typeAtTheEnd("-- ''' and \"\"\"");
    EXPECT_TRUE(rules::scripted(*game()));
    EXPECT_THAT(document().at(editor::scriptPath()).text, testing::EndsWith("-- ''' and \"\"\""));
}

TEST_F(ScriptTabTest, everyTabOpensABundledScriptAndChangesNothing)
{
    const std::string text = test::must(rules::findGame("catan")).text;
    openText(text);
    for (const char* title : {"Game", "Board", "Pieces", "Rules", "Test", "Text", "Script"})
        showTab(title);
    EXPECT_TRUE(rules::scripted(*game()));
    EXPECT_EQ(document().text(), text);
}

} // namespace
} // namespace tafla::gui::design
