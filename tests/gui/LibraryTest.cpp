// Choosing games and opening files.
#include "base/TextFile.h"
#include "gui/WindowTest.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>

namespace tafla::gui {
namespace {

class LibraryTest : public WindowTest {
protected:
    void startOnScreen(const QString& game)
    {
        press("libraryButton");
        pick("games", game);
        pick("where", "screen");
        pick("seat2", "person");
        press("start");
    }

    void drop(const QString& file)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.get(), &enter);
        QCoreApplication::sendEvent(window.get(), &release);
    }
};

TEST_F(LibraryTest, everyBundledGameHasAThumbnail)
{
    launch();
    press("libraryButton");
    const auto& games = the<QListWidget>("games");
    waitUntil("the games", [&] { return games.count() == std::ssize(rules::bundledGames()); });
    for (int row = 0; row < games.count(); ++row)
        EXPECT_FALSE(games.item(row)->icon().isNull());
    EXPECT_EQ(games.currentItem()->text(), "Connect Four");
}

TEST_F(LibraryTest, twoPeoplePlayOnTheScreenAndARefusalGivesTheRule)
{
    launch();
    startOnScreen("Tic");
    EXPECT_FALSE(isVisible("picture"));
    click("b2");
    click("b2");
    const rules::Cursor& cursor = session().match()->cursor();
    EXPECT_EQ(textOf("complaint"), cursor.whyNot({.to = {cursor.game().board().find("b2")}}).text());
    click("a1");
    EXPECT_EQ(moves(), "b2 a1");
    waitUntil("the refusal to go", [&] { return !isVisible("complaint"); });
}

TEST_F(LibraryTest, anUnfinishedMatchIsResumedAndUnplayedOnesLeaveNoFile)
{
    launch();
    startOnScreen("Tic");
    click("b2");
    startOnScreen("Gomoku");
    press("libraryButton");
    pick("matches", "Tic");
    click("c3");
    EXPECT_EQ(moves(), "b2 c3");
    EXPECT_EQ(matchFiles().size(), 1);
}

TEST_F(LibraryTest, aDroppedGameFileCanBePlayed)
{
    std::string text = test::must(rules::findGame("tic-tac-toe")).text;
    const std::string name = test::must(rules::openGame("tic-tac-toe"))->description().name;
    text.replace(text.find('"' + name + '"') + 1, name.size(), "<b>Mine</b>");
    launch();
    drop(write("Spielbrett ä.TAFLA", "\xEF\xBB\xBF" + text));
    waitUntil("the game", [&] {
        const QListWidgetItem* item = the<QListWidget>("games").currentItem();
        return item && item->text() == "<b>Mine</b>";
    });
    the<QDoubleSpinBox>("size").setValue(4);
    press("start");
    EXPECT_EQ(session().match()->game().board().cellCount(), 16);
}

TEST_F(LibraryTest, aMatchFileFromElsewhereIsContinuedInACopy)
{
    launch();
    startOnScreen("Tic");
    click("b2");
    const std::string journal = test::must(base::readFile(session().match()->journalPath(), 1 << 20));
    const QString file = write("sent.tafla-match", journal);
    launch({file});
    waitForMoves("b2");
    click("a1");
    EXPECT_EQ(moves(), "b2 a1");
    EXPECT_EQ(test::must(base::readFile(toPath(file), 1 << 20)), journal);
}

TEST_F(LibraryTest, aBrokenFileIsRefusedInPlaceAndTheMatchGoesOn)
{
    launch();
    startOnScreen("Tic");
    click("b2");
    for (const char* name : {"bad.tafla", "bad.tafla-table", "bad.tafla-match"}) {
        press("playButton");
        drop(write(name, "format = = 1\nand more\n"));
        waitForText("libraryProblem", name);
        EXPECT_EQ(moves(), "b2");
    }
}

TEST_F(LibraryTest, aDamagedLastMatchIsLeftAloneAndExplained)
{
    QDir().mkpath(matchFolder());
    const QString file = newMatchFile("damaged");
    ASSERT_TRUE(QFile::copy(write("damaged", "no match\nat all\n"), file));
    rememberMatch(file, {});
    launch();
    waitForText("playProblem", "damaged.tafla-match");
    EXPECT_EQ(test::must(base::readFile(toPath(file), 100)), "no match\nat all\n");
}

TEST_F(LibraryTest, ownGamesComeFirstAndTheRestGoByName)
{
    std::string text = test::must(rules::findGame("tic-tac-toe")).text;
    text.replace(text.find("\"Tic-tac-toe\""), 13, "\"Zigzag\"");
    rememberGame(write("zigzag.tafla", text));
    launch();
    press("libraryButton");
    const auto& games = the<QListWidget>("games");
    waitUntil("the games", [&] { return games.count() > std::ssize(rules::bundledGames()); });
    const auto rowOf = [&](const QString& name) { return games.row(games.findItems(name, Qt::MatchExactly).value(0)); };
    EXPECT_EQ(rowOf("Zigzag"), 0);
    EXPECT_EQ(rowOf("Amazons"), 1);
    EXPECT_LT(rowOf("Royal Game of Ur"), rowOf("Tic-tac-toe"));
    EXPECT_EQ(games.currentItem()->text(), "Connect Four");
}

TEST_F(LibraryTest, theTilesShareTheWidth)
{
    launch();
    press("libraryButton");
    const auto& games = the<QListWidget>("games");
    waitUntil("the games", [&] { return games.count() >= std::ssize(rules::bundledGames()); });
    for (const int width : {1200, 1280, 1366}) {
        window->resize(width, 700);
        waitUntil("a full row", [&] {
            int columns = 1;
            while (games.visualItemRect(games.item(columns)).top() == games.visualItemRect(games.item(0)).top())
                ++columns;
            return std::abs(games.width() - (columns * games.gridSize().width())) < 40;
        });
    }
}

} // namespace
} // namespace tafla::gui
