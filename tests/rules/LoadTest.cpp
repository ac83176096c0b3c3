// Broken and oversized game files, and the options that players choose.
#include "base/Limits.h"
#include "base/Text.h"
#include "rules/Games.h"
#include "rules/Seeds.h"

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string repeated(std::string_view text, int times)
{
    std::string result;
    for (int index = 0; index < times; ++index) {
        for (const char sign : text)
            result += sign == '#' ? std::to_string(index) : std::string(1, sign);
    }
    return result;
}

void expectRefusal(const rules::GameSource& source, int line, const char* cause)
{
    const std::string answer = refusal(rules::loadGame(source));
    EXPECT_THAT(answer, StartsWith(line > 0 ? "test.tafla, line " + std::to_string(line) + ": " : "test.tafla: "));
    EXPECT_THAT(answer, HasSubstr(cause));
    EXPECT_LT(answer.size(), 500U);
}

TEST(Load, RefusesWhatIsNoGameFile)
{
    expectRefusal(sourceOf(" \n"), 0, "The file is empty.");
    expectRefusal(sourceOf(std::string("PK\3\4\0\0", 6)), 0, "binary data");
    expectRefusal(sourceOf("name = \"Test\""), 0, "This is not a Tafla game");
    expectRefusal(sourceOf("format = 2\nnew_block = 1"), 1, "Update Tafla");
    expectRefusal(sourceOf("format = 1\nname = \"Test\n"), 2, "is not valid TOML");
    expectRefusal(sourceOf("format = 1\nname = “Test”\n"), 2, "curly quotation marks");
    expectRefusal(sourceOf(std::string(base::limits::gameFileBytes + 1, '#')), 0, "larger than the limit of 4 MiB");
}

struct Broken {
    std::string line; ///< Replaces the usual line that begins with the same word.
    const char* cause;
};

void expectRefusals(const std::vector<Broken>& rows)
{
    for (const Broken& row : rows) {
        SCOPED_TRACE(base::excerpt(row.line, 100));
        std::string text = "format = 1\n" + row.line + "\nname = \"Test\"\n";
        for (const std::string_view usual : {R"(seats = ["A", "B"])", "board = { size = 4 }", "pieces = { man = {} }",
                                             R"(moves = [{ place = "man" }])"}) {
            if (!row.line.starts_with(usual.substr(0, 5)))
                text += std::string(usual) + "\n";
        }
        expectRefusal(sourceOf(text), 2, row.cause);
    }
}

TEST(Load, NamesTheLineAndCauseOfAMistake)
{
    expectRefusals({
        {"board = { szie = 4 }", "There is no field \"szie\" here. Did you mean \"size\"?"},
        {"board = { size = 0 }", "must be a whole number from 1 to 1024"},
        {"board = { size = 2.5 }", "must be a whole number"},
        {"board = { size = nan }", "nan"},
        {"board = { size = 2026-01-01 }", "is a date or a time"},
        {"board = { size = [4] }", "must be a single value"},
        {R"(board = { size = 4, shape = "hexx" })", "Did you mean \"hex\"?"},
        {R"(board = { size = 4, holes = "all" })", "The board has no cells."},
        {R"(board = { size = 4, colour = "#12" })", "is not a colour"},
        {R"toml(board = { size = "count(row(1))" })toml", "cannot depend on the board"},
        {"seats = []", "is an empty list"},
        {R"(walls = [{ between = "a1 c1" }])", "share no side"},
        {R"(pieces = { man = { start = "a1" } })", "Two pieces start on a1."},
        {R"(pieces = { man = { start = ["a1", "a2", "a3"] } })", "one for each of the 2 seats"},
        {R"(pieces = { man = { start = "z9" } })", "There is no \"z9\" in this game."},
        {R"(pieces = { man = { form = "XXXXX" } })", "fits nowhere"},
        {R"(moves = [{ place = "man", take = "man" }])", "needs exactly one of"},
        {R"(moves = [{ place = "man", go = "side" }])", "\"go\" does not go with \"place\"."},
        {R"(moves = [{ place = "man", if = "empty" }])", "Put it inside any(…) or none(…)."},
        {R"(moves = [{ place = "man", to = "from" }])", "is not known when \"to\" is worked out"},
        {R"(moves = [{ place = "man", if = "stuck" }])", "only in an ending"},
        {R"(moves = [{ place = "man", if = "played = 1" }])", "Compare with == rather than =."},
        {R"(moves = [{ place = "man", if = "any(mine" }])", "A closing bracket is missing."},
        {R"(moves = [{ place = "man", then = "more" }])", "No move is called \"more\"."},
        {R"(moves = [{ move = "man", go = "side", distance = "roll" }])", "needs dice"},
        {R"(moves = [{ sow = "man", go = "right" }])", "piles = true"},
        {R"(moves = [{ pass = true, do = [{ add = "man", at = "a1", count = "all" }] }])",
         "Say how many pieces to add"},
        {R"(define = { a = "b", b = "a" })", "is defined in terms of itself"},
        {R"(endings = [{ when = "stuck", result = "score" }])", "The game has no score."},
        {"turn = { order = [1, 1] }", "Seat 2 never gets a turn."},
        {"options = { n = { default = 5, max = 3 } }", "lies outside its min and max"},
    });
}

TEST(Load, StatesTheLimitThatAFilePasses)
{
    constexpr int deep = 100'000;
    std::string doubling = R"toml(define = { d0 = "count(mine)")toml";
    for (int level = 1; level < 40; ++level)
        doubling +=
            ", d" + std::to_string(level) + " = \"" + repeated("d" + std::to_string(level - 1) + " + ", 3) + "1\"";
    expectRefusals({
        {"board = { size = 33 }", "limit of 1,024 cells"},
        {R"(board = { shape = "hex", outline = "star", size = 1024 })", "limit of 1,024 cells"},
        {R"(board = { size = 32, edges = "all" })", "limit of 2,048 sites"},
        {"seats = [" + repeated("\"s#\",", 9) + "]", "at most 8 seats"},
        {"pieces = { man = {}" + repeated(", p# = {}", 64) + " }", "limit of 64 entries"},
        {"moves = [" + repeated("{ pass = true },", 1001) + "]", "limit of 1000 entries"},
        {R"(moves = [{ move = "man", legs = [)" + repeated(R"({ go = "around" },)", 8) + "] }]",
         "limit of 1000 directions"},
        {"turn = { roll = { dice = 8, faces = 100 } }", "more than the limit"},
        {"score = \"" + repeated("(", deep) + "1" + repeated(")", deep) + "\"", "nests deeper"},
        {"score = \"" + repeated("-", deep) + "1\"", "nests deeper"},
        {"score = \"" + repeated("not ", deep) + "true\"", "nests deeper"},
        {"score = \"" + repeated("played + ", deep) + "1\"", "nests deeper"},
        {"score = \"" + repeated("played == # or ", deep) + "true\"", "more than the limit"},
        {"score = \"" + repeated("each_seat(", 40) + "any(mine)" + repeated(")", 40) + "\"", "more than the limit"},
        {"define = { a = 1" + repeated(", n# = 1", 2000) + " }", "limit of 2000 names"},
        {R"(moves = [{ pass = true, why = ")" + repeated("x", 1001) + "\" }]", "limit of 1000 bytes"},
        {R"toml(board = { size = 32, holes = "nowhere)toml" + repeated(" and lines(all, 1000)", 100) + "\" }",
         "limit of 200 million steps"},
        {doubling + " }", "more than the limit"},
        {"score = " + repeated("[", deep), "is not valid TOML"},
        {repeated("a.", deep) + "a = 1", "parts joined by dots"},
    });
}

/// One of the slips that hands and disks make: a part lost, doubled, moved, or replaced by something extreme.
std::string mutated(std::string text, base::Random& random)
{
    constexpr std::array oddities{"0",       "-1", "1e308", "99999999999", "2048", "any",  "all",
                                  "nowhere", "[]", "{}",    "true",        "",     "\"\"", "é"};
    const std::vector<std::string_view> parts = base::split(text, random.below(3) == 0 ? "\n" : " \n\"()[]{},=");
    const auto any = [&](const auto& list) { return list[random.below(list.size())]; };
    const std::string_view victim = any(parts);
    const std::string replacement(random.below(2) == 0 ? any(oddities) : any(parts));
    return text.replace(victim.data() - text.data(), victim.size(), replacement);
}

TEST(Load, PlaysOrRefusesEveryDamagedCopyOfABundledGame)
{
    const std::vector<std::string> ids = rules::bundledGames();
    for (const std::uint64_t seed : seeds(200)) {
        base::Random random(seed);
        std::string text = must(rules::findGame(ids[seed % ids.size()])).text;
        for (std::uint32_t slips = 1 + random.below(3); slips > 0; --slips)
            text = mutated(std::move(text), random);
        const Result<rules::GamePtr> game = rules::loadGame(sourceOf(text));
        if (!game) {
            EXPECT_THAT(game.error().text(), testing::AllOf(StartsWith("test.tafla"), testing::Not(HasSubstr("\n"))));
            continue;
        }
        rules::Cursor cursor(*game);
        while (cursor.ply() < 6 && !cursor.outcome().over) {
            const rules::Move move = cursor.randomMove(random);
            const std::string written = cursor.text(move);
            ASSERT_EQ(cursor.parse(written), move) << "Seed " << seed << ", " << written;
            // A damaged move or position may mean anything, as long as it gets an answer.
            EXPECT_NE(refusal(cursor.parse(written.substr(random.below(written.size())) + written)), "");
            EXPECT_NE(refusal(cursor.runner().parsePosition(mutated(cursor.positionText(), random))), "");
            cursor.play(move);
        }
    }
}

TEST(Options, ChangeTheGameAndAreCheckedAgainstTheirRange)
{
    EXPECT_EQ(must(rules::openGame("go", {{"size", "9"}}))->board().cellCount(), 81);
    EXPECT_THAT(refusal(rules::openGame("go", {{"size", "26"}})), HasSubstr("a whole number from 2 to 25, not \"26\""));
    EXPECT_THAT(refusal(rules::openGame("go", {{"kmoi", "6"}})), HasSubstr("Did you mean \"komi\"?"));
    EXPECT_THAT(refusal(rules::openGame("hex", {{"swap", "maybe"}})), HasSubstr("true or false"));
    EXPECT_THAT(refusal(rules::openGame("ches")), HasSubstr("Did you mean \"chess\"?"));
}

TEST(Options, AtEitherEndOfTheirRangeGiveAGameThatCanBePlayed)
{
    for (const std::string& id : rules::bundledGames()) {
        const rules::GamePtr usual = must(rules::openGame(id));
        for (rules::Option option : usual->description().options) {
            for (const double end : {option.least, option.most}) {
                option.value = end;
                EXPECT_FALSE(play(id, "", "", {{option.name, option.text()}}).outcome().over)
                    << id << " " << option.name;
            }
        }
    }
}

} // namespace
} // namespace tafla::test
