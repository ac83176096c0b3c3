#include "Samples.h"
#include "Scratch.h"
#include "match/Match.h"
#include "rules/Load.h"

namespace tafla::record {
namespace {

std::string repeated(std::string_view text, int times)
{
    std::string result;
    for (; times > 0; --times)
        result += text;
    return result;
}

TEST(Collection, tellsWhatWasPasted)
{
    const std::pair<const char*, const char*> cases[] = {{"1. e4 e5", "chess"},
                                                         {"[Event \"a\"]\n1. 32-28 *", "international-draughts"},
                                                         {" (;GM[11];B[a1])", "hex"},
                                                         {"f5d6c3", "reversi"},
                                                         {"8/8/8/8/8/8/k7/7K b - - bm Kb2;\n", "chess"},
                                                         {"B:W18,K10:B1-3", "checkers"},
                                                         {"W:W31-50:B1-20", "international-draughts"},
                                                         {"turn=2 1.amazon@a1 2.amazon@j10", "amazons"}};
    for (const auto& [text, game] : cases)
        EXPECT_EQ(must(must(Collection::fromPasted(text)).read(0)).header.game, game) << text;
    EXPECT_EQ(mainLine(must(must(Collection::fromPasted("4453", must(rules::openGame("connect-four")))).read(0))),
              "4 4 5 3");
    EXPECT_THAT(refusal(Collection::fromPasted("8/8/8/8/8/8/8/9 w")), HasSubstr("8 squares"));
}

TEST(Collection, replacesOneGameWhileTheOthersKeepTheirBytes)
{
    const std::string before = "; M\xE1laga\r\n[Site \"M\xE1laga\"]\r\n1.e4  Ke3 *\r\n\r\n";
    const std::string after = "\r\n\r\n[Site \"K\xF6ln\"]\r\n1.c4 *";
    const test::ScratchFile file("club.pgn");
    file.write(before + "[Site \"x\"]\r\n1.d4 *" + after);
    Collection games = must(Collection::open(file.path()));
    Record record = must(games.read(1));
    record.tree.addNote(1, "süß");
    must(games.replace(1, record));
    EXPECT_THAT(file.read(),
                AllOf(testing::StartsWith(before), HasSubstr("\r\n1. d4 { s\xFC\xDF } *"), testing::EndsWith(after)));
    EXPECT_THAT(must(games.read(1)).tree.notes(1).after, ElementsAre(Comment{"süß"}));

    file.write("1. e4 *");
    EXPECT_THAT(refusal(games.replace(1, record)), HasSubstr("has changed"));
    EXPECT_EQ(file.read(), "1. e4 *");
}

TEST(Collection, replacesAGameInEveryFormatAndEncoding)
{
    const Record first = gameIn("f5d6", ".txt").record;
    for (const Format format : formatsFor(first)) {
        const test::ScratchFile file("three" + std::string(extensionOf(format)));
        must(saveRecords(file.path(), std::vector(3, first)));
        for (const std::string& bytes : test::resaved(file.read())) {
            file.write(bytes);
            must(must(Collection::open(file.path())).replace(1, gameIn("f5f6e6", ".txt").record));
            const Collection games = must(Collection::open(file.path()));
            EXPECT_EQ(mainLine(must(games.read(0))) + ", " + mainLine(must(games.read(1))) + ", "
                          + mainLine(must(games.read(2))),
                      "f5 d6, f5 f6 e6, f5 d6");
        }
    }
}

TEST(Collection, variationsAsDeepAsTheLimitNeedNoStack)
{
    constexpr int limit = 100'000;
    const auto sgf = [](int depth) { return "(;GM[1]" + repeated("(;C[x]", depth) + repeated(")", depth + 1); };
    const auto pgn = [](int depth) { return "1. e4" + repeated("(d4", depth) + repeated(")", depth); };
    EXPECT_EQ(through(gameIn(sgf(limit), ".sgf").record, Format::Sgf).tree.size(), limit + 1);
    EXPECT_EQ(through(gameIn(pgn(limit), ".pgn").record, Format::Pgn).tree.size(), limit + 2);
    EXPECT_THAT(refusalOf(sgf(limit + 1), ".sgf"), HasSubstr("100,000"));
    EXPECT_THAT(refusalOf(pgn(limit + 1), ".pgn"), HasSubstr("100,000"));
}

TEST(Formats, sayWhichCanHoldAGameAndWhatIsLost)
{
    const Record reversi = gameIn("1. f5 {good} d6 (1... f6) *", ".pgn").record;
    EXPECT_THAT(formatsFor(reversi), ElementsAre(Format::Pgn, Format::Sgf, Format::Transcript, Format::Match));
    EXPECT_EQ(lossesIn(Format::Transcript, reversi).size(), 2);
    EXPECT_TRUE(lossesIn(Format::Sgf, reversi).empty());
    EXPECT_THAT(refusal(writeRecord(newRecord(must(rules::openGame("nim"))), Format::Pgn)), HasSubstr(".tafla-match"));
}

TEST(Formats, movesTakenBackAtTheEndDoNotLengthenTheMainLine)
{
    Record record = gameIn("1. e4 e5 2. Nf3 *", ".pgn").record;
    record.current = 2;
    for (const Format format : formatsFor(record)) {
        EXPECT_EQ(mainLine(through(record, format)), "e4 e5");
        EXPECT_THAT(must(writeRecord(record, format)), HasSubstr("f3"));
    }
}

TEST(Formats, aConvertedGameCanBePlayedOnAndIsNotOverwrittenMeanwhile)
{
    const test::ScratchFile file("lesson.tafla-match");
    const Record lesson = gameIn("(;SZ[9];B[aa];B[bb];C[Now?];W[cc])", ".sgf").record;
    must(saveRecords(file.path(), {&lesson, 1}));
    match::Match match = must(match::Match::resume(file.path()));
    match.takeBack(5);
    must(match.playAll("E5"));
    EXPECT_EQ(must(must(Collection::open(file.path())).replay(0)).position, match.cursor().positionText());
    EXPECT_THAT(match.cursor().positionText(), HasSubstr("1.stone@A9,E5"));
    EXPECT_THAT(refusal(saveRecords(file.path(), {&lesson, 1})), HasSubstr("being played"));
}

} // namespace
} // namespace tafla::record
