// Tournaments, their ratings, and tuning.
#include "study/Tournament.h"

#include "engines/Mocks.h"
#include "record/MatchFile.h"
#include "study/Regression.h"
#include "study/Tune.h"

namespace tafla::test {
namespace {

using namespace study;
using testing::HasSubstr;

TournamentPlan planOf(const std::vector<std::string>& opponents, int games)
{
    TournamentPlan plan{.games = games, .limits = {.nodes = 300}};
    for (const std::string& opponent : opponents)
        plan.contestants.push_back(must(Contestant::named(opponent, std::chrono::minutes(1))));
    return plan;
}

CrossTable duel(int wins, int draws, int losses)
{
    CrossTable table(2, std::vector<Tally>(2));
    for (int game = 0; game < wins + draws + losses; ++game) {
        const double score = game < wins ? 1 : game < wins + draws ? 0.5 : 0;
        table[0][1].add(score);
        table[1][0].add(1 - score);
    }
    return table;
}

TEST(Statistics, intervalsMatchNewcombesExamples)
{
    EXPECT_NEAR(shareOf(81, 263).low, 0.2553, 1e-4);
    EXPECT_NEAR(shareOf(81, 263).high, 0.3662, 1e-4);
    EXPECT_NEAR(shareOf(0, 20).high, 0.1611, 1e-4);
    const Estimate gap = difference(shareOf(48, 80), shareOf(56, 70));
    EXPECT_NEAR(gap.low, 0.0524, 1e-4);
    EXPECT_NEAR(gap.high, 0.3339, 1e-4);
    EXPECT_NEAR(zForAll(5), 2.5758, 1e-4);
    EXPECT_EQ(percentText(0.9999) + percentText(1) + percentText(0.0001), ">99%100%<1%");
}

TEST(Ratings, threeWinsInFourAre191Elo)
{
    const std::vector<Estimate> ratings = ratingsOf(duel(750, 0, 250));
    EXPECT_NEAR(ratings[0].value - ratings[1].value, 191, 1);
    EXPECT_NEAR(ratings[0].high - ratings[0].low, 25, 1);
}

TEST(Ratings, whoeverWinsEverythingHasNoUpperBound)
{
    const Estimate best = ratingsOf(duel(20, 0, 0))[0];
    EXPECT_TRUE(std::isfinite(best.value) && best.low > 0 && std::isinf(best.high));
    EXPECT_LT(ratingsOf(duel(2, 0, 0))[0].low, 0);
    EXPECT_GT(ratingsOf(duel(0, 10, 0))[0].high, 20);
}

TEST(Ratings, intervalsHoldTheTruthNineteenTimesInTwenty)
{
    const std::array truth{150.0, 0.0, -150.0};
    base::Random random(1);
    int held = 0;
    for (int trial = 0; trial < 300; ++trial) {
        CrossTable table(3, std::vector<Tally>(3));
        for (int game = 0; game < 90; ++game) {
            const int one = game % 3;
            const int other = (one + 1) % 3;
            const bool won = eloOf(random.fraction()) < truth[one] - truth[other];
            table[one][other].add(won ? 1 : 0);
            table[other][one].add(won ? 0 : 1);
        }
        const std::vector<Estimate> ratings = ratingsOf(table);
        for (int one = 0; one < 3; ++one)
            held += ratings[one].low < truth[one] && truth[one] < ratings[one].high ? 1 : 0;
    }
    EXPECT_NEAR(held / 900.0, 0.95, 0.03);
}

TEST(Tournament, pairsShareAnOpeningAndEveryGameReplays)
{
    const ScratchFile folder("games");
    TournamentPlan plan = planOf({"random", "strong", "random"}, 5);
    plan.folder = folder.path();
    const TournamentResult result = must(playTournament(positionOf("connect-four", "4"), plan, {.seed = 1}));
    ASSERT_EQ(result.games.size(), 18);
    EXPECT_THAT(result.names, testing::ElementsAre("random", "strong", "random (2)"));
    EXPECT_EQ(result.standings[0].contestant, 1);
    std::vector<std::string> openings;
    for (const TournamentGame& game : result.games) {
        rules::Cursor end = must(record::replay(must(record::readMatchFile(game.file))));
        EXPECT_EQ(end.outcome().winners, game.bout.winners);
        study::rewind(end, 4);
        openings.push_back(end.positionText());
    }
    EXPECT_EQ(openings[0], openings[1]);
    EXPECT_NE(openings[0], openings[17]);
    EXPECT_THAT(result.games[0].seating, testing::ElementsAre(0, 1));
    EXPECT_THAT(result.games[1].seating, testing::ElementsAre(1, 0));

    must(playTournament(positionOf("connect-four"), plan, {}));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 36);
}

TEST(Tournament, anEngineThatCheatsForfeitsAndTheRestGoesOn)
{
    const auto cheat = MockEngine::uci("go*) echo bestmove z9;;");
    const ScratchFile folder("games");
    TournamentPlan plan = planOf({cheat.opponent(), "random", "easy"}, 2);
    plan.folder = folder.path();
    const TournamentResult result = must(playTournament(positionOf("connect-four"), plan, {}));
    EXPECT_EQ(result.games.size(), 6);
    EXPECT_EQ(totalOf(result.table[0]).forfeits, 4);
    const record::Record record = must(record::readMatchFile(result.games[0].file));
    const rules::Cursor end = must(record::replay(record));
    EXPECT_EQ(record::outcomeOf(record, end).winners, board::SeatSet(board::Seat(1)));
    EXPECT_THAT(record::endingOf(record, end).text(), HasSubstr("illegal move"));
}

TEST(Tournament, twoShareOutFourSeats)
{
    const TournamentResult result = must(playTournament(positionOf("blokus"), planOf({"random", "random"}, 4), {}));
    EXPECT_THAT(result.games[0].seating, testing::ElementsAre(0, 1, 0, 1));
    EXPECT_THAT(result.games[1].seating, testing::ElementsAre(1, 0, 1, 0));
    EXPECT_DOUBLE_EQ(result.table[0][1].scores.sum + result.table[1][0].scores.sum, 4);
}

TEST(Tournament, aStopKeepsTheGamesSoFar)
{
    std::stop_source stop;
    TournamentPlan plan = planOf({"random", "easy"}, 1'000'000);
    plan.update = [&](const TournamentResult&) { stop.request_stop(); };
    const TournamentResult result = must(playTournament(positionOf("reversi"), plan, {.stop = stop.get_token()}));
    EXPECT_GT(result.games.size(), 0);
    EXPECT_LT(result.games.size(), result.planned);
}

TEST(Regression, findsTheWeightsBehindTheResults)
{
    base::Random random(1);
    std::vector<Example> examples;
    for (int count = 0; count < 5000; ++count) {
        const double a = 4 * random.fraction() - 2;
        const double b = 400 * random.fraction() - 200;
        examples.push_back({{a, b, 0}, random.fraction() < 1 / (1 + std::exp(0.01 * b - 1.5 * a)) ? 1.0 : 0.0});
    }
    EXPECT_THAT(fitLogistic(examples, {0, 0, 7}, 1),
                testing::ElementsAre(testing::DoubleNear(1.5, 0.15), testing::DoubleNear(-0.01, 0.001),
                                     testing::DoubleNear(7, 1e-6)));
}

TEST(Tune, repairsWeightsThatWereTurnedUpsideDown)
{
    const rules::Cursor start = positionOf("connect-four");
    ai::Design bad = ai::startingDesign(start.sharedGame());
    for (auto& [id, weight] : bad.weights)
        weight = -weight;
    int told = 0;
    const Tuned tuned = must(tune(
        start, bad, {.rounds = 2, .games = 40, .limits = {.depth = 2}, .roundDone = [&](const TuneRound&) { ++told; }},
        {.seed = 1}));
    EXPECT_EQ(told, 2);
    EXPECT_TRUE(tuned.changed);
    const TournamentResult check = must(
        playTournament(start, {{Contestant::of(tuned.design), Contestant::of(bad)}, 60, {.depth = 2}}, {.seed = 2}));
    EXPECT_GT(check.table[0][1].scores.mean().low, 0.6);
}

TEST(Tune, handsBackTheSameDesignWhenNothingIsBetter)
{
    // Searched to its end, tic-tac-toe is played perfectly with any weights.
    const rules::Cursor start = positionOf("tic-tac-toe");
    const ai::Design design = ai::startingDesign(start.sharedGame());
    const Tuned tuned = must(tune(start, design, {.rounds = 1, .games = 10, .limits = {.depth = 9}}, {}));
    EXPECT_FALSE(tuned.changed);
    EXPECT_TRUE(tuned.design == design);
}

} // namespace
} // namespace tafla::test
