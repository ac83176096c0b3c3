// What `check` tells a designer, and the limits that stop rules which never finish.
#include "rules/Games.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> findings(const rules::GameSource& source)
{
    std::vector<std::string> lines;
    for (const rules::Problem& problem : rules::checkGame(source)) {
        lines.push_back((problem.severity == rules::Problem::Severity::Error ? "error " : "warning ")
                        + std::to_string(problem.line) + ": " + problem.message.text());
    }
    return lines;
}

TEST(Check, FindsNothingInTheBundledGames)
{
    for (const std::string& id : rules::bundledGames())
        EXPECT_THAT(findings(must(rules::findGame(id))), IsEmpty()) << id;
}

TEST(Check, SuggestsTheNearestNameForEachMistake)
{
    EXPECT_THAT(findings(duel(R"toml(board.size = 3
pieces.stone = {}
moves = [{ place = "stoen" }]
endings = [{ when = "lien(mine, 3)", result = "win" }]
score = "count(enemey)")toml")),
                ElementsAre("error 6: There is no piece \"stoen\". Did you mean \"stone\"?",
                            StartsWith("error 7: There is no function \"lien\". Did you mean \"line"),
                            "error 8: There is no \"enemey\" in this game. Did you mean \"enemy\"?"));
}

TEST(Check, FindsPiecesThatCannotMoveOrNeverAppear)
{
    EXPECT_THAT(findings(duel(R"toml(board.size = 4
pieces.pawn.start = "rank(1) and column(1)"
pieces.giant.start = "rank(1) and column(2)"
pieces.statue.start = "rank(1) and column(3)"
pieces.ghost = {}
pieces.trail = {}
moves = [{ move = "pawn", go = "forward", do = [{ add = "trail", at = "from" }] },
         { move = "giant", go = "side", distance = 4 }]
score = "count(mine)")toml")),
                ElementsAre(StartsWith("warning 6: The piece \"giant\" cannot move"),
                            StartsWith("warning 7: The piece \"statue\" cannot move"),
                            StartsWith("warning 8: The piece \"ghost\" never reaches the board")));
}

constexpr const char* stones = "board.size = 3\npieces.stone = {}\n";

TEST(Check, FindsAGameWithNoEnding)
{
    EXPECT_THAT(findings(duel(std::string(stones) + R"(moves = [{ place = "stone" }])")),
                ElementsAre(StartsWith("warning 0: The game has no ending")));
}

TEST(Check, FindsAGameWithNoFirstMove)
{
    EXPECT_THAT(findings(duel(std::string(stones) + R"toml(moves = [{ place = "stone", to = "next_to(side, mine)" }]
score = "count(mine)")toml")),
                ElementsAre(StartsWith("error 6: There is no first move: no rule allows one")));
    EXPECT_THAT(findings(duel(std::string(stones) + R"toml(moves = [{ place = "stone" }]
endings = [{ when = "none(enemy)", result = "win" }])toml")),
                ElementsAre(StartsWith("error 7: There is no first move: this ending already holds")));
}

TEST(Check, FindsTwoMovesThatAreWrittenAlikeButDiffer)
{
    const std::string start = R"toml(board = { columns = 4, rows = 1 }
pieces.man.start = ["b1", "a1 or d1"]
score = "count(mine)"
moves = [{ move = "man", go = "right", do = [{ remove = "a1" }] },
         { move = "man", go = "right", do = [{ remove = "d1" }])toml";
    EXPECT_THAT(findings(duel(start + " }]")),
                ElementsAre(StartsWith("warning 8: This move and the one on line 7 are both written b1-c1")));
    EXPECT_THAT(findings(duel(start + R"(, label = "far" }])")), IsEmpty());
}

struct Endless {
    const char* name;
    const char* rules;
    const char* sentence;
};

const std::vector<Endless> endless{
    {"Game", R"(board.size = 2
pieces.man = { neutral = true, start = "a1" }
moves = [{ move = "man", whose = "any", go = "side" }])",
     "The game was stopped at the limit of 10000 moves."},
    {"Rolling", R"(board.size = 2
pieces.man = {}
turn = { roll = { faces = 2 }, stuck = "skip" }
moves = [{ place = "man", if = "roll == 3" }])",
     "The game was stopped at the limit of 10000 moves."},
    {"FollowUp", R"(board.size = 2
pieces.man = {}
moves = [{ name = "more", place = "man", to = "a1", then = "more" }])",
     "a move went on past the limit of 128 hops and follow-ups"},
    {"Chain", R"(board.size = 2
pieces.man.start = ["a1", "nowhere"]
moves = [{ move = "man", go = "side", chain = {}, do = [{ turn = "reverse" }] }])",
     "a move went on past the limit of 128 hops and follow-ups"},
    {"Branching", R"(board.size = 8
pieces.man = {}
moves = [{ name = "more", place = "man", then = "more" }])",
     "had more than 200000 ways to go on"},
    {"Pile", R"(board = { size = 1, piles = true }
pieces.man = {}
moves = [{ place = "man", to = "all" }])",
     "a pile grew past the limit of 32 layers"},
};

class EndlessRules : public testing::TestWithParam<Endless> {};

TEST_P(EndlessRules, AreStoppedWithAMessageThatCheckGivesToo)
{
    const rules::GameSource source = duel("score = 0\n" + std::string(GetParam().rules));
    const rules::Cursor cursor = play(source);
    rules::State state = cursor.state();
    rules::History history;
    base::Random random(1);
    const rules::Outcome outcome = cursor.runner().playout(state, history, random).outcome;
    EXPECT_TRUE(outcome.over);
    EXPECT_TRUE(outcome.winners.empty());
    EXPECT_THAT(cursor.runner().ending(state, history).text(), HasSubstr(GetParam().sentence));
    EXPECT_THAT(findings(source), testing::Contains(HasSubstr(GetParam().sentence)));
}

INSTANTIATE_TEST_SUITE_P(Any, EndlessRules, testing::ValuesIn(endless), [](const auto& row) { return row.param.name; });

} // namespace
} // namespace tafla::test
