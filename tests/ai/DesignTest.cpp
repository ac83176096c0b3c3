#include "ai/Opponents.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace tafla::ai {
namespace {

using namespace std::chrono_literals;
using test::must;
using test::refusal;
using testing::AllOf;
using testing::HasSubstr;

class DesignFiles : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directory(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("tafla-designs-" + std::to_string(std::random_device()()));
    std::filesystem::path path = folder / "greedy.tafla-opponent";
};

TEST_F(DesignFiles, keepEverythingOfADesign)
{
    const rules::GamePtr chess = must(rules::openGame("chess"));
    Design design = startingDesign(chess);
    design.name = "Zoë's \"best\" \\ # one";
    design.limits = {250ms, 5, 1'000'000'000'000};
    design.carelessness = 0.25;
    design.clearLead = 312.5;
    design.weights["piece.queen"] = -0.000012345;
    ASSERT_TRUE(saveDesign(design, path, Features::of(chess).get()));
    EXPECT_EQ(must(loadDesign(path)), design);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}

TEST_F(DesignFiles, aFailedSaveLeavesTheOldFile)
{
    ASSERT_TRUE(saveDesign({}, path));
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    const std::filesystem::perms permissions = std::filesystem::status(path).permissions();
    ASSERT_TRUE(saveDesign({.name = "old"}, path));
    EXPECT_EQ(std::filesystem::status(path).permissions(), permissions);
    EXPECT_THAT(refusal(saveDesign({.weights = {{"centre", std::nan("")}}}, path)), HasSubstr("centre"));
    EXPECT_EQ(must(loadDesign(path)).name, "old");
    EXPECT_THAT(refusal(saveDesign({}, folder / "no" / "such.tafla-opponent")), HasSubstr("such.tafla-opponent"));
}

TEST_F(DesignFiles, writtenByHandPlayAsTheirWeightsSay)
{
    std::ofstream(path) << "\xEF\xBB\xBF"
                           "format = 1\r\ndepth = 2\r\n[weights]\r\npiece.pawn = 2000\r\n";
    EXPECT_EQ(must(loadDesign(path)).name, "greedy");
    const rules::Cursor cursor =
        must(rules::Cursor::open(must(rules::openGame("chess")), "7k/6pp/2p1r3/8/3N4/8/PP6/K7 w - - 0 1"));
    const auto choice = [&](const std::string& opponent) {
        return must(must(makeOpponent(opponent))->choose(cursor, {.limits = {.depth = 3}}));
    };
    EXPECT_EQ(cursor.text(choice("strong").move), "d4e6");
    std::ofstream(path) << "format = 1\ndepth = 2\n[weights]\npiece.rook = -500\n";
    EXPECT_NE(cursor.text(choice(path.string()).move), "d4e6");
    EXPECT_EQ(choice(path.string()).depth, 2);
}

TEST(Design, refusalsNameTheLineAndTheCause)
{
    for (const auto& [text, cause] : {std::pair{"format = 2\nnew = 1", "format 2"},
                                      {"depth = 3", "not a Tafla opponent"},
                                      {"format = 1\n[board]\nsize = 3", "not a Tafla opponent"},
                                      {"format = 1\ndept = 3", "Did you mean \"depth\""},
                                      {"format = 1\ndepth = 0", "from 1 to 120"},
                                      {"format = 1\ndepth = 2.5", "whole number"},
                                      {"format = 1\nmethod = \"magic\"", "alpha-beta"},
                                      {"format = 1\nweights = 3", "[weights]"},
                                      {"format = 1\n[weights]\ncentre = \"much\"", "must be a number"},
                                      {"format = 1\n[weights]\ncentre = inf", "must be a number"},
                                      {"format = 1\n[weights]\npiece.man = 1\n\"piece.man\" = 2", "two weights"},
                                      {"format = 1\n[weights", "TOML"}})
        EXPECT_THAT(refusal(parseDesign(text, "mine.tafla-opponent")), AllOf(HasSubstr("mine"), HasSubstr(cause)));
    EXPECT_THAT(refusal(parseDesign("format = 1\n\ntime = -1", "mine")), HasSubstr("3"));
    EXPECT_THAT(refusal(makeOpponent("missing.tafla-opponent")), HasSubstr("missing.tafla-opponent"));
}

TEST(Design, isRefusedByAGameThatLacksItsFeatures)
{
    const rules::GamePtr reversi = must(rules::openGame("reversi"));
    const std::unique_ptr<Player> player = makeOpponent(startingDesign(must(rules::openGame("chess"))));
    const auto namesAll = AllOf(HasSubstr("Chess"), HasSubstr("Reversi"), HasSubstr("piece.queen"));
    EXPECT_THAT(refusal(player->accepts(reversi)), namesAll);
    EXPECT_THAT(refusal(player->choose(rules::Cursor(reversi), {})), namesAll);
    EXPECT_THAT(refusal(weightsOf({.weights = {{"center", 5}}}, reversi)), HasSubstr("Did you mean \"centre\""));
    EXPECT_TRUE(weightsOf({.weights = {{"piece.queen", 0}}}, reversi));
}

} // namespace
} // namespace tafla::ai
