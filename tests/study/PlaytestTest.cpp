// Playtests: true figures, and findings that the games bear out.
#include "engines/Mocks.h"
#include "study/Export.h"
#include "study/Findings.h"

namespace tafla::test {
namespace {

using namespace study;
using testing::HasSubstr;
using testing::Not;

PlaytestPlan atRandom(std::int64_t games, int skillGames = 0)
{
    return {.others = must(Contestant::named("random")), .games = games, .skillGames = skillGames};
}

rules::Cursor startOfText(const std::string& text)
{
    return rules::Cursor(must(rules::loadGame({"made", "made.tafla", text})));
}

std::string about(const std::vector<Finding>& findings, std::string_view topic)
{
    std::string text;
    for (const Finding& finding : findings)
        text += finding.topic == topic ? finding.sentence.text() + '\n' : "";
    return text;
}

const std::string flawedGame = R"toml(format = 1
name = "=<b>Flawed</b>"
seats = ["<i>", "@Two"]
board = { size = 3 }
[pieces.stone]
[pieces.crown]
[[moves]]
place = "stone"
to = "empty and not sites(b2)"
[[moves]]
name = "coronation"
place = "crown"
to = "empty"
if = "count(mine) > 7"
[[triggers]]
when = "any(to and sites(a1))"
do = [{ draw = "luck" }]
[[triggers]]
when = "any(to and sites(b2))"
do = [{ draw = "fate" }]
[[decks.luck]]
name = "Gift"
do = [{ remove = "sites(c3)" }]
[[decks.fate]]
name = "Doom"
do = [{ remove = "mine" }]
[[endings]]
when = "line(mine, 3)"
result = "win"
[[endings]]
when = "count(mine) == 9"
result = "loss"
)toml";

TEST(Playtest, randomTicTacToeGivesTheKnownOdds)
{
    const Report report = must(playtest(positionOf("tic-tac-toe"), atRandom(100'000), {.seed = 1}));
    EXPECT_NEAR(report.wins[0] / 1e5, 737.0 / 1260, 0.005);
    EXPECT_NEAR(report.wins[1] / 1e5, 363.0 / 1260, 0.005);
    EXPECT_EQ(report.wins[0] + report.wins[1] + report.draws, 100'000);
    EXPECT_NEAR(report.lengths.mean().value, 3203.0 / 420, 0.02);
    EXPECT_EQ(report.lengths.quantile(0), 5);
    EXPECT_THAT(report.sample.branchingByMove, testing::ElementsAre(9, 8, 7, 6, 5, 4, 3, 2, 1));
    EXPECT_THAT(about(report.findings, "balance"), HasSubstr("The advantage is with Crosses"));
    EXPECT_EQ(about(report.findings, "unused"), "Every rule and piece was used.\n");
}

TEST(Playtest, aSeedGivesTheSameReportOnAnyNumberOfThreads)
{
    for (const char* game : {"connect-four", "ur", "hex"}) {
        const rules::Cursor start =
            positionOf(game, "", game == std::string("hex") ? rules::Options{{"size", "4"}} : rules::Options());
        const PlaytestPlan plan{.games = 12, .limits = ai::Limits{.nodes = 100}, .skillGames = 2};
        const std::string alone = csvOf(must(playtest(start, plan, {.seed = 5, .threads = 1})));
        EXPECT_EQ(csvOf(must(playtest(start, plan, {.seed = 5, .threads = 3}))), alone) << game;
        EXPECT_NE(csvOf(must(playtest(start, plan, {.seed = 6}))), alone) << game;
    }
}

TEST(Playtest, namesWhatIsNeverUsed)
{
    const Report report = must(playtest(startOfText(flawedGame), atRandom(200), {}));
    std::vector<int> unusedLines;
    for (const ElementUse& use : report.elements) {
        if (use.games == 0)
            unusedLines.push_back(use.element.line);
    }
    EXPECT_THAT(unusedLines, testing::ElementsAre(6, 10, 18, 24, 30));
    EXPECT_THAT(about(report.findings, "unused"), HasSubstr("Move 2 (\"coronation\") was never legal in 200 games."));
    EXPECT_THAT(about(report.findings, "cells"), HasSubstr("1 of the 9 cells: b2."));
}

TEST(Playtest, followsTriggersAmongThousandsOfMoves)
{
    const Report report = must(playtest(positionOf("blokus"), atRandom(5), {}));
    EXPECT_TRUE(std::ranges::any_of(
        report.elements, [](const ElementUse& use) { return use.element.kind == rules::Element::Kind::Trigger; }));
    EXPECT_EQ(report.sample.games, 5);
}

TEST(Playtest, findsGamesThatNeverEnd)
{
    const rules::Cursor start = startOfText("format = 1\nname = 'Idle'\nseats = ['A', 'B']\nboard = { size = 2 "
                                            "}\n[pieces.stone]\n[[moves]]\npass = true\n");
    const Report report = must(playtest(start, atRandom(4), {}));
    EXPECT_EQ(report.unfinished, 4);
    EXPECT_EQ(report.findings.front().topic, "endless");
    EXPECT_THAT(about(must(playtest(start, {.games = 4, .skillGames = 0}, {})).findings, "endless"),
                HasSubstr("4 of 4 games had not ended after 1000 moves"));
}

TEST(Playtest, tellsSkillFromLuck)
{
    const rules::Cursor lottery = startOfText(R"toml(format = 1
name = "Lottery"
seats = ["A", "B"]
board = { size = 2 }
turn = { roll = { dice = 1 } }
[pieces.stone]
[[moves]]
place = "stone"
to = "empty"
if = "roll == 6"
[[moves]]
pass = true
if = "roll < 6"
[[endings]]
when = "any(mine)"
result = "win"
)toml");
    EXPECT_THAT(about(must(playtest(lottery, atRandom(10, 200), {})).findings, "skill"),
                HasSubstr("little difference"));
    EXPECT_THAT(about(must(playtest(positionOf("tic-tac-toe"), atRandom(10, 30), {})).findings, "skill"),
                HasSubstr("Skill counts"));
}

TEST(Playtest, thinkingOpponentsVaryTheirGamesWithoutBlundering)
{
    const Report report = must(playtest(positionOf("tic-tac-toe"), {.games = 30, .skillGames = 0}, {}));
    EXPECT_EQ(report.draws, 30);
    EXPECT_GT(report.sample.distinctGames, 25);
}

TEST(Playtest, seesTheLeadChangeHands)
{
    const Sample sample = must(playtest(positionOf("connect-four"), atRandom(100), {})).sample;
    EXPECT_GT(sample.leadChanges.value().low, 0.2);
    EXPECT_LT(sample.comebacks.mean().value, 0.5);
}

TEST(Playtest, claimsNoMoreThanTheSampleShows)
{
    Report report = must(playtest(positionOf("tic-tac-toe"), atRandom(10), {}));
    EXPECT_EQ(about(report.findings, "unused"), "");
    const auto balance = [&](double first, double second) {
        report.sides[0].ofDecided = {first + second, first, first};
        report.sides[1].ofDecided = {first + second, second, second};
        return about(findingsOf(report), "balance");
    };
    EXPECT_THAT(balance(7, 3), HasSubstr("do not show whether"));
    EXPECT_THAT(balance(5, 5), HasSubstr("do not show whether"));
    EXPECT_THAT(balance(30, 70), HasSubstr("The advantage is with Noughts"));
    EXPECT_THAT(balance(205, 195), HasSubstr("well balanced"));
    report.opponents[0] = "strong";
    EXPECT_THAT(balance(100, 0), HasSubstr("different opponents"));
    report.sample.distinctGames = 2;
    EXPECT_EQ(balance(100, 0), "");
    EXPECT_THAT(about(findingsOf(report), "variety"), HasSubstr("Games repeat"));
}

TEST(Playtest, aStopGivesTheGamesSoFar)
{
    for (const std::int64_t after : {0, 1}) {
        std::stop_source stop;
        const auto progress = [&](const Progress& now) {
            if (now.done >= after)
                stop.request_stop();
        };
        const Report report = must(playtest(positionOf("reversi"), atRandom(1'000'000'000, 10),
                                            {.stop = stop.get_token(), .progress = progress}));
        EXPECT_EQ(report.games > 0, after > 0);
        EXPECT_THAT(htmlOf(report), HasSubstr("of 1000000000 planned"));
        EXPECT_THAT(csvOf(report), Not(HasSubstr("nan")));
    }
}

TEST(Playtest, usersTextStaysText)
{
    const Report report = must(playtest(startOfText(flawedGame), atRandom(50), {}));
    EXPECT_THAT(htmlOf(report),
                testing::AllOf(HasSubstr("=&lt;b&gt;Flawed"), Not(HasSubstr("<i>")), Not(HasSubstr("<b>Flawed"))));
    EXPECT_THAT(csvOf(report), HasSubstr("\r\n\"'=<b>Flawed</b>\",wins,\"'@Two\","));
}

TEST(Comparison, reportsOnlyClearDifferences)
{
    const rules::Cursor start = positionOf("connect-four");
    const std::vector<Version> versions = must(sweep(start.game(), "line", "4,3..4"));
    const Comparison comparison = must(compare(versions, atRandom(300), {}));
    EXPECT_THAT(comparison.labels, testing::ElementsAre("line=4", "line=3", "line=4"));
    EXPECT_THAT(about(comparison.findings, "change"),
                testing::ContainsRegex("^line=3 differs from line=4.*length, in moves: down"));
    EXPECT_THAT(about(comparison.findings, "same"), HasSubstr("between line=4 and line=4"));
    EXPECT_THAT(refusal(sweep(start.game(), "line", "5..3")), HasSubstr("not a range"));
    EXPECT_THAT(refusal(sweep(start.game(), "line", "1..1e9")), HasSubstr("from 2 to 24"));
    EXPECT_THAT(refusal(sweep(start.game(), "lime", "3,4")), HasSubstr("lime"));
}

} // namespace
} // namespace tafla::test
