// The text of a game file beside its forms.
#include "design/DesignTest.h"
#include "gui/design/Folds.h"
#include "gui/design/Templates.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBlock>

namespace tafla::gui::design {
namespace {

using testing::HasSubstr;

class TextTabTest : public DesignTest {
protected:
    QPlainTextEdit& text() { return the<QPlainTextEdit>("text"); }

    /// Types over the next place that says `old`.
    void retype(const QString& old, const QString& typed)
    {
        text().setFocus();
        ASSERT_TRUE(text().find(old));
        QTest::keyClicks(&text(), typed);
    }
};

TEST_F(TextTabTest, formsAndTextShareOneHistory)
{
    startFrom("Line");
    const std::string original = document().text();
    type("name", "By form");
    showTab("Text");
    retype("By form", "By text");
    showTab("Game");
    EXPECT_EQ(textOf("name"), "By text");

    showTab("Text");
    text().setFocus();
    QTest::keyClick(&text(), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(text().toPlainText().contains("name = \"By form\""));
    QTest::keyClick(&text(), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text().toPlainText().toStdString(), original);
    QTest::keyClick(&text(), Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(textOf("designTitle"), "By form");
}

TEST_F(TextTabTest, unreadableTextPausesTheFormsAndItsErrorLeadsToTheLine)
{
    startFrom("Blank board");
    showTab("Text");
    retype("size = 8", "size = = 8");
    EXPECT_EQ(text().extraSelections().size(), 1);
    text().moveCursor(QTextCursor::Start);
    showTab("Game");
    EXPECT_FALSE(the("name").isEnabled());
    EXPECT_NE(textOf("unreadable"), "");
    pick("problems", "TOML");
    EXPECT_EQ(text().textCursor().block().text(), "size = = 8");
    retype("= = 8", "= 5");
    showTab("Game");
    EXPECT_TRUE(the("name").isEnabled());
    EXPECT_EQ(game()->board().cellCount(), 25);
}

TEST_F(TextTabTest, aMisspeltFieldLeadsToItsLine)
{
    openText(templates().front().text + "wy = \"Because.\"\n");
    pick("problems", "wy");
    EXPECT_THAT(text().textCursor().block().text().toStdString(), HasSubstr("Because"));
}

TEST_F(TextTabTest, findGoesRoundTheMatchesAndLeavesTheTextAlone)
{
    const std::string file = "# Frog one\n# frog two\n" + templates().front().text;
    openText(file);
    showTab("Text");
    text().setFocus();
    QTest::keyClick(&text(), Qt::Key_F, Qt::ControlModifier);
    ASSERT_EQ(QApplication::focusWidget(), &the("find"));
    QTest::keyClicks(&the("find"), "FROG");
    EXPECT_EQ(text().textCursor().selectedText(), "Frog");
    QTest::keyClick(&the("find"), Qt::Key_Return);
    EXPECT_EQ(textOf("findOutcome"), "2 of 2");
    press("findNext");
    EXPECT_EQ(text().textCursor().blockNumber(), 0);
    press("findPrevious");
    EXPECT_EQ(text().textCursor().blockNumber(), 1);
    QTest::keyClicks(&the("find"), "s");
    EXPECT_EQ(textOf("findOutcome"), "Not found");
    QTest::keyClick(&the("find"), Qt::Key_Escape);
    EXPECT_EQ(QApplication::focusWidget(), &text());
    EXPECT_EQ(document().text(), file);
}

TEST_F(TextTabTest, aLongPictureIsFoldedAndKept)
{
    const std::string picture = "data:image/png;base64," + std::string(2'000'000, 'A');
    const std::string file =
        "# \xC2\xA0 \xF0\x9F\x8E\xB2\n" + templates().front().text + "\n[pieces.king]\npicture = \"" + picture + "\"\n";
    openText(file);
    showTab("Text");
    EXPECT_LT(text().toPlainText().size(), 1000);
    retype("My game", "Your game");
    const std::string expected = QString::fromStdString(file).replace("My game", "Your game").toStdString();
    EXPECT_TRUE(saveAs("pictured.tafla") == expected);

    text().selectAll();
    text().copy();
    EXPECT_TRUE(QApplication::clipboard()->text().toStdString() == expected);
    text().paste();
    QTest::keyClicks(&text(), "#");
    EXPECT_LT(text().toPlainText().size(), 1000);
    waitUntil("the typing to count", [&] { return document().text() == expected + '#'; });
}

TEST(Folds, giveBackExactlyWhatTheyWereGiven)
{
    const QString drawing = "picture = '<svg>" + QString("<path d=\"M0 0 L1 1\"/>").repeated(1000) + "</svg>' # mine";
    for (const QString& text :
         {drawing, QString("a = \"⟪#1 2 bytes⟫\"\n") + drawing + '\n', QString("🎲 ").repeated(5000),
          QString("x").repeated(301), QString(), QString("\n\n ")}) {
        Folds folds;
        const QString folded = folds.fold(text);
        EXPECT_LT(folded.size(), 300);
        EXPECT_EQ(folded.count('\n'), text.count('\n'));
        EXPECT_TRUE(folds.unfold(folded) == text);
    }
}

} // namespace
} // namespace tafla::gui::design
