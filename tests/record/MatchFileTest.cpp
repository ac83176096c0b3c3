#include "record/MatchFile.h"

#include "record/Notes.h"
#include "record/Scratch.h"
#include "rules/Load.h"

#include <gmock/gmock.h>

namespace tafla::record {
namespace {

using test::must;
using test::refusal;
using testing::AllOf;
using testing::HasSubstr;

constexpr Time noon{std::chrono::milliseconds(1'700'000'000'123)};

Header sampleHeader()
{
    return {.game = "mine",
            .rules = must(rules::findGame("connect-four")).text,
            .options = {{"columns", "8"}},
            .seed = 0xFFFF'FFFF'FFFF'FFFF,
            .seats = {{.name = "Zoë"}, {Occupant::Kind::Computer, "easy", Occupant::Delivery::Shown}},
            .started = noon};
}

std::string moveLines(std::string_view columns)
{
    std::string lines;
    for (const char column : columns)
        lines += moveLine(std::string(1, column), board::Seat(0), noon);
    return lines;
}

Result<rules::Cursor> replayText(const std::string& text)
{
    const auto parsed = parseMatch(text, "m.tafla-match");
    if (!parsed)
        return fail(parsed.error());
    return replay(parsed->record);
}

std::string positionAfter(std::string_view moves)
{
    return must(rules::Cursor::open(must(rules::openGame("connect-four", {{"columns", "8"}})), "", moves))
        .positionText();
}

TEST(MatchFile, readsBackWhatWasWritten)
{
    const Header header = sampleHeader();
    const Record record =
        must(parseMatch(headerLine(header) + moveLines("8") + noteLine("Two\nlines", noon), "m")).record;
    EXPECT_EQ(record.header.game, header.game);
    EXPECT_EQ(record.header.rules, header.rules);
    EXPECT_EQ(record.header.options, header.options);
    EXPECT_EQ(record.header.seed, header.seed);
    EXPECT_EQ(record.header.seats, header.seats);
    EXPECT_EQ(record.header.started, noon);
    EXPECT_EQ(record.tree[record.current].time, noon);
    EXPECT_THAT(record.tree.notes(record.current).after, testing::ElementsAre(Comment{"Two\nlines"}));
}

TEST(MatchFile, replaysUnderTheEmbeddedRules)
{
    const rules::Cursor end = must(replayText(headerLine(sampleHeader()) + moveLines("818")));
    EXPECT_EQ(end.game().description().id, "mine");
    EXPECT_EQ(end.ply(), 3);
    EXPECT_EQ(end.positionText(), positionAfter("8 1 8"));
}

TEST(MatchFile, theMainLineFollowsTakeBacks)
{
    const std::string text = headerLine(sampleHeader()) + moveLines("123") + takeBackLine(2, noon);
    EXPECT_EQ(must(replayText(text)).positionText(), positionAfter("1"));
    EXPECT_EQ(must(replayText(text + moveLines("7"))).positionText(), positionAfter("1 7"));
}

TEST(MatchFile, aStartLineReplacesThePosition)
{
    const auto end =
        must(replayText(headerLine(sampleHeader()) + startLine(positionAfter("1 2"), noon) + moveLines("3")));
    EXPECT_EQ(end.ply(), 1);
    EXPECT_EQ(end.positionText(), positionAfter("1 2 3"));
}

TEST(MatchFile, aCutAnywhereCostsOnlyThatLine)
{
    const std::string sound = headerLine(sampleHeader()) + moveLines("12");
    const std::string last = moveLines("3");
    for (std::size_t kept = 0; kept + 1 < last.size(); ++kept) {
        for (const std::string& filler : {std::string(), std::string(9, '\0')}) {
            const ParsedMatch parsed = must(parseMatch((sound + last.substr(0, kept)).append(filler), "m"));
            EXPECT_EQ(parsed.record.tree[parsed.record.current].ply, 2) << kept;
            EXPECT_EQ(parsed.soundBytes, sound.size()) << kept;
        }
    }
    EXPECT_EQ(must(replayText(sound + last.substr(0, last.size() - 1))).ply(), 3);
}

TEST(MatchFile, toleratesWhatALaterVersionAdds)
{
    const std::string text = headerLine(sampleHeader()) + R"({"event":"clock","left":5})" + "\n\n"
                             + R"({"event":"move","move":"4","mood":"calm"})" + "\n";
    EXPECT_EQ(must(replayText(text)).ply(), 1);
}

TEST(MatchFile, refusesTooManyLinesOrVariations)
{
    std::string text = headerLine(sampleHeader());
    EXPECT_THAT(test::refusal(parseMatch(text + std::string(200'000, '\n'), "m")), testing::HasSubstr("lines"));
    for (int move = 0; move <= 1000; ++move)
        text += moveLine(std::to_string(move), board::Seat(0), noon) + takeBackLine(1, noon);
    EXPECT_THAT(test::refusal(parseMatch(text, "m")), testing::HasSubstr("variations"));
}

TEST(MatchFile, refusesByFileLineAndCause)
{
    const std::string header = headerLine(sampleHeader());
    const test::BrokenFile cases[] = {
        {"", 0, "empty"},
        {"1. e4 e5\n", 1, "JSON"},
        {header.substr(0, 200), 1, "JSON"},
        {std::string(100'000, '['), 1, "JSON"},
        {R"({"format":999})", 1, "999"},
        {R"({"format":1,"game":"g"})", 1, "\"rules\" is missing"},
        {R"({"format":1,"game":"g","rules":"name = = 1"})", 1, "cannot be loaded"},
        {R"({"format":1,"game":"g","rules":"","seed":"-1"})", 1, "seed"},
        {header + "{\"event\":\n" + moveLines("1"), 2, "JSON"},
        {header + R"({"event":"move","move":"4",})" + "\n", 2, "JSON"},
        {header + R"({"event":"Move","move":"4"})", 2, "not an event"},
        {header + R"({"event":"move","move":4})", 2, "\"move\" must be text"},
        {header + moveLines("1") + takeBackLine(2, noon), 3, "plies"},
        {header + moveLines("1") + startLine("", noon), 3, "after the first move"},
        {header + startLine("nonsense", noon), 2, ""},
        {header + moveLines("4444444"), 8, "4"},
        {header + moveLines("19") + takeBackLine(1, noon) + moveLines("2"), 3, "9"},
    };
    for (const test::BrokenFile& broken : cases)
        EXPECT_THAT(refusal(replayText(broken.text)), broken.isRefusedAs("m.tafla-match"));
}

TEST(MatchFile, opensHoweverItWasSaved)
{
    const test::ScratchFile file("Partie für Zoë.TAFLA-MATCH");
    for (const std::string& bytes : test::resaved(headerLine(sampleHeader()) + moveLines("123"))) {
        file.write(bytes);
        EXPECT_EQ(must(replay(must(readMatchFile(file.path())))).positionText(), positionAfter("1 2 3"));
    }
}

TEST(MatchFile, refusesAFileBeyondTheLimit)
{
    const test::ScratchFile file("vast.tafla-match");
    file.write("");
    std::filesystem::resize_file(file.path(), base::limits::recordBytes + 1);
    EXPECT_THAT(refusal(readMatchFile(file.path())), AllOf(HasSubstr("vast.tafla-match"), HasSubstr("256 MiB")));
}

} // namespace
} // namespace tafla::record
