#include "ai/Design.h"
#include "gui/BoardView.h"
#include "gui/OpponentList.h"
#include "gui/WindowTest.h"
#include "gui/lab/Chart.h"
#include "gui/lab/TreeCanvas.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>

namespace tafla::gui::lab {
namespace {

using testing::HasSubstr;

class LabTest : public WindowTest {
protected:
    LabTest() { QDir(opponentFolder()).removeRecursively(); }

    void openPage(const QString& page, const QString& game)
    {
        launch();
        press(page + "Button");
        chooseEntry("labGame", game);
    }

    /// Through the list's pop-up, so that only this entry is activated.
    void chooseEntry(const QString& name, const QString& text)
    {
        auto& box = the<QComboBox>(name);
        const int row = box.findText(text);
        ASSERT_GE(row, 0) << text.toStdString();
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(row, 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
    }

    void showTab(int index)
    {
        QTabBar* bar = the<QTabWidget>("labTabs").tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }

    void type(const QString& name, const QString& text)
    {
        waitUntil(name.toStdString(), [&] { return the(name).isEnabled(); });
        QWidget& field = the(name);
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    std::string savedThrough(const QString& button, const QString& name)
    {
        press(button);
        chooseFile(folder.filePath(name));
        QFile file(folder.filePath(name));
        waitUntil(name.toStdString(), [&] { return file.exists(); });
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    std::string cell(const QString& table, int row, int column)
    {
        return the<QTableWidget>(table).item(row, column)->text().toStdString();
    }

    void activateRow(const QString& name, int row)
    {
        auto& table = the<QTableWidget>(name);
        table.setCurrentCell(row, 0);
        QTest::keyClick(&table, Qt::Key_Return);
    }

    std::vector<ai::Design> savedDesigns() const
    {
        std::vector<ai::Design> designs;
        for (const QFileInfo& file : QDir(opponentFolder()).entryInfoList(QDir::Files))
            designs.push_back(test::must(ai::loadDesign(toPath(file.filePath()))));
        return designs;
    }
};

TEST_F(LabTest, anOpponentIsBuiltPlaysATournamentAndItsReportOpens)
{
    openPage("opponents", "Breakthrough");
    type("opponentName", "<b>Greedy</b>");
    type("weight:piece.pawn", "300");
    pick("limit", "depth");
    type("depth", "2");
    press("saveOpponent");
    ASSERT_EQ(savedDesigns().size(), 1U);
    EXPECT_EQ(savedDesigns()[0].weights.at("piece.pawn"), 300);
    EXPECT_EQ(savedDesigns()[0].limits, ai::Limits{.depth = 2});

    showTab(1);
    auto& list = the<QListWidget>("contestants");
    for (const char* name : {"Random", "Easy", "Medium"}) {
        list.setCurrentItem(list.findItems(name, Qt::MatchExactly).at(0));
        QTest::keyClick(&list, Qt::Key_Space);
    }
    type("pairGames", "6");
    type("moveTime", "10000");
    press("runTournament");
    EXPECT_EQ(the<Chart>("eloChart").chartData().labels, QStringList({"<b>Greedy</b>", "Random"}));
    EXPECT_EQ(cell("crossTable", 0, 3), "6 – 0 – 0");
    EXPECT_THAT(savedThrough("saveHtml", "cup.html"), HasSubstr("&lt;b&gt;Greedy"));

    const int plies = std::stoi(cell("tournamentGames", 5, 2));
    activateRow("tournamentGames", 5);
    waitUntil("the game", [&] { return isVisible("takeBack"); });
    EXPECT_TRUE(session().match()->over());
    EXPECT_EQ(session().match()->cursor().ply(), plies);
}

TEST_F(LabTest, aPositionsValueFollowsTheWeightsTermByTerm)
{
    openPage("opponents", "Checkers");
    type("weight:piece.man", "70");
    EXPECT_EQ(textOf("points:piece.man"), "0");
    for (const char* move : {"11-15", "22-18", "15x22"})
        chooseEntry("legalMoves", move);
    EXPECT_EQ(textOf("points:piece.man"), "−70");
    EXPECT_THAT(textOf("positionValue"), HasSubstr("White"));
    QTest::keyClick(&the("slider:piece.man"), Qt::Key_End);
    EXPECT_NE(textOf("points:piece.man"), "−70");
}

TEST_F(LabTest, anUnsavedOpponentOutlivesTheWindowAndCanBePlayed)
{
    openPage("opponents", "Tic-tac-toe");
    type("opponentName", "Half done");
    openPage("opponents", "Tic-tac-toe");
    waitForText("opponentName", "Half done");
    press("playOpponent");
    waitUntil("the match", [&] { return isVisible("takeBack"); });
    EXPECT_THAT(session().match()->occupant(board::Seat(1)).opponent, HasSubstr("half-done"));
}

TEST_F(LabTest, tuningRepairsWeightsThatAreUpsideDownAndCanBeUndone)
{
    openPage("opponents", "Tic-tac-toe");
    pick("limit", "depth");
    type("depth", "1");
    const auto features = ai::Features::of(test::must(rules::openGame("tic-tac-toe")));
    for (const ai::Feature& feature : features->list())
        type("weight:" + QString::fromStdString(feature.id), "-50");
    const QString first = "weight:" + QString::fromStdString(features->list().front().id);
    const std::string before = textOf(first);
    press("tune");
    the("undoTuning");
    EXPECT_GT(the<Chart>("tuneChart").chartData().series[0].values.back().value, 0.5);
    EXPECT_NE(textOf(first), before);
    press("undoTuning");
    EXPECT_EQ(textOf(first), before);
}

TEST_F(LabTest, aPlaytestShowsItsChartsAndSavesItsFigures)
{
    openPage("test", "Tic-tac-toe");
    pick("testSeat1", "Random");
    pick("testSeat2", "Random");
    type("testGames", "4000");
    press("playtest");
    const ChartData wins = the<Chart>("winsChart").chartData();
    EXPECT_EQ(wins.labels, QStringList({"Crosses", "Noughts", "Draws"}));
    EXPECT_NEAR(wins.series[0].values[0].value, 0.585, 0.05);
    EXPECT_THAT(textOf("finding:balance"), HasSubstr("Crosses"));
    EXPECT_TRUE(isVisible("heatMap"));
    EXPECT_THAT(savedThrough("saveCsv", "report.csv"), HasSubstr("Noughts"));
}

TEST_F(LabTest, aLongPlaytestStopsWithWhatItHas)
{
    openPage("test", "Connect Four");
    type("testGames", "1000000");
    press("playtest");
    waitUntil("a game", [&] { return testing::Value(textOf("playtestStage"), testing::ContainsRegex(": [1-9]")); });
    press("playtestStop");
    waitForText("reportTitle", "Connect Four");
    EXPECT_TRUE(isVisible("playtest"));
}

TEST_F(LabTest, anOptionIsSweptAndBadValuesAreNamed)
{
    openPage("test", "Tic-tac-toe");
    showTab(1);
    pick("testSeat1", "Random");
    pick("testSeat2", "Random");
    type("testGames", "200");
    press("compare");
    waitForText("compareProblem", "Choose the version");
    chooseEntry("compareWith", "Values of “Size”");
    type("sweepValues", "3, many");
    press("compare");
    waitForText("compareProblem", "many");
    type("sweepValues", "3, 4");
    press("compare");
    EXPECT_EQ(the<Chart>("comparisonChart").chartData().labels.size(), 2);
}

TEST_F(LabTest, theSolverValuesEveryMove)
{
    openPage("test", "Tic-tac-toe");
    showTab(2);
    press("solve");
    waitForText("verdict", "draw");
    chooseEntry("legalMoves", "b2");
    chooseEntry("legalMoves", "b1");
    press("solve");
    waitForText("verdict", "Crosses wins, on move 5");
    waitUntil("the moves", [&] { return the<QTableWidget>("solvedMoves").rowCount() == 7; });
    EXPECT_EQ(cell("solvedMoves", 6, 0), "b3");
    EXPECT_EQ(cell("solvedMoves", 6, 1), "Draw");

    chooseEntry("labGame", "Royal Game of Ur");
    EXPECT_NE(textOf("solveProblem"), "");
}

TEST_F(LabTest, theTreeIsSteppedThroughAndPruningSkipsPartOfIt)
{
    openPage("opponents", "Connect Four");
    showTab(2);
    const auto& tree = the<TreeCanvas>("tree");
    const auto count = [&](bool TreeCanvas::Known::* flag) { return std::ranges::count(tree.known(), true, flag); };
    waitForText("treeCounts", "40 without");
    EXPECT_GT(count(&TreeCanvas::Known::pruned), 0);
    EXPECT_EQ(count(&TreeCanvas::Known::pruned) + count(&TreeCanvas::Known::entered), 40);
    const std::optional<ai::Score> value = tree.known()[0].value;

    press("treeNext");
    EXPECT_EQ(count(&TreeCanvas::Known::entered), 1);
    press("treeNext");
    EXPECT_EQ(count(&TreeCanvas::Known::entered), 2);
    press("treePruning");
    waitUntil("the whole tree", [&] { return count(&TreeCanvas::Known::entered) == 40; });
    EXPECT_EQ(tree.known()[0].value, value);
}

TEST_F(LabTest, theTreeWindowFollowsTheMatchAndAHintShowsTheWinningMove)
{
    launch();
    test::must(window->host().start({test::must(rules::openGame("tic-tac-toe")), {}, {"", ""}}));
    press("showTree");
    waitForText("treeCounts", "40 without");
    for (const char* move : {"a1", "a2", "b1", "b2"})
        test::must(session().play(move));
    waitForText("treeSentence", "c1");

    press("askHint");
    waitForText("moveHint", "Try c1. It wins.");
    EXPECT_EQ(shown("c1").highlight, device::Highlight::Hint);
    test::must(session().play("c3"));
    waitUntil("the hint to go", [&] { return textOf("moveHint").empty(); });
}

TEST_F(LabTest, theTreeWindowComesBackFromFullScreenAtItsOldSize)
{
    launch();
    test::must(window->host().start({test::must(rules::openGame("tic-tac-toe")), {}, {"", ""}}));
    press("showTree");
    QWidget* tree = the("treeFollows").window();
    const QSize before = tree->size();
    QTest::keyClick(tree, Qt::Key_F11);
    EXPECT_TRUE(tree->isFullScreen());
    QTest::keyClick(tree, Qt::Key_Escape);
    waitUntil("the old size", [&] { return !tree->isFullScreen() && tree->size() == before; });
}

} // namespace
} // namespace tafla::gui::lab
