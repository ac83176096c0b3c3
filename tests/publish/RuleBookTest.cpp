#include "publish/Books.h"

#include <gmock/gmock.h>

namespace tafla::publish {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const Section& sectionOf(const RuleBook& book, std::string_view title)
{
    const auto found = std::ranges::find(book.sections, title, [](const Section& each) { return each.title.text(); });
    if (found == book.sections.end())
        throw std::runtime_error("no section " + std::string(title));
    return *found;
}

std::vector<Figure> figuresOf(const Section& section)
{
    std::vector<Figure> figures;
    for (const Passage& passage : section.passages)
        figures.insert(figures.end(), passage.figures.begin(), passage.figures.end());
    return figures;
}

std::vector<std::string> boxOf(const RuleBook& book)
{
    std::vector<std::string> items;
    for (const Passage& passage : sectionOf(book, "In the box").passages) {
        for (const Item& item : passage.items)
            items.push_back(item.text.text());
    }
    return items;
}

std::string wordsOf(const RuleBook& book)
{
    std::string text;
    for (const Section& section : book.sections) {
        for (const Passage& passage : section.passages)
            text += passage.lead.text() + ' ' + paragraphText(passage.sentences) + '\n';
    }
    return text;
}

int piecesIn(const Diagram& diagram)
{
    int count = 0;
    for (const board::Pile& pile : diagram.piles)
        count += pile.size();
    return count;
}

int marksIn(const Diagram& diagram, Mark::Kind kind)
{
    return static_cast<int>(std::ranges::count(diagram.marks, kind, &Mark::kind));
}

TEST(RuleBook, theBoxHoldsWhatABoughtSetDoes)
{
    EXPECT_THAT(boxOf(bookOf("connect-four")), ElementsAre("21 × disc", "21 × disc"));
    EXPECT_THAT(boxOf(bookOf("tic-tac-toe")), ElementsAre(testing::StartsWith("5 ×"), testing::StartsWith("4 ×")));
    EXPECT_THAT(boxOf(bookOf("go", {{"size", "9"}})), ElementsAre("41 × stone", "40 × stone"));
    EXPECT_THAT(boxOf(bookOf("reversi")), ElementsAre("64 × disc, with one colour on each side"));
    EXPECT_THAT(boxOf(bookOf("checkers")), testing::Each("12 × man, with king on the back"));
    EXPECT_THAT(boxOf(bookOf("kalah")), ElementsAre("48 × seed"));
    EXPECT_THAT(boxOf(bookOf("nine-mens-morris")), ElementsAre("9 × man", "9 × man"));
    EXPECT_THAT(boxOf(bookOf("quoridor")), ElementsAre("1 × pawn", "1 × pawn", "20 × fence"));
    EXPECT_THAT(boxOf(bookOf("chess")), testing::IsSupersetOf({"8 × pawn", "1 × queen, and 1 spare", "1 × king"}));
}

TEST(RuleBook, diceAndCardsAreCounted)
{
    const Equipment ur = bookOf("ur").equipment;
    EXPECT_EQ(ur.dice, 4);
    EXPECT_THAT(ur.faces, ElementsAre(0, 1));

    const RuleBook race = bookOfText(raceGame);
    EXPECT_THAT(race.equipment.faces, ElementsAre(1, 2, 3, 4, 5));
    ASSERT_EQ(race.equipment.cards.size(), 2U);
    EXPECT_EQ(race.equipment.cards[0].copies, 3);
    EXPECT_THAT(wordsOf(race), HasSubstr("3 × Play again"));
}

TEST(RuleBook, everyMoveOfChessIsIllustrated)
{
    const RuleBook book = bookOf("chess");
    const std::vector<Passage>& passages = sectionOf(book, "Your turn").passages;
    ASSERT_EQ(passages.size(), 11U) << "the order of play, and ten moves";
    for (const Passage& passage : std::span(passages).subspan(1))
        EXPECT_EQ(passage.figures.size(), 1U) << paragraphText(passage.sentences);

    const auto knight =
        std::ranges::find(passages, "Moving the knight", [](const Passage& each) { return each.heading.text(); });
    ASSERT_NE(knight, passages.end());
    const Diagram& leaps = knight->figures.at(0).diagrams.at(0);
    EXPECT_EQ(marksIn(leaps, Mark::Kind::Target), 8);
    EXPECT_EQ(piecesIn(leaps), 2) << "the knight, and something to capture";
    EXPECT_EQ(figuresOf(sectionOf(book, "Special rules")).size(), 1U) << "promotion";
    EXPECT_THAT(figuresOf(sectionOf(book, "The end of the game")).at(0).caption.text(), HasSubstr("has won"));
}

TEST(RuleBook, aCaptureIsShownBeforeAndAfter)
{
    const Figure jump = figuresOf(sectionOf(bookOf("checkers"), "Your turn")).at(1);
    ASSERT_EQ(jump.diagrams.size(), 2U);
    EXPECT_EQ(marksIn(jump.diagrams[0], Mark::Kind::Removed), 2);
    EXPECT_EQ(jump.diagrams[0].arrows.at(0).path.size(), 3U);
    EXPECT_EQ(piecesIn(jump.diagrams[0]), 3);
    EXPECT_EQ(piecesIn(jump.diagrams[1]), 1);
}

TEST(RuleBook, sowingFollowsThePitsAndLosesNoSeed)
{
    const Figure sowing = figuresOf(sectionOf(bookOf("kalah"), "Your turn")).at(0);
    const std::vector<board::Site>& path = sowing.diagrams.at(0).arrows.at(0).path;
    EXPECT_EQ(std::ssize(path), 1 + sowing.diagrams[0].piles[path.front().index()].size());
    EXPECT_EQ(piecesIn(sowing.diagrams.at(1)), 48);
}

TEST(RuleBook, placesThatTheRulesNameAreMapped)
{
    const std::vector<Figure> maps = figuresOf(sectionOf(bookOfText(raceGame), "Places on the board"));
    ASSERT_EQ(maps.at(0).diagrams.size(), 2U);
    EXPECT_EQ(marksIn(maps[0].diagrams[0], Mark::Kind::Region), 3);
    EXPECT_EQ(maps[0].diagrams[1].arrows.size(), 23U);
}

TEST(RuleBook, speaksOfTheOptionsThatWereChosen)
{
    const RuleBook book = bookOf("connect-four", {{"line", "5"}});
    EXPECT_THAT(wordsOf(book), HasSubstr("Line: 5"));
    EXPECT_GE(marksIn(figuresOf(sectionOf(book, "The end of the game")).at(0).diagrams.at(0), Mark::Kind::Winning), 5);
    EXPECT_THAT(wordsOf(bookOf("nim")), Not(HasSubstr("You lose")));
    EXPECT_THAT(wordsOf(bookOf("nim", {{"misere", "true"}})), HasSubstr("You lose"));
}

TEST(RuleBook, quotesTheDesignerButNotRefusalsOfOneMoment)
{
    EXPECT_THAT(wordsOf(bookOf("reversi")), HasSubstr("A disc must trap at least one of the other side's."));
    EXPECT_THAT(wordsOf(bookOf("hex")), Not(HasSubstr("already stands there")));
}

TEST(RuleBook, aGameWithNoLegalMoveStillHasOne)
{
    const RuleBook book = bookOfText(R"(format = 1
        name = "Stuck"
        seats = ["Solo"]
        board = { size = 2 }
        pieces.man = {}
        moves = [{ move = "man", go = "side" }])");
    EXPECT_EQ(sectionOf(book, "Your turn").passages.at(1).heading.text(), "Moving the man");
    EXPECT_THAT(figuresOf(sectionOf(book, "Your turn")), testing::IsEmpty());
}

TEST(RuleBook, writingCanBeStopped)
{
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THAT(test::refusal(writeRuleBook(test::must(rules::openGame("go")), stop.get_token())),
                HasSubstr("not finished"));
}

TEST(RuleBook, ofAScriptedGameHasItsChaptersCardsAndCosts)
{
    const RuleBook book = bookOf("catan", {{"players", "3"}});
    EXPECT_THAT(boxOf(book), testing::IsSupersetOf({"15 × road", "4 × city", "1 × robber", "19 × ore", "14 × knight"}));
    EXPECT_EQ(book.equipment.pieces.size(), 3 * 3 + 1U);
    EXPECT_EQ(book.equipment.dice, 2);
    EXPECT_THAT(book.equipment.faces, ElementsAre(1, 2, 3, 4, 5, 6));
    EXPECT_GT(sectionOf(book, "Building").passages.size(), 1U);
    EXPECT_EQ(sectionOf(book, "What things cost").passages.size(), 4U);
    EXPECT_THAT(wordsOf(book), Not(HasSubstr("trial games")));
}

} // namespace
} // namespace tafla::publish
