#include "rules/script/Scripts.h"

#include <gmock/gmock.h>

#include <clocale>

namespace tafla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Misdeed {
    const char* name;
    const char* lua;
    const char* cause;
};

class Misdeeds : public testing::TestWithParam<Misdeed> {};

TEST_P(Misdeeds, areRefusedByLineAndCauseAndLeaveTheGameAsItWas)
{
    rules::Cursor cursor = play(gameThatRuns(GetParam().lua));
    EXPECT_THAT(refusal(cursor.playAll("go")),
                AllOf(testing::ContainsRegex("test.tafla, line 1[23]: "), HasSubstr(GetParam().cause)));
    EXPECT_EQ(cursor.positionText(), "{n=0}");
    EXPECT_THAT(legalMoves(cursor), testing::ElementsAre("go"));
}

INSTANTIATE_TEST_SUITE_P(
    Scripts, Misdeeds,
    testing::Values(
        Misdeed{"nilField", "s.n = s.hand.size", "field 'hand'"}, Misdeed{"ownError", "error('no luck')", "no luck"},
        Misdeed{"tableAsError", "error({})", "error"}, Misdeed{"endlessLoop", "while true do end", "1 s"},
        Misdeed{"slowSorting", "local t = {} for i = 1, 2e5 do t[i] = -i end while true do table.sort(t) end", "1 s"},
        Misdeed{"slowStrings", "local a = ('x'):rep(5e5) while true do local b = a .. a end", "1 s"},
        Misdeed{"endlessRecursion", "local function f() return 1 + f() end f()", ""},
        Misdeed{"memory", "local t, a = {}, ('x'):rep(1e5) for i = 1, 1e9 do t[i] = a .. i end", "64 MiB"},
        Misdeed{"longString", "local a = 'x' while true do a = a .. a end", "1 MiB"},
        Misdeed{"emptyRep", "string.rep('', 1 << 40)", "limit"},
        Misdeed{"hugeMove", "table.move({}, 1, 1 << 40, 2)", "limit"},
        Misdeed{"farMove", "table.move({}, 1 << 62, (1 << 62) + 400, 2)", "limit"},
        Misdeed{"patterns", "('a'):find('a')", "find"}, Misdeed{"pcall", "pcall(error)", "pcall"},
        Misdeed{"xpcall", "xpcall(error, error)", "xpcall"},
        Misdeed{"metatables", "setmetatable({}, {})", "setmetatable"}, Misdeed{"files", "io.open('x')", "io"},
        Misdeed{"processes", "os.exit()", "os"}, Misdeed{"modules", "require('io')", "require"},
        Misdeed{"loading", "load('return 1')", "load"}, Misdeed{"debugging", "debug.sethook()", "debug"},
        Misdeed{"ownDice", "math.random(6)", "random"}, Misdeed{"addresses", "string.format('%p', 'x')", "%p"},
        Misdeed{"newGlobal", "count = 1", "\"count\""}, Misdeed{"functionInState", "s.f = view", "only finite numbers"},
        Misdeed{"notANumber", "s.x = 0 / 0", "finite"}, Misdeed{"tableTwice", "s.a = {} s.b = s.a", "twice"},
        Misdeed{"tableInItself", "s.s = s", "holds itself"}, Misdeed{"oddKey", "s[0.5] = 1", "keys"},
        Misdeed{"largeState", "s.x = ('x'):rep(3e5)", "256 KiB"},
        Misdeed{"putOutsideView", "put(1, 'stone')", "only in \"view\""},
        Misdeed{"lateAction", "action 'more' { play = view }", "while the script loads"},
        Misdeed{"growingSentence", "local a = 'x' for i = 1, 9 do a = say('%1%1%1%1%1%1', a) end tell(a)", "sentence"}),
    [](const auto& row) { return row.param.name; });

std::string resultOf(const std::string& lua)
{
    const rules::Cursor cursor = play(gameThatRuns(lua), {}, "go");
    return scriptOf(cursor).values(cursor.state()).back().second;
}

TEST(Sandbox, givesTheSameResultsInEveryRun)
{
    EXPECT_EQ(resultOf("s.x = '' for k in pairs({ b = 1, a = 1, [10] = 1, [2] = 1, B = 1 }) do s.x = s.x .. k end"),
              "'210Bab'");
    EXPECT_EQ(
        resultOf("local t = { 'b2', 'a2', 'b1', 'a1' } table.sort(t, function(a, b) return a:byte() < b:byte() end)"
                 "s.x = table.concat(t)"),
        "'a2a1b2b1'");
    EXPECT_EQ(resultOf("local t = { 3, 1, 2 } table.sort(t, function() return true end) s.x = #t"), "3");
    EXPECT_EQ(resultOf("s.x = tostring({}) .. tostring(view) .. tostring(1.5)"), "'tablefunction1.5'");
    EXPECT_EQ(resultOf("s.x = generator(7)(1000)"), std::to_string(base::Random(7).below(1000) + 1));
}

TEST(Sandbox, leavesTheThreadsLocaleAsItWas)
{
    const locale_t own = newlocale(LC_ALL_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(own);
    EXPECT_EQ(resultOf("s.x = ('%.1f'):format(1.5) .. tostring('B' < 'a')"), "'1.5true'");
    EXPECT_EQ(uselocale(before), own);
    freelocale(own);
}

TEST(Sandbox, aStateSurvivesBeingWrittenAndRead)
{
    const rules::GameSource source = gameThatRuns(
        R"(s.t = { 1, 2.0, -3, 1e100, true, [7] = { ['end'] = "it's\n\\é", ['a b'] = {} }, [-1] = math.mininteger })");
    const rules::Cursor cursor = play(source, {}, "go");
    EXPECT_EQ(play(source, cursor.positionText()).state(), cursor.state());
    EXPECT_EQ(play(source, "{a=1,n=0}").hash(), play(source, "{ n = 0, a = 1 }").hash());
}

TEST(Sandbox, aPositionIsOnlyData)
{
    const rules::GamePtr game = must(rules::loadGame(gameThatRuns("")));
    for (const char* text : {"n=0", "{n=", "{n=start()}", "{}", "{n=(function() while true do end end)()}"})
        EXPECT_THAT(refusal(rules::Cursor::open(game, text)), HasSubstr("is not a position")) << text;
}

TEST(Sandbox, aFaultThatIsPlayedIntoEndsTheGameAndCanBeTakenBack)
{
    rules::Cursor cursor = play(gameThatRuns("if s.n == 2 then error('oops') end"), {}, "go");
    const rules::Move move = cursor.moves().front();
    EXPECT_THAT(refusal(rules::vet(cursor, move)), HasSubstr("line 13: The script has an error: oops"));
    cursor.play(move);
    EXPECT_TRUE(cursor.outcome().over);
    EXPECT_THAT(cursor.ending().text(), HasSubstr("oops"));
    EXPECT_EQ(scriptOf(cursor).fault(cursor.state()), cursor.ending());
    EXPECT_EQ(std::ssize(cursor.view().piles), cursor.game().board().siteCount());
    cursor.undo();
    EXPECT_EQ(cursor.positionText(), "{n=1}");
    EXPECT_FALSE(cursor.outcome().over);
}

std::string findingsIn(const rules::GameSource& source)
{
    std::string all;
    for (const rules::Problem& problem : rules::checkGame(source))
        all += std::to_string(problem.line) + ": " + problem.message.text() + "\n";
    return all;
}

TEST(ScriptChecks, nameTheLineOfWhatIsWrong)
{
    const std::vector<std::array<const char*, 3>> cases{
        {"", "if then", "15: The script has an error: unexpected symbol"},
        {"", "while true do end", "15: The script runs for longer"},
        {"", "view = nil", "8: The script needs a function \"view\""},
        {"", "action 'go' { play = view }", "15: \"go\" cannot name an action"},
        {"", "action 'Go' { play = view }", "15: \"Go\" cannot name an action"},
        {"", "action 'Set' { play = view }", "15: \"Set\" cannot name an action"},
        {"", "action 'x' { plai = view }", "15: There is no field \"plai\" here. Did you mean \"play\"?"},
        {"", "action 'x' { play = view, cost = { gold = 1 } }", "15: The script gives \"gold\" where"},
        {"", "action 'x' { play = view, may = function() return true end }", "15: This function gives true"},
        {"", "action 'x' { play = view, takes = { a_number('?', 1, 1000000) } }", "15: The action \"x\" has too many"},
        {"", "function turn() return 3 end", "15: The script gives 3 where it should give a seat from 1 to 2"},
        {"", "function actors() return CHANCE end", "15: Chance is waited for"},
        {"", "function view() hold(1, HIDDEN) end", "15: A game with secrets needs"},
        {"if s.n == 3 then s.x.y = 1 end", "", "13: The script has an error"},
        {"calls = calls + 1 s.calls = calls", "calls = 0", "12: The move go does not always do the same"},
        {"", "function view(s) s.seen = true end", "8: The state is changed by a function other"},
        {"", "function advise() return 'x' end action 'x' { play = view, may = function() return 'No.' end }",
         "15: \"advise\" gives x"},
        {"", "action 'x' { play = view, takes = { a_seat('?') }, choices = function() end }",
         "15: \"choices\" leaves out x/1"},
        {"", "function redeal(s) s.secret = (s.secret or 0) + 1 end", "15: \"redeal\" depends on"},
    };
    for (const auto& [lua, more, finding] : cases)
        EXPECT_THAT(findingsIn(gameThatRuns(lua, more)), HasSubstr(finding));
    EXPECT_EQ(findingsIn(scriptFile("hills")), "");
    EXPECT_EQ(findingsIn(scriptFile("market")), "");

    rules::GameSource both = gameThatRuns("");
    both.text += "[[moves]]\nplace = \"stone\"\n";
    EXPECT_THAT(findingsIn(both), HasSubstr("\"moves\" does not go with a script"));
}

} // namespace
} // namespace tafla::test
