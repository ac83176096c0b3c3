// The compiled engine against the interpreter, on the bundled games and on random ones.
#include "base/Text.h"
#include "rules/BlockGame.h"
#include "rules/Games.h"
#include "rules/RandomRules.h"
#include "rules/Seeds.h"
#include "rules/SideBySide.h"
#include "rules/fast/Code.h"
#include "rules/file/Blocks.h"
#include "rules/program/Binder.h"

#include <gmock/gmock.h>

#include <set>

namespace tafla::test {
namespace {

class BundledGame : public testing::TestWithParam<std::string> {};

TEST_P(BundledGame, PlaysAlikeOnBothEngines)
{
    const rules::GamePtr game = must(rules::openGame(GetParam()));
    for (const std::uint64_t seed : seeds(1)) {
        if (const auto found = playSideBySide(*game, seed, 1200))
            FAIL() << "Seed " << seed << ", " << found->property << ": " << found->detail;
    }
}

TEST_P(BundledGame, IsPlayedOutWithUniformMoves)
{
    const rules::GamePtr game = must(rules::openGame(GetParam()));
    for (const std::uint64_t seed : seeds(1)) {
        if (const auto found = compareDraws(*game, seed, 5))
            FAIL() << "Seed " << seed << ", " << found->property << ": " << found->detail;
    }
}

/// A script has only one engine.
std::vector<std::string> bundledGamesOfBlocks()
{
    std::vector<std::string> ids = rules::bundledGames();
    std::erase_if(ids, [](const std::string& id) {
        return must(rules::findGame(id)).text.find("\n[script]") != std::string::npos;
    });
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Every, BundledGame, testing::ValuesIn(bundledGamesOfBlocks()),
                         [](const auto& game) { return testName(game.param); });

std::optional<Disagreement> tryRules(const std::string& text, std::uint64_t seed)
{
    const Result<rules::GamePtr> game = rules::loadGame(sourceOf(text));
    if (!game)
        return std::nullopt;
    const std::optional<Disagreement> found = playSideBySide(**game, seed, 400);
    return found || seed % 8 != 0 ? found : compareDraws(**game, seed, 1);
}

TEST(RandomRules, PlayAlikeOnBothEngines)
{
    for (const std::uint64_t seed : seeds(100)) {
        const std::string text = randomRules(seed);
        const std::optional<Disagreement> found = tryRules(text, seed);
        if (!found)
            continue;
        const std::string small = shrink(text, [&](const std::string& part) {
            const std::optional<Disagreement> still = tryRules(part, seed);
            return still && still->property == found->property;
        });
        ADD_FAILURE() << "Seed " << seed << ", " << found->property << ": " << tryRules(small, seed)->detail << "\n\n"
                      << small;
    }
}

/// The words in the random files that load, and the patterns that the compiler found in them.
std::set<std::string> reachedByRandomRules()
{
    std::set<std::string> reached;
    for (int seed = 1; seed <= 600; ++seed) {
        const std::string text = randomRules(seed);
        const Result<rules::GamePtr> loaded = rules::loadGame(sourceOf(text));
        if (!loaded)
            continue;
        for (const std::string_view word : base::split(text, " \n\"()[]{},."))
            reached.emplace(word);
        const auto& game = dynamic_cast<const rules::BlockGame&>(**loaded);
        reached.insert("width " + std::to_string(game.layout().width));
        reached.insert(game.code().filling ? "filling" : "");
        reached.insert(game.code().onlySteps ? "only steps" : "");
        reached.insert(game.code().seats[0].royal ? "royal" : "");
        for (const rules::fast::Opening& opening : game.code().seats[0].openings) {
            reached.insert("method " + std::to_string(static_cast<int>(opening.method)));
            reached.insert(opening.mostCompletions > 1 ? "counted follow-up" : "");
        }
    }
    return reached;
}

TEST(RandomRules, ReachEveryFieldWordAndPattern)
{
    std::vector<std::string> wanted = rules::builtInWords();
    std::ranges::copy(rules::builtInFunctions(), std::back_inserter(wanted));
    for (const rules::Block& block : rules::blocks()) {
        // Random rules compare the two engines for blocks, and neither runs a script.
        for (const rules::Field& field : block.fields) {
            if (block.name != "script" && block.name != "chapter" && field.name != "script")
                wanted.emplace_back(field.name);
        }
    }
    for (int width = 1; width <= board::SiteSet::wordCount; width *= 2)
        wanted.push_back("width " + std::to_string(width));
    for (int method = 0; method <= static_cast<int>(rules::fast::Opening::Method::Explore); ++method)
        wanted.push_back("method " + std::to_string(method));
    wanted.insert(wanted.end(), {"filling", "only steps", "royal", "counted follow-up"});

    const std::set<std::string> reached = reachedByRandomRules();
    std::erase_if(wanted, [&](const std::string& word) { return reached.contains(word); });
    EXPECT_THAT(wanted, testing::IsEmpty()) << "Add these to RandomRules.grammar.";
}

} // namespace
} // namespace tafla::test
