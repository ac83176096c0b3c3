// Giving pieces their looks, starts and moves by clicking.
#include "design/CanvasTest.h"
#include "gui/design/canvas/BoardCanvas.h"
#include "rules/Perft.h"
#include "support/Results.h"

#include <QUndoStack>

namespace tafla::gui::design {
namespace {

using PiecesTest = CanvasTest;

TEST_F(PiecesTest, breakthroughIsClickedTogetherWithALivePreview)
{
    startFrom("Blank board");
    showTab("Pieces");
    type("pieceName", "pawn");
    stroke("piecesCanvas", {at("a1"), at("h1"), at("h2"), at("a2")});
    press("isPlaced");
    press("piecePage:1");
    press("addMove");
    clickDirection(-1, -1);
    clickDirection(1, -1);
    press("addCapture");
    for (const int right : {-1, 1, 0})
        clickDirection(right, -1);
    stroke("piecesCanvas", {at("b4")});

    EXPECT_EQ(the("piecesCanvas").accessibleDescription().toStdString(), "From b4. Moves: a5 b5 c5. Captures: a5 c5.");
    EXPECT_EQ(written("pieces.pawn.start"), "rank(1, 2)");
    EXPECT_EQ(written("moves.1.go"), "forward_diagonal");
    EXPECT_EQ(rules::perft(rules::Cursor(game()), 5, 1),
              rules::perft(rules::Cursor(test::must(rules::openGame("breakthrough"))), 5, 1));
}

TEST_F(PiecesTest, aPolyformIsDrawnAndLaidFromItsSupply)
{
    startFrom("Blank board");
    showTab("Pieces");
    press("addPiece");
    for (const char* box : {"isPlaced", "hasSupply", "hasForm"})
        press(box);
    type("supply", "2");
    stroke("formSheet", {{75, 75}, {75, 105}});
    EXPECT_EQ(written("pieces.square.form"), "XX/.X/.X");
    document().history().undo();
    stroke("formSheet", {{45, 75}});
    EXPECT_EQ(written("pieces.square.form") + " " + written("pieces.square.supply"), "XX/X. 2");

    showTab("Test");
    press("testChoice:square");
    clickSites("d4");
    EXPECT_EQ(std::ranges::count(piecesShown(), '='), 3);

    showTab("Pieces");
    press("removePiece");
    EXPECT_EQ(game()->appearance().pieces.size(), 1U);
}

TEST_F(PiecesTest, aRulesCellsAndDirectionsArePickedInItsForm)
{
    startFrom("Breakthrough");
    showTab("Rules");
    clickDirection(1, -2);
    EXPECT_EQ(written("moves.0.go"), "forward or path(forward, forward, rightward)");
    EXPECT_THAT(the("movePreview").accessibleDescription().toStdString(), testing::HasSubstr("Moves: e7 d6."));
    press("moves.0.to.0.rule:pick");
    stroke("sitePicker", {at("a3"), at("h4")}, Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_EQ(written("moves.0.to.0.rule"), "empty and rank(3, 4)");
}

TEST_F(PiecesTest, everyBundledGameShowsOnEveryPageUnchanged)
{
    for (const std::string& id : rules::bundledGames()) {
        openText(test::must(rules::findGame(id)).text, QString::fromStdString(id) + ".tafla");
        for (const auto& [tab, button] :
             {std::pair{"Board", "tool:track"}, {"Pieces", "piecePage:1"}, {"Test", "testMode:1"}}) {
            showTab(tab);
            // A game with a script is tried on the Play page.
            if (!document().file()["script"] || std::string_view(tab) != "Test")
                press(button);
        }
        EXPECT_EQ(document().history().count(), 0) << id;
    }
}

} // namespace
} // namespace tafla::gui::design
