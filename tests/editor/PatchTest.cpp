#include "editor/Patch.h"

#include "base/Random.h"
#include "rules/Cursor.h"
#include "rules/Scripted.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::editor {
namespace {

using test::must;
using testing::HasSubstr;

const Path moves("moves");

template <typename Change>
std::string patched(const std::string& text, const Change& change)
{
    Patch patch(text);
    change(patch);
    return must(patch.text());
}

std::string afterSetting(const std::string& text, const Path& path, const Value& value)
{
    return patched(text, [&](Patch& patch) { patch.set(path, value); });
}

std::string afterRemoving(const std::string& text, const Path& path)
{
    return afterSetting(text, path, {});
}

TEST(Patch, ChangesOnlyTheValue)
{
    EXPECT_EQ(afterSetting("# Größe\n[board] # é\nsize   =  8 # small\n", Path("board") / "size", numberValue(16)),
              "# Größe\n[board] # é\nsize   =  16 # small\n");
    EXPECT_EQ(afterSetting("board = {colour='é',size=8}", Path("board") / "size", textValue("n")),
              "board = {colour='é',size=\"n\"}");
}

TEST(Patch, LeavesAValueThatAlreadySaysTheSame)
{
    const std::string text = "board.size = 0x10\nmoves = [{ to = ['empty'] }]";
    EXPECT_EQ(afterSetting(text, Path("board") / "size", numberValue(16)), text);
    EXPECT_EQ(afterSetting(text, moves / 0 / "to", textValue("empty")), text);
}

TEST(Patch, AddsAnEntryInTheMannerOfItsTable)
{
    const Path rows = Path("board") / "rows";
    EXPECT_EQ(afterSetting("[board]\nsize = 8 # x\n\n# Next\n[turn]\n", rows, numberValue(3)),
              "[board]\nsize = 8 # x\nrows = 3\n\n# Next\n[turn]\n");
    EXPECT_EQ(afterSetting("board = { size = 8 }", rows, numberValue(3)), "board = { size = 8, rows = 3 }");
    EXPECT_EQ(afterSetting("board = {}", rows, numberValue(3)), "board = { rows = 3 }");
    EXPECT_EQ(afterSetting("board.size = 8", rows, numberValue(3)), "board.size = 8\nboard.rows = 3\n");
    EXPECT_EQ(afterSetting("[board.cells]\n", rows, numberValue(3)), "[board]\nrows = 3\n\n[board.cells]\n");
}

TEST(Patch, PutsANewSectionWhereATidyFileHasIt)
{
    EXPECT_EQ(
        afterSetting("name = 'A'\n\n[board]\n\n# Why\n[[moves]]\n", Path("pieces") / "man" / "supply", numberValue(9)),
        "name = 'A'\n\n[board]\n\n[pieces.man]\nsupply = 9\n\n# Why\n[[moves]]\n");
    EXPECT_EQ(afterSetting("name = 'A'\n\n[board]\n", Path("score") / "points", textValue("supply")),
              "name = 'A'\nscore = \"supply\"\n\n[board]\n");
}

TEST(Patch, GrowsAShortFormOnlyWhenItMust)
{
    const std::string text = "[[moves]]\nto = 'empty'\n";
    EXPECT_EQ(afterSetting(text, moves / 0 / "to" / 0 / "rule", textValue("all")), "[[moves]]\nto = \"all\"\n");
    EXPECT_EQ(afterSetting(text, moves / 0 / "to" / 0 / "why", textValue("No.")),
              "[[moves]]\nto = { rule = \"empty\", why = \"No.\" }\n");
    EXPECT_EQ(afterSetting(text, moves / 0 / "to" / 1, textValue("dark")), "[[moves]]\nto = [\"empty\", \"dark\"]\n");
}

TEST(Patch, AListBySeatThatShrinksToOneBecomesOneValueForAll)
{
    EXPECT_EQ(afterRemoving("pieces.a.shape = ['ring', 'star']", Path("pieces") / "a" / "shape" / 0),
              "pieces.a.shape = \"star\"");
}

TEST(Patch, RemovesABlockWithItsOwnCommentsOnly)
{
    const std::string text = "# Head\nname = 'A'\n\n# One\n[[moves]]\npass = true\n\n# Two\n[[moves]]\npass = true\n";
    EXPECT_EQ(afterRemoving(text, moves / 0), "# Head\nname = 'A'\n\n# Two\n[[moves]]\npass = true\n");
    EXPECT_EQ(afterRemoving(text, moves / 1), "# Head\nname = 'A'\n\n# One\n[[moves]]\npass = true\n");
    EXPECT_THAT(afterRemoving(text, Path("name")), testing::StartsWith("# Head\n"));
    EXPECT_EQ(afterRemoving("summary = '''\n# Not a comment'''\nname = 'A'\n", Path("name")),
              "summary = '''\n# Not a comment'''\n");
}

TEST(Patch, APieceOutlivesItsLastField)
{
    EXPECT_EQ(afterRemoving("pieces.a.start = 'a1'\npieces.b = {}\n", Path("pieces") / "a" / "start"),
              "pieces.a = {}\npieces.b = {}\n");
}

TEST(Patch, ReordersWithComments)
{
    const auto swapped = [](const std::string& text) {
        return patched(text, [](Patch& patch) { patch.reorder(moves, 0, 1); });
    };
    EXPECT_EQ(swapped("name = 'A'\n# One\n[[moves]]\ngo = 'up'\n[moves.chain]\n\n[[moves]] # Two\ngo = 'down'"),
              "name = 'A'\n[[moves]] # Two\ngo = 'down'\n\n# One\n[[moves]]\ngo = 'up'\n[moves.chain]\n");
    EXPECT_EQ(swapped("moves = [\n  { go = 'up' }, # One\n  { go = 'down' },\n]"),
              "moves = [\n  { go = 'down' },\n  { go = 'up' }, # One\n]");
}

TEST(Patch, AnyTextComesBackAsItWas)
{
    for (const char* text : {"a \"b\" \\ \t\x01", "<svg a=\"1\">\n</svg>\n", "\nx'''y\n", "x\n'", "# ] } ,"}) {
        for (const char* file : {"[[paint]]\n", "paint = [{ at = 'a1' }]"}) {
            const Path path = Path("paint") / 0 / "text";
            EXPECT_EQ(Patch(afterSetting(file, path, textValue(text))).at(path).text, text);
        }
    }
}

TEST(Patch, RenamingFollowsTheUsesButNotFunctionsOrSentences)
{
    const std::string text = "options.line = 4\n[[endings]]\nwhen = \"line(mine,  line)\"\nwhy = 'A line.'\n";
    EXPECT_EQ(patched(text, [](Patch& patch) { patch.rename(Path("options") / "line", "run"); }),
              "options.run = 4\n[[endings]]\nwhen = \"line(mine,  run)\"\nwhy = 'A line.'\n");
}

TEST(Patch, RenamingAnOptionReachesAScriptsSettings)
{
    EXPECT_EQ(patched("options.map = 0\n[script]\nshuffle = \"map\"\n",
                      [](Patch& patch) { patch.rename(Path("options") / "map", "island"); }),
              "options.island = 0\n[script]\nshuffle = \"island\"\n");
}

TEST(Patch, RefusesToRenameWhatAScriptNames)
{
    Patch patch("options.map = 0\n[script]\nlua = 'local seed = options.map'\n");
    patch.rename(Path("options") / "map", "island");
    EXPECT_THAT(test::refusal(patch.text()), HasSubstr("The script uses"));
}

TEST(Patch, RenamingReachesStoredPositions)
{
    EXPECT_EQ(patched("pieces.a1 = {}\npositions.p = '1.a1@a1 supply.a1=2'",
                      [](Patch& patch) { patch.rename(Path("pieces") / "a1", "man"); }),
              "pieces.man = {}\npositions.p = \"1.man@a1 supply.man=2\"");
}

TEST(Patch, RefusesANameThatWouldChangeTheRules)
{
    for (const char* name : {"king", "mine", "two words"}) {
        Patch patch(must(rules::findGame("chess")).text);
        patch.rename(Path("pieces") / "pawn", name);
        EXPECT_THAT(test::refusal(patch.text()), HasSubstr(name));
    }
}

TEST(Patch, RenamingEverythingLeavesEachGameTheSame)
{
    for (const std::string& id : rules::bundledGames()) {
        rules::GameSource source = must(rules::findGame(id));
        const rules::Cursor before(must(rules::loadGame(source)));
        if (rules::scripted(before.game()))
            continue; // A rename does not reach into Lua.
        Patch patch(source.text);
        for (const char* table : {"options", "regions", "directions", "define", "pieces", "marks", "counters"}) {
            const Value entries = patch.file()[table];
            for (const Value& entry : entries.items)
                patch.rename(Path(table) / entry.key, entry.key + "_é");
        }
        source.text = must(patch.text());
        const rules::Cursor after(must(rules::loadGame(source)));
        EXPECT_EQ(after.runner().perft(after.state(), after.history(), 2),
                  before.runner().perft(before.state(), before.history(), 2))
            << id;
    }
}

void collectPaths(const Value& value, const Path& path, std::vector<Path>& paths)
{
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        paths.push_back(value.type == Value::Type::List ? path / index : path / value.items[index].key);
        collectPaths(value.items[index], Path(paths.back()), paths);
    }
}

constexpr std::string_view untidyFile = R"(format = 1
"name" = 'Untidy'   # trailing
seats = [ # first
  "A" , { name = "B" }
  , 'C'
  # last
]
pieces . "a b".start = ["a1","b1",]
pieces.c = {form='X',supply=1}
options = { n.default = 3, m = 1, n.max = 4 }
[board.cells]
x = [0,
     1]
[[moves]]
	go = """
# up"""
[[decks.luck]]
name = "x"
[[moves.do]]
remove = "to"
[moves.chain]
[board]
shape = "graph"
[[ moves ]]
hop.over = "enemy"
[endings]
when = "stuck")";

// A patch checks its own result against the values that it was asked for, so any slip shows as a refusal.
TEST(Patch, RandomEditsAllSucceed)
{
    std::vector<std::string> texts(12, std::string(untidyFile));
    for (const std::string& id : rules::bundledGames())
        texts.push_back(must(rules::findGame(id)).text);
    base::Random random(4);
    for (const std::string& text : texts) {
        Patch patch(text);
        const Value original = patch.file();
        std::vector<Path> originals;
        collectPaths(original, {}, originals);
        for (int step = 0; step < 30; ++step) {
            std::vector<Path> paths;
            collectPaths(patch.file(), {}, paths);
            const Path path = paths[random.below(paths.size())];
            const Value value = patch.at(path);
            const std::string before = must(patch.text());
            const std::size_t size = value.items.size();
            const auto kind = random.below(4);
            if (kind == 0) {
                patch.remove(path);
            } else if (value.type == Value::Type::List && kind == 1) {
                patch.reorder(path, random.below(size), random.below(size));
            } else if (value.type == Value::Type::List) {
                patch.insert(path, random.below(size + 1), value.items[random.below(size)]);
            } else if (value.type == Value::Type::Table) {
                patch.set(path / ("new" + std::to_string(step)), kind == 1 ? tableValue() : numberValue(step));
            } else {
                const Path section(std::get<std::string>(originals[random.below(originals.size())].steps().front()));
                kind == 1 ? patch.set(section, valueAt(original, section)) : patch.set(path, textValue("x\ny"));
            }
            ASSERT_TRUE(patch.text()) << patch.text().error().text() << kind << " at " << path.text() << '\n' << before;
        }
    }
}

} // namespace
} // namespace tafla::editor
