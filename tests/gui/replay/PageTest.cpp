#include "Games.h"
#include "gui/BoardView.h"
#include "gui/WindowTest.h"
#include "gui/replay/ChanceChart.h"
#include "gui/replay/Keeping.h"
#include "gui/replay/MoveList.h"
#include "gui/replay/ReplayPage.h"
#include "gui/replay/Workspace.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace tafla::gui::replay {
namespace {

using testing::HasSubstr;

constexpr const char* twoGames = "[White \"Ann\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n\n"
                                 "1. e4 e5 2. Bc4 {my favourite} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
                                 "[White \"Cy\"]\n[Black \"Dé\"]\n\n1.d4   d5 *\n";

class ReplayPageTest : public WindowTest {
protected:
    ReplayPageTest()
    {
        QDir(replayDraftFolder()).removeRecursively();
        userSettings().setValue("replay/time", 100);
    }

    void launchWith(const QStringList& files) { launch(files, {}, device::Catalogue(QStringList())); }

    Document& document() const
    {
        const auto* page = window->findChild<ReplayPage*>();
        waitUntil("a game", [&] { return page->isVisible() && page->document(); });
        return *page->document();
    }

    void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(QApplication::focusWidget(), pressed, modifiers);
    }

    QPoint centreOf(std::string_view site) { return boardView().centreOf(document().game()->board().find(site)); }

    void move(std::string_view from, std::string_view to)
    {
        for (const std::string_view site : {from, to})
            QTest::mouseClick(&boardView(), Qt::LeftButton, {}, centreOf(site));
    }

    void comment(const QString& text) const
    {
        key(Qt::Key_C);
        QTest::keyClicks(QApplication::focusWidget(), text);
        key(Qt::Key_Escape);
    }

    void chooseRow(int row)
    {
        auto& list = the<QTableView>("replayGames");
        waitUntil("the list", [&] { return list.model()->rowCount() > row; });
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
    }

    std::string shownMove() const { return document().moveName(document().node()).toStdString(); }
    std::string moveText() { return the<MoveList>("moveTree").toPlainText().toStdString(); }

    static std::string contentOf(const QString& path)
    {
        QFile file(path);
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll().toStdString();
    }
};

TEST_F(ReplayPageTest, aGameIsImportedAnalysedAnnotatedSavedAndReopened)
{
    const QString file = write("club.pgn", twoGames);
    launchWith({file});
    waitForText("replayTitle", "Ann – Bo");
    press("analyse");
    waitUntil("the marks", [&] { return moveText().find("Nf6??") != std::string::npos; });

    QWidget& plot = the("chances");
    waitUntil("the chart", [&] { return window->findChild<ChanceChart*>()->placeOf(6).x() > plot.width() / 2; });
    QTest::mouseClick(&plot, Qt::LeftButton, {}, window->findChild<ChanceChart*>()->placeOf(6));
    EXPECT_EQ(shownMove(), "3... Nf6");
    EXPECT_EQ(textOf("chance1"), "100%");
    EXPECT_EQ(boardView().markup().badges.at(0).text, "??");

    auto& moves = the<MoveList>("moveTree");
    QTest::mouseClick(moves.viewport(), Qt::LeftButton, {}, moves.placeOf(1));
    move("c7", "c5");
    comment("The Sicilian <b>");
    key(Qt::Key_2);
    QTest::mousePress(&boardView(), Qt::RightButton, {}, centreOf("g1"));
    QTest::mouseRelease(&boardView(), Qt::RightButton, {}, centreOf("f3"));
    const std::string before = moveText();
    EXPECT_THAT(before, HasSubstr("c5!  The Sicilian <b>"));
    press("saveRecord");
    waitForText("replayRemark", "Saved");
    EXPECT_THAT(contentOf(file), HasSubstr("1.d4   d5 *")) << "the other game keeps its bytes";
    EXPECT_TRUE(QDir(replayDraftFolder()).isEmpty());

    launchWith({file});
    waitForText("replayTitle", "Ann – Bo");
    EXPECT_EQ(moveText(), before);
    EXPECT_TRUE(isVisible("chances"));
    for (const Qt::Key pressed : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down})
        key(pressed);
    EXPECT_EQ(document().comment(), "The Sicilian <b>");
    EXPECT_EQ(boardView().markup().strokes.size(), 1U);
}

TEST_F(ReplayPageTest, editsOutliveAnotherGameAndTheProgram)
{
    const QString file = write("club.pgn", twoGames);
    launchWith({file});
    waitForText("replayTitle", "Ann");
    comment("Keep me");
    waitUntil("a draft, in case of a crash",
              [] { return QDir(replayDraftFolder()).entryList({"*.json"}).size() == 1; });
    chooseRow(1);
    waitForText("replayTitle", "Cy");
    boardView().setFocus();
    comment("And me");

    launchWith({file});
    waitForText("replayDetails", "Not saved");
    EXPECT_EQ(document().comment(), "Keep me");
    chooseRow(1);
    waitForText("replayTitle", "Cy");
    EXPECT_EQ(document().comment(), "And me");
    EXPECT_EQ(contentOf(file), twoGames);
}

TEST_F(ReplayPageTest, aGameThatChangedInItsFileIsNotOverwritten)
{
    const QString file = write("club.pgn", twoGames);
    launchWith({file});
    waitForText("replayTitle", "Ann");
    comment("Mine");
    write("club.pgn", "1. c4 *\n");
    press("saveRecord");
    waitForText("replayProblem", "has changed");
    EXPECT_EQ(contentOf(file), "1. c4 *\n");

    key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    chooseFile(folder.filePath("copy.tafla-match"));
    waitForText("replayRemark", "Saved");
    EXPECT_THAT(contentOf(folder.filePath("copy.tafla-match")), HasSubstr("Mine"));
}

TEST_F(ReplayPageTest, aLongListIsSearchedAndABrokenGameIsExplained)
{
    std::string games;
    for (int game = 0; game < 3000; ++game)
        games += "[White \"Player " + std::to_string(game) + "\"]\n\n1. e4 *\n\n";
    launchWith({write("many.pgn", games + twoGames + "\n[White \"Ed\"]\n\n1. e4 Ke7 *\n")});
    waitForText("gameCount", "broken: 1");
    auto& search = the<QLineEdit>("gameSearch");
    QTest::keyClicks(&search, "de cy");
    waitForText("gameCount", "Found: 1 ");
    chooseRow(0);
    waitForText("replayTitle", "Cy – Dé");
    search.setText("broken");
    waitUntil("the broken game", [&] { return the<QTableView>("replayGames").model()->index(0, 0).data() == "Ed"; });
    chooseRow(0);
    waitForText("replayProblem", "Ke7");
    EXPECT_THAT(textOf("replayProblem"), HasSubstr("12014"));
}

TEST_F(ReplayPageTest, aPastedGameIsPlayedThroughAndPlayedOn)
{
    launchWith({});
    userSettings().setValue("replay/pace", 3);
    QApplication::clipboard()->setText("1. e4 e5 2. Nf3? Nc6 3. Bb5");
    key(Qt::Key_V, Qt::ControlModifier);
    document();
    key(Qt::Key_Space);
    waitUntil("the end", [&] { return shownMove() == "3. Bb5"; });
    key(Qt::Key_BracketLeft);
    EXPECT_EQ(shownMove(), "2. Nf3");
    key(Qt::Key_Home);
    std::vector<NodeId> visited;
    QObject::connect(&document(), &Document::moved, &document(), [&] { visited.push_back(document().node()); });
    press("highlights");
    waitForText("replayState", "2 of 2");
    EXPECT_THAT(visited, testing::ElementsAre(2, 3, 4, 5));

    key(Qt::Key_Left);
    press("playOn");
    press("startFromHere");
    waitForMoves("e2e4 e7e5 g1f3 b8c6");
    EXPECT_TRUE(isVisible("review"));
}

TEST_F(ReplayPageTest, aMatchIsReviewedAndSavedWhileItGoesOn)
{
    launchWith({});
    test::must(window->host().start({test::must(rules::openGame("tic-tac-toe")), {}, {"", ""}}));
    test::must(session().play("a1"));
    press("review");
    EXPECT_EQ(shownMove(), "1. a1");
    comment("A corner");
    test::must(session().play("b2"));
    press("saveRecord");
    waitForText("replayRemark", "Saved");
    EXPECT_EQ(moves(), "a1 b2");
    test::must(session().play("c3"));

    const auto saved = test::must(test::must(record::Collection::open(session().match()->journalPath())).read(0));
    EXPECT_EQ(saved.tree[saved.current].ply, 3);
    EXPECT_EQ(saved.tree.notes(saved.tree.before(saved.current, 2)).after.at(0).text, "A corner");
}

TEST_F(ReplayPageTest, myMatchesHaveTheirResultsAndCanBeDeleted)
{
    launchWith({});
    const auto play = [&](std::string_view moves) {
        test::must(window->host().start({test::must(rules::openGame("tic-tac-toe")), {}, {"", ""}}));
        for (const std::string_view move : base::split(moves))
            test::must(session().play(std::string(move)));
        return fromPath(session().match()->journalPath());
    };
    const QString won = play("a1 b1 a2 b2 a3");
    const QString inPlay = play("b2");
    press("review");
    const QAbstractItemModel& rows = *the<QTableView>("replayGames").model();
    const auto deleteTheOne = [&](const QString& result, const char* state) {
        the<QLineEdit>("gameSearch").setText("tic " + result);
        waitUntil("the match", [&] { return rows.index(0, 0).data(Qt::UserRole).toString().contains(result); });
        waitForText("gameCount", "Found");
        chooseRow(0);
        waitForText("replayState", state);
        waitUntil("the bin", [&] { return the("deleteMatch").isEnabled(); });
        press("deleteMatch");
        press("confirm");
    };
    deleteTheOne("Unfinished", "Noughts to move");
    waitForText("replayProblem", "still on the Play page");
    EXPECT_TRUE(QFile::exists(inPlay));
    deleteTheOne("Crosses won", "Crosses to move");
    waitForText("replayTitle", "Replay");
    EXPECT_FALSE(QFile::exists(won));
}

TEST_F(ReplayPageTest, aSaveWaitsForTheOneBefore)
{
    launchWith({write("two.pgn", twoGames)});
    document();
    Desk& desk = window->findChild<Workspace*>()->desk();
    desk.saveAs(folder.filePath("first.pgn"));
    desk.saveAs(folder.filePath("second.pgn"));
    waitForText("replayRemark", "second.pgn");
    EXPECT_THAT(contentOf(folder.filePath("first.pgn")), HasSubstr("Qxf7"));
    EXPECT_THAT(contentOf(folder.filePath("second.pgn")), HasSubstr("Qxf7"));
}

TEST_F(ReplayPageTest, passingClaimsNoKeyThatMarksAMove)
{
    launchWith({write("go.sgf", "(;GM[1]SZ[9];B[ee])")});
    document();
    EXPECT_EQ(the("choice").toolTip(), "");
}

TEST_F(ReplayPageTest, theListCallsAGameByItsName)
{
    launchWith({});
    test::must(window->host().start({test::must(rules::openGame("nine-mens-morris")), {}, {"", ""}}));
    session().play(session().match()->cursor().moves().front());
    press("review");
    const QAbstractItemModel& rows = *the<QTableView>("replayGames").model();
    waitUntil("the name", [&] {
        return rows.rowCount() > 0 && rows.index(0, 0).data(Qt::ToolTipRole).toString().contains("Nine men's morris");
    });
}

TEST_F(ReplayPageTest, aReviewKeepsTheTurnOfTheBoard)
{
    launchWith({});
    const rules::GamePtr game = test::must(rules::openGame("chess"));
    test::must(window->host().start({game, {}, {"", ""}}));
    test::must(session().play("e2e4"));
    press("turnBoard");
    ASSERT_EQ(window->host().boardTurn(), 180);
    press("review");
    document();
    waitUntil("Black's side to be near", [&] { return centreOf("e8").y() > centreOf("e1").y(); });
}

} // namespace
} // namespace tafla::gui::replay
