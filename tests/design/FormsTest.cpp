// Making and changing rules in the forms.
#include "design/DesignTest.h"
#include "gui/design/FieldWords.h"
#include "gui/design/Phrasebook.h"
#include "gui/design/Starters.h"
#include "gui/design/Templates.h"
#include "gui/design/Workbench.h"
#include "rules/Perft.h"
#include "support/Results.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>
#include <QUndoStack>

namespace tafla::gui::design {
namespace {

using editor::Path;
using rules::Value;
using testing::HasSubstr;
using testing::Not;

void collectLeaves(const Value& value, const Path& path, std::vector<Path>& leaves)
{
    if (value.type != Value::Type::List && value.type != Value::Type::Table)
        leaves.push_back(path);
    for (std::size_t i = 0; i < value.items.size(); ++i)
        collectLeaves(value.items[i], value.type == Value::Type::List ? path / i : path / value.items[i].key, leaves);
}

std::string allFindings(const std::vector<rules::Problem>& problems)
{
    std::string text;
    for (const rules::Problem& problem : problems)
        text += problem.message.text() + '\n';
    return text;
}

class FormsTest : public DesignTest {
protected:
    std::string valueOf(const Path& path) const { return document().at(path).text; }
    std::string whenOf(int ending) const { return valueOf(Path("endings") / ending / "when"); }

    void showRules(const QString& game, const QString& sentencePart = {})
    {
        startFrom(game);
        showTab("Rules");
        if (!sentencePart.isEmpty())
            pick("rules", sentencePart);
    }

    bool reveal(const Path& path) { return the<Workbench>("workbench").reveal(path); }
};

TEST_F(FormsTest, breakthroughIsMadeFromABlankBoard)
{
    startFrom("Blank board");
    type("name", "Through");
    showTab("Pieces");
    press("piecePage:2");
    choose("pieces.stone.start.0", "rank");
    choose("pieces.stone.start.0", "Add: up to");

    showTab("Rules");
    press("removeRule");
    choose("addMove", "Step");
    choose("moves.0.go", "forward");
    press("duplicateRule");
    choose("moves.1.go", "diagonally forward");
    choose("moves.1.to.0.rule", "your pieces");
    choose("moves.1.to.0.rule", "not");
    choose("addEnding", "Reach the far side");
    choose("addEnding", "Lose when you cannot move");

    EXPECT_EQ(textOf("designTitle"), "Through");
    const rules::Cursor bundled(test::must(rules::openGame("breakthrough")));
    for (int depth = 1; depth <= 5; ++depth)
        EXPECT_EQ(rules::perft(rules::Cursor(game()), depth, 1), rules::perft(bundled, depth, 1)) << document().text();

    // No game ends within five moves, so the endings are compared in whole games.
    base::Random random(1);
    for (int round = 0; round < 20; ++round) {
        rules::Cursor theirs = bundled;
        rules::Cursor ours(game());
        while (!theirs.outcome().over) {
            ASSERT_EQ(ours.moves().size(), theirs.moves().size());
            const rules::Move move = theirs.randomMove(random);
            ours.play(test::must(ours.parse(theirs.text(move))));
            theirs.play(move);
        }
        EXPECT_TRUE(ours.outcome().over);
        EXPECT_EQ(ours.outcome().winners, theirs.outcome().winners);
    }
}

class BundledFormsTest : public FormsTest, public testing::WithParamInterface<std::string> {};

TEST_P(BundledFormsTest, everyFieldHasAControlAndLookingChangesNothing)
{
    const std::string text = test::must(rules::findGame(GetParam())).text;
    openText(text);
    std::vector<Path> leaves;
    collectLeaves(document().file(), {}, leaves);
    for (const Path& path : leaves) {
        if (path == Path("format"))
            continue;
        ASSERT_TRUE(reveal(path)) << path.text();
        // A sum or comparison begins with its first part.
        const QWidget* control = QApplication::focusWidget();
        ASSERT_TRUE(control && control->isVisible() && control->isEnabled()) << path.text();
        EXPECT_EQ(control->objectName().section('@', 0, 0).toStdString(), path.text());
    }
    EXPECT_EQ(document().history().count(), 0);
}

TEST_P(BundledFormsTest, survivesOpenEditUndoAndSave)
{
    const std::string text = test::must(rules::findGame(GetParam())).text;
    openText(text);
    type("name", "X");
    if (document().file()["script"]) {
        showTab("Script");
        the<QPlainTextEdit>("script.lua").setFocus();
        QTest::keyClicks(&the("script.lua"), "--");
        showTab("Game");
        EXPECT_THAT(document().text(), HasSubstr("'''\n----"));
    } else {
        showTab("Rules");
        press("duplicateRule");
        press("ruleUp");
        choose("addEnding", "Capture everything");
    }
    EXPECT_EQ(game()->description().name, "X");
    EXPECT_NE(saveAs("changed.tafla"), text);
    while (the("undoEdit").isEnabled())
        press("undoEdit");
    press("saveGame");
    EXPECT_EQ(bytesOf(document().path()), text);
}

INSTANTIATE_TEST_SUITE_P(Games, BundledFormsTest, testing::ValuesIn(rules::bundledGames()), [](const auto& game) {
    return QString::fromStdString(game.param).replace('-', '_').toStdString();
});

TEST_F(FormsTest, anExpressionGrowsAndShrinksByItsMenus)
{
    showRules("Blank board");
    choose("addEnding", "Get n in a row");
    type("endings.0.when@1", "5");
    EXPECT_EQ(whenOf(0), "line(mine, 5)");
    EXPECT_THAT(textOf("sentence"), HasSubstr("5"));
    choose("endings.0.when", "Add: going");
    choose("endings.0.when@2", "diagonally");
    choose("endings.0.when", "or");
    choose("endings.0.when@1", "is at least");
    choose("endings.0.when@1.1:menu", "the number of…");
    choose("endings.0.when@1.1.0", "stone");
    EXPECT_EQ(whenOf(0), "line(mine, 5, diagonal) or count(mine) >= count(stone)");
    choose("endings.0.when", "enclose");
    EXPECT_EQ(whenOf(0), "(line(mine, 5, diagonal) or count(mine) >= count(stone)) and none(enemy)");
    choose("endings.0.when", "unwrap");
    choose("endings.0.when@1", "remove");
    choose("endings.0.when@2", "remove");
    EXPECT_EQ(whenOf(0), "line(mine, 5)");
}

TEST_F(FormsTest, aDistanceMayBeARange)
{
    showRules("Breakthrough");
    const Path distance = Path("moves") / 0 / "distance";
    choose("moves.0.distance:menu", "..");
    type("moves.0.distance@1", "2");
    EXPECT_EQ(valueOf(distance), "1..2");
    EXPECT_EQ(rules::Cursor(game()).moves().size(), 30);
    choose("moves.0.distance@1:menu", "any");
    EXPECT_EQ(valueOf(distance), "1..any");
    press("moves.0.distance:clear");
    EXPECT_EQ(document().text(), test::must(rules::findGame("breakthrough")).text);
}

TEST_F(FormsTest, typedWordsAreCompleted)
{
    showRules("Blank board");
    choose("moves.0.to.0.rule", "type");
    auto& line = the<QLineEdit>("moves.0.to.0.rule:typed");
    QTest::keyClicks(&line, " and not ed");
    auto* completions = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
    ASSERT_TRUE(completions);
    QTest::mouseClick(completions->viewport(), Qt::LeftButton, {},
                      completions->visualRect(completions->model()->index(0, 0)).center());
    QTest::keyClicks(&line, "side)");
    EXPECT_EQ(valueOf(Path("moves") / 0 / "to" / 0 / "rule"), "empty and not edge(side)");
    press("moves.0.to.0.rule:menus");
    EXPECT_TRUE(isVisible("moves.0.to.0.rule@1.0.0"));
}

TEST_F(FormsTest, rareFieldsWaitUntilTheyAreAskedFor)
{
    showRules("Breakthrough");
    EXPECT_FALSE(isVisible("moves.0.priority"));
    choose("moves.0:more", "priority");
    type("moves.0.priority", "1");
    EXPECT_EQ(rules::Cursor(game()).moves().size(), 8);
    choose("moves.0:more", "chain");
    pick("moves.0.chain.stop", "Wherever");
    EXPECT_EQ(valueOf(Path("moves") / 0 / "chain" / "stop"), "anywhere");
}

TEST_F(FormsTest, anotherActionDropsTheFieldsThatNoLongerFit)
{
    showRules("Breakthrough");
    QTest::keyClick(&the("moves.0:action"), Qt::Key_Up);
    EXPECT_EQ(valueOf(Path("moves") / 0 / "place" / 0), "pawn");
    EXPECT_FALSE(isVisible("moves.0.go"));
    EXPECT_EQ(rules::Cursor(game()).moves().size(), 32 + 14);
}

TEST_F(FormsTest, typingKeepsTheKeyboardTheCursorAndTheScrollBar)
{
    showRules("Checkers");
    ASSERT_TRUE(reveal(Path("moves") / 2 / "must"));
    auto& must = the<QLineEdit>("moves.2.must");
    QWidget* outer = &must;
    while (!qobject_cast<QScrollArea*>(outer))
        outer = outer->parentWidget();
    const QScrollBar* bar = static_cast<QScrollArea*>(outer)->verticalScrollBar();
    waitUntil("the form to scroll", [&] { return bar->value() > 0; });
    const int scrolled = bar->value();
    must.setCursorPosition(4);
    QTest::keyClicks(&must, "really ");
    QCoreApplication::processEvents();
    EXPECT_EQ(valueOf(Path("moves") / 2 / "must"), "You really must capture.");
    EXPECT_EQ(QApplication::focusWidget(), &must);
    EXPECT_EQ(bar->value(), scrolled);

    // The whole word is one step of the game's history, not of the field's own.
    QTest::keyClick(&must, Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(must.text(), "You must capture.");
    EXPECT_TRUE(document().history().canRedo());
    EXPECT_EQ(QApplication::focusWidget(), &must);
}

TEST_F(FormsTest, seatsTeamsAndOptionsAreSetOnTheGameTab)
{
    startFrom("Blank board");
    press("seats:add");
    press("seats:add");
    type("seats.0.team", "A");
    type("seats.2.team", "A");
    type("seats.3.colour", "#123456");
    EXPECT_EQ(game()->seatCount(), 4);
    EXPECT_EQ(game()->traits().teams[0], game()->traits().teams[2]);
    EXPECT_EQ(game()->appearance().seats[3].colour.text(), "#123456");
    choose("seats.1:more", "remove");
    EXPECT_EQ(valueOf(Path("seats") / 1 / "name"), "Red");

    press("options:add");
    type("options.amount.default", "4");
    type("options.amount:name", "row length");
    showTab("Rules");
    choose("addEnding", "Get n in a row");
    choose("endings.0.when@1:menu", "row_length");
    showTab("Game");
    type("options.row_length:name", "needed");
    EXPECT_EQ(whenOf(0), "line(mine, needed)");
    type("options.needed:name", "stone");
    EXPECT_NE(textOf("options.needed:refusal"), "");
}

TEST_F(FormsTest, aProblemShowsBesideItsFieldAndLeadsThere)
{
    showRules("Breakthrough");
    typeExpression("moves.0.go", "forwrd");
    EXPECT_THAT(textOf("moves.0.go:problem"), HasSubstr("forward"));
    EXPECT_EQ(textOf("problemCount"), "One error");
    choose("addEnding", "Capture everything");
    showTab("Game");
    pick("problems", "forwrd");
    EXPECT_EQ(QApplication::focusWidget(), &the("moves.0.go"));
    choose("moves.0.go", "forward");
    EXPECT_FALSE(isVisible("moves.0.go:problem"));
    EXPECT_THAT(textOf("problemCount"), Not(HasSubstr("error")));
}

TEST_F(FormsTest, havingNoMoveOrNoEndingLeadsToTheButtonThatAddsOne)
{
    startFrom("Blank board");
    pick("problems", "no ending");
    EXPECT_EQ(QApplication::focusWidget(), &the("addEnding"));
    press("removeRule");
    EXPECT_EQ(QApplication::focusWidget(), &the("rules"));
    showTab("Game");
    pick("problems", "moves");
    EXPECT_EQ(QApplication::focusWidget(), &the("addMove"));
}

TEST_F(FormsTest, tabFollowsTheFormAsItStands)
{
    showRules("Blank board");
    choose("moves.0:more", "priority");
    choose("moves.0:more", "owner");
    QStringList visited;
    for (int step = 0; step < 30; ++step) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        visited << QApplication::focusWidget()->objectName();
    }
    EXPECT_TRUE(visited.contains("moves.0.priority"));
    EXPECT_LT(visited.indexOf("moves.0.priority"), visited.indexOf("moves.0.why"));
}

TEST(Templates, haveNoProblemsAndEnd)
{
    for (const Template& one : templates()) {
        SCOPED_TRACE(one.title.text());
        const rules::GameSource source{"template", "template", one.text};
        if (one.text != templates().front().text) {
            EXPECT_EQ(allFindings(rules::checkGame(source)), "");
        }
        const rules::GamePtr game = test::must(rules::loadGame(source));
        base::Random random(1);
        for (int round = 0; round < 20; ++round) {
            rules::Cursor cursor(game);
            while (!cursor.outcome().over && cursor.ply() < 1000)
                cursor.play(cursor.randomMove(random));
            EXPECT_TRUE(cursor.outcome().over);
        }
    }
}

TEST_F(FormsTest, whatAPlaytestAdvisesIsInTheMenusAndIsComparedWithTheGameBefore)
{
    startFrom("Blank board");
    showTab("Rules");
    choose("addEnding", "Get n in a row");
    press("playtestGame");
    EXPECT_TRUE(the("playtest").isVisible());

    press("designButton");
    choose("addMove", "Take over the first piece (swap rule)");
    choose("addOther", "Keep the first move to the rim");
    rules::Cursor played(game());
    EXPECT_EQ(played.moves().size(), 28U);
    played.play(test::must(played.parse("a1")));
    EXPECT_EQ(played.moves().size(), 63U + 1);

    press("playtestGame");
    the<QTabWidget>("labTabs").setCurrentIndex(1);
    pick("testSeat1", "Random");
    pick("testSeat2", "Random");
    type("testGames", "20");
    press("compare");
    const auto& figures = the<QTableWidget>("comparison");
    EXPECT_EQ(figures.horizontalHeaderItem(1)->text(), "Before the change");
    EXPECT_EQ(figures.horizontalHeaderItem(2)->text(), "After the change");
}

TEST(Starters, giveNoErrorInAnyTemplate)
{
    for (const Template& one : templates()) {
        const rules::GamePtr game = test::must(rules::loadGame({"template", "template", one.text}));
        const auto check = [&](const Path& path, const rules::Field& field) {
            for (const Starter& starter : startersFor(field)) {
                editor::Patch patch(one.text);
                addStarter(patch, path, field, starter, game.get());
                const Result<rules::GamePtr> made = rules::loadGame({"t", "t", test::must(patch.text())});
                EXPECT_EQ(made ? "" : made.error().text(), "")
                    << one.title.text() << ", " << path.text() << ", " << starter.title.text();
            }
        };
        for (const char* name : {"moves", "endings", "triggers", "laws", "score", "counters", "marks", "decks",
                                 "regions", "directions", "define", "options", "paint", "walls", "notation"})
            check(Path(name), *fieldNamed("game", name));
        check(Path("moves") / 0 / "do", *fieldNamed("move", "do"));
    }
}

TEST(Phrasebook, everyEntryOfTheMenusGivesAnExpressionOfItsSort)
{
    const editor::Patch patch(templates().front().text);
    const Phrasebook book(patch.file());
    for (const auto& [sort, old] : {std::pair{Sort::Sites, "rank(1)"},
                                    {Sort::Number, "count(mine) + 1"},
                                    {Sort::Test, "any(mine)"},
                                    {Sort::Directions, "up or down"}}) {
        for (const Term* term : book.offered({sort})) {
            const std::string text = Phrasebook::write(book.replacing(Phrasebook::read(old, {sort}), *term));
            const std::optional<Syntax> tree = Phrasebook::read(text, {sort});
            ASSERT_TRUE(tree) << text;
            EXPECT_EQ(book.termOf(*tree, {sort}), term) << text;
            EXPECT_EQ(rules::sortOf(*tree, patch.file()), sort) << text;
        }
    }
}

} // namespace
} // namespace tafla::gui::design
