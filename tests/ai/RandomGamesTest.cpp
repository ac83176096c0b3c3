// Opponents in games that nobody has seen before.
#include "HurriedClock.h"
#include "ai/Opponents.h"
#include "ai/Trace.h"
#include "rules/Load.h"
#include "rules/RandomRules.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::ai {
namespace {

TEST(RandomGames, areSearchedExplainedAndTracedWhateverTheirRules)
{
    const test::HurriedClock clock;
    int played = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::string text = test::randomRules(seed);
        SCOPED_TRACE(text);
        const Result<rules::GamePtr> game = rules::loadGame({"random", "random.tafla", text});
        if (!game || (*game)->board().siteCount() > 100)
            continue;
        // With no weight at 0, every gauge is at work.
        Design design = startingDesign(*game);
        for (auto& [id, weight] : design.weights)
            weight += seed % 2 == 0 ? 0 : 1;
        const std::unique_ptr<Player> player = makeOpponent(test::must(parseDesign(designText(design), "design")));
        rules::Cursor cursor(*game);
        ASSERT_TRUE(traceSearch(cursor, design, {.depth = 2}));
        for (; cursor.ply() < 4 && !cursor.outcome().over; ++played) {
            const Answer answer = test::must(player->choose(
                cursor, {.limits = {.time = std::chrono::milliseconds(150)}, .seed = seed, .clock = &clock}));
            ASSERT_THAT(cursor.moves(), testing::Contains(answer.move));
            ASSERT_LE(std::abs(answer.value), 1);
            cursor.play(answer.move);
        }
    }
    EXPECT_GT(played, 130);
}

TEST(RandomGames, strongBeatsRandomWhenTheAimIsTurnedRound)
{
    for (const auto& [id, from, to] : {std::tuple{"checkers", "\"loss\"", "\"win\""},
                                       {"connect-four", "\"win\"", "\"loss\""},
                                       {"reversi", "score = \"count(mine)\"", "score = \"0 - count(mine)\""}}) {
        std::string text = test::must(rules::findGame(id)).text;
        text.replace(text.find(from), std::string_view(from).size(), to);
        rules::Cursor cursor(test::must(rules::loadGame({"turned", "turned.tafla", text})));
        const std::array players{test::must(makeOpponent("random")), test::must(makeOpponent("strong"))};
        while (!cursor.outcome().over) {
            Player& player = *players[cursor.actors().seats.first().index()];
            cursor.play(test::must(player.choose(cursor, {.limits = {.nodes = 2000}})).move);
        }
        EXPECT_TRUE(cursor.outcome().winners.contains(board::Seat(1))) << id;
    }
}

} // namespace
} // namespace tafla::ai
