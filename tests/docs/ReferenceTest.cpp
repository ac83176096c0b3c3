// The reference for game files leaves nothing out, and its examples do what it says they do.
#include "base/Limits.h"
#include "base/Text.h"
#include "base/TextFile.h"
#include "rules/Load.h"
#include "rules/Perft.h"
#include "rules/file/Blocks.h"
#include "rules/program/Binder.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::rules {
namespace {

using test::must;
using testing::Contains;
using testing::HasSubstr;
using testing::UnorderedElementsAreArray;
using Texts = std::vector<std::string>;

std::string page(const std::string& name)
{
    return base::decodeText(must(base::readFile(std::filesystem::path(TAFLA_DOCS) / name, base::limits::mebibyte)));
}

Texts piecesOf(std::string_view text, std::string_view separators)
{
    Texts parts;
    for (const std::string_view part : base::split(text, separators))
        parts.emplace_back(base::trimmed(part));
    return parts;
}

/// Every stretch of text between an opening and the next closing.
Texts enclosed(const std::string& text, const std::string& opening, const std::string& closing)
{
    Texts found;
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
        const std::size_t first = at + opening.size();
        const std::size_t end = std::min(text.find(closing, first), text.size());
        found.push_back(text.substr(first, end - first));
        at = end + closing.size();
    }
    return found;
}

Texts codeIn(const std::string& text)
{
    return enclosed(text, "`", "`");
}

Texts examplesIn(const std::string& text)
{
    return enclosed(text, "```toml\n", "```");
}

/// Empty if there is no such heading.
std::string section(const std::string& text, std::string_view heading)
{
    const Texts found = enclosed(text, "\n## " + std::string(heading) + "\n", "\n## ");
    return found.empty() ? "" : found.front();
}

/// The cells of each table row that begins with code.
std::vector<Texts> rowsIn(const std::string& text)
{
    std::vector<Texts> rows;
    for (const std::string& line : piecesOf(text, "\n")) {
        if (line.starts_with("| `"))
            rows.push_back(piecesOf(line, "|"));
    }
    return rows;
}

/// An example with the lines that the reference says it leaves out.
GameSource completed(const std::string& example)
{
    const Value given = readSpec(example);
    std::string text;
    for (const std::string& line :
         piecesOf(examplesIn(section(page("blocks.md"), "Reading the examples")).at(0), "\n")) {
        const std::string field = line.substr(0, line.find(' '));
        if (!given[field] && !(given["script"] && (field == "score" || field == "moves")))
            text += line + "\n";
    }
    return {"example", "example.tafla", text + example};
}

void expectClaim(const Cursor& cursor, const std::string& what, const std::string& claim)
{
    const Texts claimed = piecesOf(claim, " ");
    Texts actual;
    if (what == "Position") {
        EXPECT_EQ(cursor.positionText(), claim);
    } else if (what == "Legal") {
        for (const Move move : cursor.moves())
            actual.push_back(cursor.text(move));
        EXPECT_THAT(actual, UnorderedElementsAreArray(claimed));
    } else if (what == "Counts") {
        for (int depth = 1; depth <= std::ssize(claimed); ++depth)
            actual.push_back(std::to_string(perft(cursor, depth, 1)));
        EXPECT_EQ(actual, claimed);
    } else {
        EXPECT_EQ(what, "Winners");
        for (const board::Seat seat : cursor.outcome().winners)
            actual.push_back(std::to_string(seat.number()));
        EXPECT_EQ(actual, claimed);
    }
}

void expectAsCommented(const std::string& example)
{
    SCOPED_TRACE(example);
    const GamePtr game = must(loadGame(completed(example)));
    Cursor cursor(game);
    for (const std::string& line : piecesOf(example, "\n")) {
        if (!line.starts_with("# "))
            continue;
        const std::size_t colon = line.find(": ");
        const std::string what = line.substr(2, colon - 2);
        if (what == "Play")
            cursor = must(Cursor::open(game, "", line.substr(colon + 2)));
        else
            expectClaim(cursor, what, line.substr(colon + 2));
    }
}

void expectDescribed(const Field& field, const std::vector<Texts>& rows)
{
    SCOPED_TRACE(field.name);
    const auto row = std::ranges::find(rows, "`" + std::string(field.name) + "`", [](const Texts& r) { return r[0]; });
    ASSERT_NE(row, rows.end());
    if (field.flags & Field::Required) {
        EXPECT_THAT(*row, Contains("required"));
    }
}

TEST(Reference, describesEveryBlockWithItsFieldsChoicesAndAnExample)
{
    const std::string reference = page("blocks.md");
    for (const Block& block : blocks()) {
        SCOPED_TRACE(block.name);
        const std::string text = section(reference, block.name);
        EXPECT_FALSE(examplesIn(text).empty());
        for (const Field& field : block.fields) {
            expectDescribed(field, rowsIn(text));
            for (const std::string& choice : piecesOf(field.type == Field::Type::Choice ? field.detail : "", "|"))
                EXPECT_THAT(text, HasSubstr("`" + choice + "`"));
        }
    }
}

TEST(Reference, describesEveryWordAndFunction)
{
    Texts words;
    Texts functions;
    for (const Texts& row : rowsIn(page("expressions.md"))) {
        for (const std::string& code : codeIn(row.front()))
            (code.ends_with(')') ? functions : words).push_back(code.substr(0, code.find('(')));
    }
    EXPECT_THAT(words, testing::IsSupersetOf(builtInWords()));
    EXPECT_THAT(functions, testing::IsSupersetOf(builtInFunctions()));
}

TEST(Reference, examplesDoWhatTheirCommentsSay)
{
    for (const char* name : {"blocks.md", "recipes.md"}) {
        const Texts examples = examplesIn(page(name));
        EXPECT_FALSE(examples.empty()) << name;
        for (const std::string& example : examples)
            expectAsCommented(example);
    }
}

TEST(Reference, exampleExpressionsCanBeRead)
{
    std::string text = "pieces.stone.supply = 1\nturn.roll.dice = 2\n";
    int found = 0;
    for (const std::string& table : enclosed(page("expressions.md"), "| Example |\n", "\n\n")) {
        for (const Texts& row : rowsIn(table))
            text += "define.example" + std::to_string(++found) + " = \"" + codeIn(row.back()).at(0) + "\"\n";
    }
    EXPECT_GT(found, 0);
    EXPECT_EQ(test::refusal(loadGame(completed(text))), test::refusal(Result<>())) << text;
}

TEST(Reference, listsEveryBundledGameWithItsOptionsAndLegalMoves)
{
    Texts ids;
    for (const Texts& row : rowsIn(section(page("notation.md"), "The bundled games"))) {
        ids.push_back(codeIn(row.at(0)).at(0));
        SCOPED_TRACE(ids.back());
        const GamePtr game = must(openGame(ids.back()));
        Texts options;
        for (const Option& option : game->description().options)
            options.push_back(option.name + "=" + option.text());
        EXPECT_EQ(codeIn(row.at(1)), options);
        EXPECT_GT(must(Cursor::open(game, "", codeIn(row.at(2)).at(0))).ply(), 0);
    }
    EXPECT_THAT(ids, UnorderedElementsAreArray(bundledGames()));
}

} // namespace
} // namespace tafla::rules
