// The Play page's questions, its confirm button and real dice, on the virtual table.
#include "gui/WindowTest.h"
#include "support/Results.h"
#include "table/Hands.h"

#include <QPushButton>
#include <QTest>

namespace tafla::gui {
namespace {

class QuestionTest : public WindowTest {
protected:
    void sitDownTo(const QString& game)
    {
        launch();
        press("libraryButton");
        pick("games", game);
        pick("where", "virtual");
        pick("seat2", "person");
        press("start");
        waitUntil("the camera", [&] { return session().isInStep(); });
    }

    /// With the pieces alone. All but the last of the moves are rolls.
    void makeOnTable(std::string_view moves)
    {
        rules::Cursor cursor = session().match()->cursor();
        test::must(cursor.playAll(moves.substr(0, moves.rfind(' ') + 1)));
        const rules::Move move = test::must(cursor.parse(moves.substr(moves.rfind(' ') + 1)));
        session().hands()->carryOut(cursor.steps(move).transfers);
    }

    void answer(const QString& text)
    {
        QPushButton* found = nullptr;
        waitUntil("the answer " + text.toStdString(), [&] {
            for (QPushButton* button : window->findChildren<QPushButton*>("answer"))
                found = button->isVisible() && button->text().contains(text) ? button : found;
            return found != nullptr;
        });
        ASSERT_TRUE(found);
        QTest::mouseClick(found, Qt::LeftButton);
    }
};

TEST_F(QuestionTest, aMoveCountsOnlyOnceItIsConfirmed)
{
    sitDownTo("Connect Four");
    EXPECT_FALSE(isVisible("realDice"));
    press("confirming");
    click("d6");
    waitForText("answer", "Confirm 4");
    EXPECT_EQ(moves(), "");
    answer("Confirm 4");
    waitForMoves("4");
    waitUntil("the question to go", [&] { return !isVisible("question"); });

    click("c6");
    waitForText("answer", "Confirm 3");
    press("confirming");
    waitForMoves("4 3");
}

TEST_F(QuestionTest, aPieceThatIsLiftedAgainOffersToTakeTheMoveBack)
{
    sitDownTo("Connect Four");
    click("d6");
    waitForMoves("4");
    click("d1", Qt::RightButton);
    answer("Take it back");
    waitForMoves("");
}

TEST_F(QuestionTest, aMoveThatMayBeEarlyIsAskedAbout)
{
    sitDownTo("Chess");
    makeOnTable("e2e3");
    waitForMoves("e2e3");
    const board::Board& board = session().match()->game().board();
    const board::Piece pawn = session().hands()->piles()[board.find("e3").index()].top();
    session().hands()->carryOut({{pawn, board.find("e3"), board.find("e4")}});
    answer("e2e4");
    waitForMoves("e2e4");
}

TEST_F(QuestionTest, aRealRollIsPressedOrInferredFromTheMove)
{
    sitDownTo("Game of Ur");
    press("realDice");
    press("newGame");
    waitForText("questionText", "Roll and move");
    answer("0+0+0+0");
    waitUntil("the lost roll", [&] { return moves().starts_with("roll:0+0+0+0 pass"); });

    rules::Cursor rolled = session().match()->cursor();
    test::must(rolled.playAll("roll:1+1+1+0"));
    const std::string played = "roll:1+1+1+0 " + rolled.text(rolled.moves().front());
    makeOnTable(played);
    waitForMoves("roll:0+0+0+0 pass " + played);
}

} // namespace
} // namespace tafla::gui
