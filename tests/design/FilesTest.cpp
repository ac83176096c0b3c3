// Opening, saving and recovering games, and the ways between the Design page and the others.
#include "design/DesignTest.h"
#include "gui/design/DesignPage.h"
#include "support/Results.h"

#include <QListWidget>
#include <QTest>

namespace tafla::gui::design {
namespace {

using testing::HasSubstr;

class FilesTest : public DesignTest {
protected:
    static bool hasDraft() { return !QDir(draftFolder()).entryList({"*.tafla-draft"}).empty(); }
};

TEST_F(FilesTest, workIsOfferedAfterACrash)
{
    startFrom("Line");
    type("name", "Nearly lost");
    const std::string text = document().text();
    waitUntil("a draft of all of it", [&] {
        const QFileInfoList drafts = QDir(draftFolder()).entryInfoList({"*.tafla-draft"});
        return !drafts.empty() && bytesOf(drafts.front().filePath()).find("Nearly lost") != std::string::npos;
    });
    // What a crash would leave is what is on the disk now, without the tidying that follows.
    const QFileInfo draft = QDir(draftFolder()).entryInfoList({"*.tafla-draft"}).front();
    const std::string left = bytesOf(draft.filePath());
    window.reset();
    QDir(draftFolder()).removeRecursively();
    QDir().mkpath(draftFolder());
    ASSERT_TRUE(QFile::copy(write("left", left), draft.filePath()));

    launch({}, {}, device::Catalogue(QStringList()));
    waitForText("draftReminder", "Nearly lost");
    press("showDrafts");
    press("recoverDraft");
    EXPECT_EQ(document().text(), text);
    EXPECT_EQ(saveAs("found.tafla"), text);
    EXPECT_FALSE(hasDraft());
}

TEST_F(FilesTest, aDraftIsThrownAwayOnlyAfterAsking)
{
    startFrom("Line");
    type("name", "Unwanted");
    openPage();
    press("discardDraft");
    press("keepWorking");
    EXPECT_TRUE(hasDraft());
    press("discardDraft");
    press("discardWork");
    waitUntil("the offer to go", [&] { return !isVisible("draft"); });
    EXPECT_FALSE(hasDraft());
}

TEST_F(FilesTest, unsavedWorkIsNotDroppedWithoutAsking)
{
    startFrom("Line");
    startFrom("Race");
    type("name", "Mine");
    startFrom("Capture");
    press("keepWorking");
    press("backToGame");
    EXPECT_EQ(textOf("designTitle"), "Mine");

    startFrom("Capture");
    press("saveWork");
    chooseFile(folder.filePath("mine"));
    waitForText("designTitle", "capture");
    EXPECT_THAT(bytesOf(folder.filePath("mine.tafla")), HasSubstr("name = \"Mine\""));

    comeBack();
    type("name", "Given up");
    EXPECT_FALSE(window->close());
    press("discardWork");
    waitUntil("the window to close", [&] { return !window->isVisible(); });
    EXPECT_FALSE(hasDraft());
}

TEST_F(FilesTest, aGameWithErrorsSavesAndOpensButDoesNotPlay)
{
    startFrom("Blank board");
    showTab("Rules");
    typeExpression("moves.0.to.0.rule", "empty and (");
    const std::string saved = saveAs("broken.tafla");
    EXPECT_THAT(saved, HasSubstr("\"empty and (\""));

    startFrom("Line");
    press("newGame");
    pick("ownGames", "broken");
    EXPECT_EQ(document().text(), saved);
    press("playGame");
    EXPECT_THAT(textOf("designProblem"), HasSubstr("error"));
    EXPECT_TRUE(the("moves.0.to.0.rule:typed").hasFocus());
}

TEST_F(FilesTest, aFileFromAnotherEditorKeepsItsBytes)
{
    const std::string text = test::must(rules::findGame("hex")).text;
    const std::string stored = "\xEF\xBB\xBF" + QString::fromStdString(text).replace('\n', "\r\n").toStdString();
    openText(stored);
    showTab("Text");
    QTest::keyClicks(&the("text"), "#");
    press("undoEdit");
    EXPECT_EQ(saveAs("again.tafla"), stored);
}

TEST_F(FilesTest, anotherProgramsChangesAreNotOverwrittenWithoutAsking)
{
    startFrom("Line");
    const std::string theirs = saveAs("shared.tafla") + "# Added elsewhere.\n";
    QFile file(write("shared.tafla", theirs));
    ASSERT_TRUE(file.open(QIODevice::Append));
    ASSERT_TRUE(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
    type("name", "Ours");
    press("saveGame");
    press("keepWorking");
    EXPECT_EQ(bytesOf(file.fileName()), theirs);
    press("saveGame");
    press("discardWork");
    waitUntil("the game to be saved", [&] { return bytesOf(file.fileName()) == document().text(); });
}

TEST_F(FilesTest, whatCannotBeOpenedOrSavedIsReportedAndNothingIsLost)
{
    startFrom("Line");
    press("openGame");
    chooseFile(write("future.tafla", "format = 99\n"));
    waitForText("designProblem", "99");
    EXPECT_EQ(textOf("designTitle"), "My line game");

    comeBack();
    QDir(folder.path()).mkdir("gone");
    saveAs("gone/game.tafla");
    QDir(folder.filePath("gone")).removeRecursively();
    write("gone", "now a file");
    type("name", "Kept");
    press("saveGame");
    waitForText("designProblem", "game.tafla");
    EXPECT_THAT(textOf("designState"), HasSubstr("unsaved"));
}

TEST_F(FilesTest, aGameFromTheLibraryIsEditedSavedFoundThereAndPlayed)
{
    openPage();
    press("libraryButton");
    pick("games", "Gomoku");
    press("editGame");
    type("name", "First try");
    EXPECT_EQ(document().path(), "");
    saveAs("own.tafla");
    press("libraryButton");
    pick("games", "First try");

    press("editGame");
    type("name", "Second try");
    press("saveGame");
    press("libraryButton");
    pick("games", "Second try");
    EXPECT_TRUE(the<QListWidget>("games").findItems("First try", Qt::MatchExactly).empty());

    press("designButton");
    press("playGame");
    the("board");
    EXPECT_EQ(session().match()->game().description().name, "Second try");
}

TEST_F(FilesTest, everyTabFitsASmallLaptopAndNamesItsControls)
{
    startFrom("Chess");
    for (const char* title : {"Game", "Board", "Pieces", "Rules", "Test", "Text"}) {
        showTab(title);
        QCoreApplication::processEvents();
        EXPECT_LE(window->minimumSizeHint().width(), 1024) << title;
        EXPECT_LE(window->minimumSizeHint().height(), 640) << title;
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
                EXPECT_NE(widget->accessibleName() + widget->property("text").toString(), "")
                    << widget->metaObject()->className() << " on " << title;
            }
        }
    }
}

TEST_F(FilesTest, aGameThatIsClosedTakesItsCommandsAlong)
{
    startFrom("Line");
    the("saveGame");
    window->findChild<DesignPage*>()->desk().close();
    EXPECT_FALSE(isVisible("saveGame"));
    EXPECT_FALSE(isVisible("playGame"));
}

} // namespace
} // namespace tafla::gui::design
