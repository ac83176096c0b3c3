// Every kind of move, made on the screen by mouse and keyboard.
#include "gui/BoardView.h"
#include "gui/WindowTest.h"
#include "rules/Load.h"
#include "rules/Scripted.h"
#include "support/Results.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTest>
#include <QWheelEvent>

namespace tafla::gui {
namespace {

using board::Click;
using board::Site;
using device::Highlight;
using testing::HasSubstr;
using namespace std::chrono_literals;

class ScreenPlayTest : public WindowTest {
protected:
    ScreenPlayTest() { launch({}, {}, device::Catalogue(QStringList())); }
    ~ScreenPlayTest() override { window.reset(); } // It borrows the time.

    /// With a person in every seat.
    void sitDown(const std::string& game, const std::string& position = {}, const std::string& opening = {})
    {
        const rules::GamePtr rules = test::must(rules::openGame(game));
        test::must(window->host().start({rules, {}, std::vector<std::string>(rules->seatCount())}));
        test::must(session().start({.position = position, .moves = opening, .seed = 1}));
        // Each pass lays out one more level of widgets, and the board must not move once a site has been aimed at.
        for (int level = 0; level < 6; ++level)
            QCoreApplication::processEvents();
    }

    const rules::Cursor& cursor() const { return session().match()->cursor(); }
    QPoint pointOf(std::string_view site) { return boardView().centreOf(cursor().game().board().find(site)); }
    void type(Qt::Key key) { QTest::keyClick(&boardView(), key); }

    static void moveMouse(QWidget& widget, QPoint to, Qt::MouseButtons buttons = {})
    {
        QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, buttons, {});
        QCoreApplication::sendEvent(&widget, &move);
    }

    static void drag(QWidget& widget, QPoint from, QPoint to)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        moveMouse(widget, to, Qt::LeftButton);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    }

    std::string ghost()
    {
        std::string names;
        for (const Site site : boardView().overlay().ghostSites)
            names += (names.empty() ? "" : " ") + cursor().game().board()[site].name;
        return names;
    }

    void pressNamed(const QString& kind, const QString& name)
    {
        the(kind);
        for (QWidget* button : window->findChildren<QWidget*>(kind)) {
            if (button->isVisible() && button->accessibleName() == name) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        FAIL() << "No button " << name.toStdString();
    }

    /// Turns the piece every way, and points at each of its sites, until the ghost lies there.
    void lay(const Click& placement)
    {
        press("piece:" + QString::fromStdString(cursor().game().appearance().pieces[placement.piece.kind].name));
        for (int turn = 0; turn < 12; ++turn) {
            for (const Site site : placement.sites) {
                moveMouse(boardView(), boardView().centreOf(site));
                if (boardView().overlay().ghostSites == placement.sites) {
                    QTest::mouseClick(&boardView(), Qt::LeftButton, {}, boardView().centreOf(site));
                    return;
                }
            }
            press(turn == 5 ? "flip" : "rotate");
        }
        FAIL() << "The piece cannot be turned to lie there";
    }

    void follow(const Click& step)
    {
        const rules::Game& game = cursor().game();
        switch (step.kind) {
        case Click::Kind::Site: click(game.board()[step.sites.front()].name); break;
        case Click::Kind::Shape: lay(step); break;
        case Click::Kind::Piece: pressNamed("choice", game.appearance().pieces[step.piece.kind].name.c_str()); break;
        case Click::Kind::Count: pressNamed("choice", QString::number(step.count)); break;
        case Click::Kind::Button: pressNamed("choice", step.label.text().c_str()); break;
        }
    }

    base::ManualClock time;
};

class EveryGameTest : public ScreenPlayTest, public testing::WithParamInterface<std::string> {};

TEST_P(EveryGameTest, canBePlayedByMouse)
{
    sitDown(GetParam());
    base::Random random(5);
    for (int turn = 0; turn < 8 && !session().match()->over(); ++turn) {
        waitUntil("the dice", [&] { return !session().match()->rollIsDue(); });
        const rules::Move move = cursor().randomMove(random);
        const std::string text = cursor().text(move);
        const board::Steps steps = cursor().steps(move);
        const int ply = cursor().ply();
        const bool scripted = rules::scripted(cursor().game()) != nullptr;
        // A forced pass needs no click.
        if (cursor().moves().size() == 1 && steps.transfers.empty() && !scripted)
            waitUntil("the pass", [&] { return cursor().ply() > ply; });
        if (isVisible("reveal"))
            press("reveal");
        if (scripted && !isVisible("step"))
            press("action:" + QString::fromStdString(text).section('/', 0, 0).section(':', -1));
        for (std::size_t step = scripted ? 1 : 0; step < steps.clicks.size() && cursor().ply() == ply; ++step)
            follow(steps.clicks[step]);
        if (cursor().ply() == ply)
            press("stopHere");
        ASSERT_GT(cursor().ply(), ply) << text;
        ASSERT_EQ(session().match()->moves()[ply].text, text);
    }
    EXPECT_LE(window->minimumSizeHint().height(), 640);
}

INSTANTIATE_TEST_SUITE_P(Bundled, EveryGameTest, testing::ValuesIn(rules::bundledGames()), [](const auto& row) {
    std::string name = row.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST_F(ScreenPlayTest, aPieceIsDraggedAndAWrongDropIsRefused)
{
    sitDown("chess");
    drag(boardView(), pointOf("g1"), pointOf("e2"));
    waitForText("complaint", "e2");
    EXPECT_EQ(shown("g1").highlight, Highlight::Selected);
    EXPECT_EQ(shown("f3").highlight, Highlight::Target);
    drag(boardView(), pointOf("g1"), pointOf("f3"));
    EXPECT_EQ(moves(), "g1f3");
    EXPECT_EQ(shown("f3").highlight, Highlight::LastMove);
}

TEST_F(ScreenPlayTest, aPromotionIsChosenWhileThePawnWaitsOnItsSquare)
{
    sitDown("chess", "7k/P7/8/8/8/8/8/K7 w");
    drag(boardView(), pointOf("a7"), pointOf("a8"));
    EXPECT_TRUE(shown("a7").pile.empty());
    EXPECT_FALSE(shown("a8").pile.empty());
    pressNamed("choice", "rook");
    EXPECT_EQ(moves(), "a7a8r");
}

TEST_F(ScreenPlayTest, twoCaptureRoutesToOneSquareAreOffered)
{
    const std::string fork = "W:W31:B26,27,18,19";
    sitDown("checkers", fork);
    drag(boardView(), pointOf("31"), pointOf("15"));
    pressNamed("route", "31x24x15");
    EXPECT_EQ(moves(), "31x24x15");

    sitDown("checkers", fork);
    click("31");
    click("22");
    EXPECT_TRUE(shown("26").pile.empty());
    EXPECT_FALSE(shown("22").pile.empty());
    click("15");
    EXPECT_EQ(moves(), "31x22x15");
}

TEST_F(ScreenPlayTest, aHalfMadeMoveShowsAndCanBeGivenUp)
{
    sitDown("amazons");
    click("d1");
    click("d5");
    EXPECT_TRUE(shown("d1").pile.empty());
    EXPECT_FALSE(shown("d5").pile.empty());
    EXPECT_EQ(shown("d1").highlight, Highlight::Target);
    type(Qt::Key_Escape);
    EXPECT_TRUE(shown("d5").pile.empty());
    EXPECT_EQ(moves(), "");
}

TEST_F(ScreenPlayTest, aPolyformIsRotatedAndFlippedAndAnIllegalDropGivesTheRule)
{
    sitDown("blokus-duo");
    press("piece:l4");
    moveMouse(boardView(), pointOf("e10"));
    EXPECT_EQ(ghost(), "d10 e10 f10 d9");
    EXPECT_EQ(shown("e10").highlight, Highlight::Target);
    click("e10", Qt::RightButton);
    EXPECT_EQ(ghost(), "d10 e10 f10 f9");
    QWheelEvent wheel(pointOf("e10"), {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&boardView(), &wheel);
    EXPECT_EQ(ghost(), "e11 e10 d9 e9");

    click("k3");
    EXPECT_EQ(textOf("complaint"), "Your first piece must cover your starting cell.");
    click("e10");
    EXPECT_EQ(moves(), "d9,e9,e10,e11");
    waitForText("score1", "4");
    waitForText("details1", "20");
}

TEST_F(ScreenPlayTest, aPolyformIsDraggedFromTheTray)
{
    sitDown("blokus-duo");
    QWidget& piece = the("piece:one");
    drag(piece, piece.rect().center(), piece.mapFromGlobal(boardView().mapToGlobal(pointOf("e10"))));
    EXPECT_EQ(moves(), "e10");
}

TEST_F(ScreenPlayTest, aClickBetweenCellsBuildsAFence)
{
    sitDown("quoridor");
    QTest::mouseClick(&boardView(), Qt::LeftButton, {}, pointOf("e3:s") + QPoint(6, 0));
    EXPECT_EQ(moves(), "e3:s,f3:s,e3:se");
    QTest::mouseClick(&boardView(), Qt::LeftButton, {}, pointOf("e3:s") + QPoint(6, 0));
    waitForText("complaint", "Fences may not overlap");
}

TEST_F(ScreenPlayTest, theKeyboardLaysAPolyformAndChoosesACount)
{
    sitDown("blokus-duo");
    moveMouse(boardView(), pointOf("d10"));
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_N, Qt::Key_N, Qt::Key_N})
        type(key);
    EXPECT_EQ(ghost(), "d10 e10 f10");
    type(Qt::Key_R);
    type(Qt::Key_Return);
    EXPECT_EQ(moves(), "e9,e10,e11");

    sitDown("nim");
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_4})
        type(key);
    EXPECT_EQ(moves(), "-3*4");
}

TEST_F(ScreenPlayTest, aRollStaysInSightAfterTheTurnHasPassed)
{
    sitDown("ur", {}, "roll:0");
    waitUntil("the pass and the next roll", [&] { return cursor().ply() >= 3; });
    EXPECT_THAT(moves(), HasSubstr(" pass roll:"));
    EXPECT_EQ(the("dice1").accessibleName(), "Dice: 0 0 0 0");
    EXPECT_TRUE(the("dice2").isVisible());
}

TEST_F(ScreenPlayTest, thePersonsSideIsNearUntilTheBoardIsTurned)
{
    for (const auto& [game, near, far] : {std::tuple{"chess", "e8", "e1"}, {"kalah", "n1", "s1"}}) {
        test::must(window->host().start({test::must(rules::openGame(game)), {}, {"easy", ""}}));
        EXPECT_GT(pointOf(near).y(), pointOf(far).y()) << game;
        press("turnBoard");
        EXPECT_LT(pointOf(near).y(), pointOf(far).y()) << game;
    }
}

TEST_F(ScreenPlayTest, aClockRunsOutAndATakeBackRestoresIt)
{
    launch();
    session().setTimeSource(time);
    press("libraryButton");
    pick("games", "Reversi");
    EXPECT_EQ(the<QComboBox>("where").currentText(), "On the screen");
    pick("seat2", "person");
    press("timed");
    the<QSpinBox>("clockMinutes").setValue(1);
    the<QSpinBox>("clockIncrement").setValue(2);
    press("start");
    click("f5");
    time.advance(20s);
    waitForText("clock2", "0:40");
    click("d6");
    waitForText("clock2", "0:42");
    time.advance(62s);
    waitForText("turn", "Winner: White");
    EXPECT_EQ(textOf("prompt"), "Black has run out of time.");
    click("c5");
    EXPECT_EQ(moves(), "f5 d6");

    press("takeBack");
    waitForText("turn", "White to move");
    EXPECT_EQ(textOf("clock1"), "1:02");
    EXPECT_EQ(textOf("clock2"), "1:00");
}

} // namespace
} // namespace tafla::gui
