// Setting up positions, playing on from them, and saving them.
#include "design/CanvasTest.h"
#include "support/Results.h"

#include <QSpinBox>

namespace tafla::gui::design {
namespace {

using testing::HasSubstr;

class TestModeTest : public CanvasTest {
protected:
    void SetUp() override
    {
        openText(R"(format = 1
name = "Steps"
seats = ["White", "Black"]
board = { size = 4 }
counters.coins = 1
pieces.stone.start = ["a1", "d4"]
moves = [{ move = "stone", go = "forward", why = "A stone goes straight on." }]
)");
        showTab("Test");
    }
};

TEST_F(TestModeTest, anyPositionIsSetUpAndPlayedOnFrom)
{
    press("testMode:1");
    clickSites("a1 c3");
    press("setUp:2.stone");
    clickSites("a4 b2");
    clickSites("d4", Qt::RightButton);
    pick("sideToMove", "Black");
    EXPECT_EQ(piecesShown(), "a4=2 c3=1 b2=2");

    press("testMode:0");
    clickSites("b2 b1");
    EXPECT_EQ(piecesShown(), "a4=2 c3=1 b1=2");
    EXPECT_EQ(textOf("testStatus"), "White to move");
    press("testTakeBack");
    EXPECT_EQ(piecesShown(), "a4=2 c3=1 b2=2");
    press("testRestart");
    EXPECT_EQ(piecesShown(), "d4=2 a1=1");
    EXPECT_FALSE(document().isModified());
}

TEST_F(TestModeTest, hoveringOverAnIllegalTargetSaysWhy)
{
    clickSites("a1");
    hoverOver("b2");
    EXPECT_EQ(textOf("whyNot"), "A stone goes straight on.");
    hoverOver("a2");
    EXPECT_EQ(textOf("whyNot"), "");
}

TEST_F(TestModeTest, aMoveWithNoSentenceOfItsOwnIsReadBack)
{
    ASSERT_TRUE(document().edit("", [](editor::Patch& patch) { patch.remove(editor::Path("moves") / 0 / "why"); }));
    clickSites("a1");
    hoverOver("b2");
    EXPECT_EQ(textOf("whyNot"), "That piece cannot go to b2. Move your stone one step forward to an empty square.");
}

TEST_F(TestModeTest, aRuleChangedInMidGameKeepsThePosition)
{
    clickSites("a1 a2");
    showTab("Pieces");
    press("piecePage:1");
    clickDirection(1, 0);
    showTab("Test");
    clickSites("d4 c4");
    EXPECT_EQ(piecesShown(), "c4=2 a2=1");

    showTab("Board");
    type("length:rows", "3");
    showTab("Test");
    EXPECT_EQ(piecesShown(), "a2=1");
    EXPECT_THAT(textOf("testCaveat"), HasSubstr("c4"));
}

TEST_F(TestModeTest, aPositionIsSavedByNameOrAsTheStart)
{
    clickSites("a1 a2");
    type("counter.coins.2", "7");
    type("positionName", "Black to play");
    press("testRestart");
    EXPECT_EQ(the<QSpinBox>("counter.coins.2").value(), 1);
    const std::string saved = test::must(rules::Cursor::open(game(), "Black to play")).positionText();
    EXPECT_EQ(saved, "turn=2 played=1 quiet=1 1.stone@a2 2.stone@d4 counter.coins=1,7");

    press("openPosition");
    press("saveAsStart");
    EXPECT_EQ(rules::Cursor(game()).positionText(), "turn=2 1.stone@a2 2.stone@d4");
    EXPECT_EQ(written("counters.coins.start"), "1|7");
    EXPECT_EQ(textOf("testStatus"), "Black to move");
}

TEST_F(TestModeTest, theComputerAnswersAndIsTakenBackWithThePerson)
{
    pick("computerSeats", "against White");
    clickSites("a1 a2");
    waitUntil("the answer", [&] { return piecesShown() == "d3=2 a2=1"; });
    press("testTakeBack");
    EXPECT_EQ(piecesShown(), "d4=2 a1=1");
}

} // namespace
} // namespace tafla::gui::design
