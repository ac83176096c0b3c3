#include "gui/WindowTest.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>

namespace tafla::gui {
namespace {

class PrintTest : public WindowTest {
protected:
    void waitForPreview()
    {
        waitUntil("a preview", [this] { return !the<QLabel>("preview").pixmap().isNull(); });
    }

    QByteArray saveAs(const QString& name)
    {
        press("savePrint");
        chooseFile(folder.filePath(name));
        waitForText("printDone", name.toStdString());
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
};

TEST_F(PrintTest, aTeacherSavesKitsFromTheLibrary)
{
    launch({"tic-tac-toe"});
    waitUntil("the game", [this] { return isVisible("games") && the<QListWidget>("games").currentItem(); });
    pick("games", "Tic");
    press("printGame");
    waitForPreview();
    pick("scale", "Fitted");
    waitForText("printSummary", "fills one sheet");
    the<QSpinBox>("copies").setValue(4);
    waitForText("pageNumber", "Page 1 of 12");
    press("nextPage");
    waitForText("pageNumber", "Page 2 of 12");
    EXPECT_TRUE(saveAs("class.pdf").contains("/Count 12"));
}

TEST_F(PrintTest, aWorksheetTakesTypedMovesAndRefusesWrongOnes)
{
    launch();
    press("printMatch");
    press("worksheetChoice");
    QTest::keyClicks(&the<QLineEdit>("newExercise"), "4 4 9\r");
    waitForText("exerciseProblem", "\"9\" cannot be played");
    the<QLineEdit>("newExercise").setText("4 4 5");
    press("addExercise");
    EXPECT_EQ(the<QListWidget>("exercises").count(), 2);
    EXPECT_TRUE(saveAs("sheet.pdf").startsWith("%PDF"));

    press("diagramChoice");
    EXPECT_TRUE(saveAs("board.svg").contains("<svg"));
    press("savePrint");
    chooseFile(folder.filePath("board.gif"));
    waitForText("printProblem", "board.gif");
}

TEST_F(PrintTest, howToPlayFollowsTheMatch)
{
    const auto says = [this](const QString& words) {
        return std::ranges::any_of(the("howToPlay").findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    };
    launch();
    press("showHowToPlay");
    waitUntil("the rules of Connect Four", [&] { return says("21 × disc"); });
    EXPECT_FALSE(the("howToPlay").findChild<QLabel*>("diagram")->pixmap().isNull());

    press("libraryButton");
    pick("games", "Nim");
    press("start");
    waitUntil("the rules of Nim", [&] { return says("12 × stick") && !says("21 × disc"); });
    press("showHowToPlay");
    EXPECT_FALSE(isVisible("howToPlay"));
}

} // namespace
} // namespace tafla::gui
