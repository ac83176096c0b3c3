#include "Samples.h"
#include "Scratch.h"
#include "rules/Load.h"

namespace tafla::record {
namespace {

TEST(Sgf, readsEachGamesMoves)
{
    const std::pair<const char*, const char*> cases[] = {
        {"(;B[pd];W[];B[tt];W[dp])", "Q16 pass pass D4"},
        {"(;GaMe[1]SiZe[9]Black[aa];Black[ii];AE[aa];White[aa])", "A9 J1 . A9"},
        {"(PB[x];B[aa]C[ann [3k]: hello]W[bb])", "A19 B18"},
        {"(;GM[11];B[a2];W[swap-pieces];B[c4];W[resign])", "a2 swap c4"},
        {"(;GM[11];B[a2];W[swap-pieces];W[c4];B[e6])", "a2 swap d3 f5"},
        {"(;EV[hex.ch.1]SZ[13]SO[http://www.littlegolem.com];W[mf];B[swap];W[kj])", "m6 swap k10"},
        {"(;GM[2]AB[e4][d5]AW[d4][e5];B[f5];W[df])", "f5 d6"},
        {"(;GM[3];W[egee];B[Nf6])", "e4 Nf6"},
        {"(;GM[4];B[hh];W[ao])", "h8 a1"},
        {"(;GM[18];B[djddgd];W[addgad])", "d1-d7/g7 a7-d4/a7"},
        {"(;GM[Blokus Duo];B[f10,e10];W[j5])", "e10,f10 j5"},
    };
    for (const auto& [text, moves] : cases)
        EXPECT_EQ(mainLine(gameIn(text, ".sgf").record), moves) << text;
}

TEST(Sgf, refusesOptionsThatItCannotHold)
{
    const auto hexWith = [](const rules::Options& options) { return newRecord(must(rules::openGame("hex", options))); };
    EXPECT_TRUE(writeRecord(hexWith({{"size", "7"}}), Format::Sgf));
    EXPECT_THAT(refusal(writeRecord(hexWith({{"swap", "false"}}), Format::Sgf)), HasSubstr("options"));
}

TEST(Sgf, setsUpTheStart)
{
    const auto stones = [](const char* text) { return gameIn(text, ".sgf").record.header.position; };
    EXPECT_THAT(stones("(;AB[dd:ef])"), HasSubstr("1.stone@D16,E16,D15,E15,D14,E14"));
    EXPECT_THAT(stones("(;HA[2];W[jj])"), AllOf(HasSubstr("turn=2"), HasSubstr("1.stone@Q16,D4")));
    EXPECT_EQ(stones("(;HA[1];B[jj])"), "");
    EXPECT_EQ(gameIn("(;SZ[13]KM[375])", ".sgf").record.header.options,
              (rules::Options{{"komi", "7.5"}, {"size", "13"}}));
    EXPECT_THAT(refusalOf("(;GM[Blokus Duo]AB[e10]PL[B];B[f9])", ".blksgf"), HasSubstr("f9"));
}

TEST(Sgf, retakesAKoAtOnceOnlyWhereTheFileSaysSo)
{
    const std::string ko = "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]";
    EXPECT_THAT(refusalOf(ko + ";W[bb])", ".sgf"), AllOf(HasSubstr("W[bb]"), HasSubstr("ko")));
    EXPECT_EQ(mainLine(through(gameIn(ko + ";W[bb]KO[])", ".sgf").record, Format::Sgf)), "C4 B4");
}

TEST(Sgf, suicideNeedsRulesThatAllowIt)
{
    const std::string game = "SZ[5]AB[aa]AW[ab][bb][ca];B[ba])";
    EXPECT_THAT(refusalOf("(;" + game, ".sgf"), HasSubstr("no liberty"));
    EXPECT_THAT(gameIn("(;RU[NZ]" + game, ".sgf").position, AllOf(HasSubstr("turn=2"), Not(HasSubstr("1.stone"))));
}

TEST(Sgf, decodesBeforeParsing)
{
    const auto comment = [](const std::string& text) {
        return gameIn(text, ".sgf").record.tree.notes(1).after.at(0).text;
    };
    EXPECT_EQ(comment("(;CA[Shift_JIS];B[aa]C[\x95\x5C];W[bb])"), "表");
    EXPECT_EQ(comment("(;GM[1];B[aa]C[\x95\x5C];W[bb])"), "表");
    EXPECT_EQ(comment("(;GM[1];B[aa]C[\xBA\xDA\xC6\xE5\xD6\xD0\xC5\xCC\xCA\xA4])"), "黑棋中盘胜");
    EXPECT_EQ(comment("(;GM[1];B[aa]C[M\xE1laga])"), "Málaga");
    for (const std::string& bytes : test::resaved("(;GM[1]\n;B[aa]C[碁\nGo])\n"))
        EXPECT_EQ(comment(bytes), "碁\nGo");
}

TEST(Sgf, carriesUnknownPropertiesAlong)
{
    const Record record = gameIn("(;RU[Japanese]XY[a][b\\]];B[aa]TW[bb]TE[2]BL[30.5])", ".sgf").record;
    EXPECT_THAT(must(writeRecord(through(record, Format::Match), Format::Sgf)),
                AllOf(HasSubstr("RU[Japanese]XY[a][b\\]]"), HasSubstr(";B[aa]TW[bb]BL[30.5]TE[2])")));
}

TEST(Sgf, aCommentThatAnotherProgramChangedStaysAPersons)
{
    Record record = gameIn("(;B[aa];W[bb])", ".sgf").record;
    record.tree.editNotes(1).after = {{"Weak.", Author::Analysis}};
    std::string text = must(writeRecord(record, Format::Sgf));
    text.insert(text.find("C[Weak.") + 7, " Not so!");
    record = gameIn(text, ".sgf").record;
    record.tree.removeAnalysis();
    EXPECT_THAT(record.tree.notes(1).after, ElementsAre(Comment{"Not so!"}));
}

TEST(Sgf, refusesByCause)
{
    const std::pair<const char*, const char*> cases[] = {{";;", "No game"},
                                                         {"(;B[aa];W[aa])", "W[aa]"},
                                                         {"(;B[aa]", "never closed"},
                                                         {"(;C[open", "never closed"},
                                                         {"(;B[aa]);W[bb])", "after the )"},
                                                         {"(;GM[6])", "GM[6]"},
                                                         {"(;SZ[19:9])", "19:9"},
                                                         {"(;SZ[9]AB[jj])", "AB[jj]"},
                                                         {"(;GM[2];B[f5];B[d6])", "turn"}};
    for (const auto& [text, cause] : cases)
        EXPECT_THAT(refusalOf(text, ".sgf"), HasSubstr(cause)) << text;
}

} // namespace
} // namespace tafla::record
