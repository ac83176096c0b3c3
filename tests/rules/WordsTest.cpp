#include "rules/RandomRules.h"
#include "rules/program/Binder.h"
#include "rules/words/Sentences.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::rules {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string readBack(std::string_view id, std::string_view list, std::size_t index, std::string_view block)
{
    const GameSource source = test::must(findGame(id));
    const Value file = readSpec(source.text);
    const Sentences sentences(file, test::must(loadGame(source))->description().chosenOptions());
    return paragraph(sentences.block(block, file[list].each()[index])).text();
}

TEST(Sentences, sayRulesInEverydayWords)
{
    EXPECT_EQ(readBack("breakthrough", "moves", 1, "move"),
              "Move your pawn one step diagonally forward to an empty square or to capture an enemy piece.");
    EXPECT_EQ(readBack("connect-four", "endings", 0, "ending"),
              "You win if, after your move, you have 4 discs in a row.");
    EXPECT_EQ(readBack("chess", "laws", 0, "law"),
              "A move is allowed only if afterwards none of your kings is under attack.");
    EXPECT_EQ(readBack("checkers", "triggers", 0, "trigger"),
              "When a man ends the move in the far row, change the piece just played into a king.");
    EXPECT_THAT(readBack("go", "moves", 0, "move"),
                HasSubstr("remove each enemy stone in a group that touches no empty point"));
}

TEST(Sentences, negateByTurningTheTestRound)
{
    const Value file = readSpec("pieces = { fox = {}, goose = {} }");
    const Sentences sentences(file);
    EXPECT_EQ(sentences.expression("not (stuck or count(mine and goose) < 3)").text(),
              "you have a legal move and you have at least 3 geese on the board");
    EXPECT_EQ(sentences.expression("not none(enemy and fox)").text(), "an enemy fox is on the board");
}

TEST(Sentences, haveShortWaysToSayCommonTests)
{
    const Value file = readSpec("pieces.stone = {}");
    for (const auto& [test, said] : {std::pair{"each_seat(stuck)", "nobody has a legal move"},
                                     {"none(empty and cells)", "no empty square is left"},
                                     {"captured > 0", "your move has captured a piece"},
                                     {"not played <= 1", "more than one move has been played"}})
        EXPECT_EQ(Sentences(file).expression(test).text(), said);
}

TEST(Sentences, sayThatNextToLooksFromTheSiteToTheSet)
{
    const Value file = readSpec("pieces.stone = {}");
    EXPECT_THAT(Sentences(file).expression("next_to(up_left, mine)", Sort::Sites).text(),
                testing::ContainsRegex("one step short of .* going up"));
}

TEST(Sentences, measureARhombusOfTrianglesByColumnsAndRows)
{
    const Value file = readSpec("board = { shape = 'triangle', outline = 'rhombus', columns = 4, rows = 3 }");
    EXPECT_THAT(paragraph(Sentences(file).block("board", file["board"])).text(), HasSubstr("4 by 3 triangles"));
}

TEST(Sentences, quoteWhatCannotBeReadAndSurviveDefinitionsThatLoop)
{
    const Value file = readSpec("define = { a = 'b and b', b = 'a or a' }");
    EXPECT_EQ(Sentences(file).expression("mine and (", Sort::Sites).text(), "“mine and (”");
    EXPECT_LT(Sentences(file).expression("a", Sort::Sites).text().size(), 1000U);
}

void expectWholeSentences(const Sentences& sentences, const Block& block, const Value& value)
{
    const std::string said = paragraph(sentences.block(block.name, value)).text();
    EXPECT_THAT(said, testing::MatchesRegex(".+[.?!]")) << block.name;
    EXPECT_THAT(said, Not(testing::ContainsRegex("%[0-9]|  |…|“[^”]*\\(")));
    for (const Field& field : block.fields) {
        if (field.type != Field::Type::Block)
            continue;
        const Value& inner = value[field.name];
        for (const Value& entry : field.flags& Field::Named ? std::span(inner.items) : std::span(&inner, 1)) {
            for (const Value& item : entry.each())
                expectWholeSentences(sentences, *std::ranges::find(blocks(), field.detail, &Block::name), item);
        }
    }
}

TEST(Sentences, haveWordsForEveryBlockOfBundledAndRandomGames)
{
    std::vector<std::string> texts;
    for (const std::string& id : bundledGames())
        texts.push_back(test::must(findGame(id)).text);
    for (std::uint64_t seed = 0; seed < 40; ++seed)
        texts.push_back(test::randomRules(seed));
    for (const std::string& text : texts) {
        const Value file = readSpec(text);
        expectWholeSentences(Sentences(file), blocks().front(), file);
    }
    const Value nothing;
    for (const Block& block : blocks())
        EXPECT_FALSE(Sentences(nothing).block(block.name, nothing).empty()) << block.name;
}

TEST(Glossary, hasEveryWordAndFunctionWithExamplesOfTheRightSort)
{
    std::vector<std::string> words;
    for (const Term& term : glossary()) {
        words.push_back(term.word);
        for (const Parameter& parameter : term.parameters) {
            if (parameter.sort == Sort::Names || parameter.sort == Sort::Any)
                continue;
            EXPECT_EQ(sortOf(parseExpression(parameter.example, 0), {}), parameter.sort) << term.word;
        }
    }
    EXPECT_THAT(words, testing::IsSupersetOf(builtInWords()));
    EXPECT_THAT(words, testing::IsSupersetOf(builtInFunctions()));
}

TEST(Glossary, writesOnlyTheBracketsThatAreNeeded)
{
    for (const char* text : {"a and (b or c)", "a or b and not c", "not (a and b)", "1 - (2 - 3) - 4", "(1 + 2) * -x",
                             "-(1 + 2)", "(a < b) == (c < d)", "not a > 1", "track(a1..c1 c2, d4 d5)", "f(a or b, 2)"})
        EXPECT_EQ(writeExpression(parseExpression(text, 0)), text);
    EXPECT_EQ(writeExpression(parseExpression("((a)) or (b and c)", 0)), "a or b and c");
}

} // namespace
} // namespace tafla::rules
