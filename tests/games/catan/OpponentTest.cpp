// The script's own opponent.
#include "ai/Opponents.h"
#include "games/catan/Audit.h"

namespace tafla::test {
namespace {

using testing::AnyOf;
using testing::StartsWith;

class ComputerGames : public testing::TestWithParam<int> {};

TEST_P(ComputerGames, areSoundAtEveryMoveAndEndSoonWithFewOffers)
{
    constexpr int longestGame = 900;
    constexpr int mostOffersInATurn = 2;
    Island island({{"map", std::to_string(GetParam())}, {"players", GetParam() % 2 == 1 ? "3" : "4"}});
    const rules::Cursor& cursor = island.cursor();
    Audit audit(cursor.sharedGame());
    base::Random random(GetParam());
    int offers = 0;
    int trades = 0;
    while (!cursor.outcome().over && !HasFailure()) {
        ASSERT_LT(cursor.ply(), longestGame);
        const std::string move = cursor.actors().chance
                                     ? cursor.text(cursor.randomMove(random))
                                     : island.advice(Player(island.waitedFor().front()), random.next());
        island.play(move);
        audit.expectSound(cursor.state());
        offers = move == "end" ? 0 : offers + (move.starts_with("offer") ? 1 : 0);
        trades += move.starts_with("trade") ? 1 : 0;
        EXPECT_LE(offers, mostOffersInATurn);
    }
    EXPECT_GT(trades, 0);
}

INSTANTIATE_TEST_SUITE_P(Islands, ComputerGames, testing::Range(0, 4));

TEST(Computer, beatsThreeRandomPlayers)
{
    constexpr int games = 10;
    const rules::GamePtr game = must(rules::openGame("catan"));
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        const board::Seat seat(seed % 4);
        const auto strong = must(ai::makeOpponent("strong"));
        base::Random random(seed);
        rules::Cursor cursor(game);
        while (!cursor.outcome().over) {
            cursor.play(cursor.actors().seats.contains(seat)
                            ? must(strong->choose(cursor, {.seed = random.next(), .seat = seat})).move
                            : cursor.randomMove(random));
        }
        wins += cursor.outcome().winners.contains(seat) ? 1 : 0;
    }
    EXPECT_GE(wins, games - 1);
}

/// Red stands on wheat, wood and ore, and has no road.
class Decision : public testing::Test {
protected:
    Decision()
    {
        for (const auto& [player, corner] :
             {std::pair{Red, 55}, {Red, 42}, {Blue, 23}, {Blue, 48}, {Orange, 25}, {White, 27}})
            island.settle(player, corner);
    }

    Island island;
};

TEST_F(Decision, takesAnOfferThatCompletesACityButNotFromSomebodyAboutToWin)
{
    island.give(Red, "2wool+2wheat+2ore");
    island.give(Blue, "1ore");
    island.turnTo(Blue);
    island.play("offer/1ore/1wool");
    EXPECT_EQ(island.advice(Red), "1:accept");
    island.set("stock.2.city", 1);
    EXPECT_EQ(island.advice(Red), "1:decline");
}

TEST_F(Decision, refusesToBeFleeced)
{
    island.give(Red, "2wheat+2ore");
    island.give(Blue, "1wool");
    island.turnTo(Blue);
    island.play("offer/1wool/2wheat+2ore");
    EXPECT_THAT(island.advice(Red), AnyOf("1:decline", StartsWith("1:counter")));
}

TEST_F(Decision, asksThePlayersBeforeItPaysTheBank)
{
    island.give(Red, "4wool+2wheat+2ore");
    island.give(Blue, "2ore");
    ASSERT_THAT(island.advice(Red), testing::MatchesRegex("offer/.wool/1ore"));
    while (island.advice(Red).starts_with("offer"))
        island.play(island.advice(Red) + " 2:decline 3:decline 4:decline");
    island.play(island.advice(Red));
    EXPECT_THAT(island.advice(Red), StartsWith("city/"));
}

TEST_F(Decision, robsTheLeaderAndSparesItself)
{
    island.buildCity(Blue, 48);
    island.give(Blue, "2ore");
    island.give(White, "2ore");
    island.roll(Red, 7);
    for (int seed = 0; seed < 5; ++seed)
        EXPECT_THAT(island.advice(Red, seed), AnyOf("robber/e3", "robber/c4"));
}

TEST_F(Decision, chasesTheRobberOffBeforeItRolls)
{
    island.roll(Blue, 7);
    island.play("robber/b1");
    island.give(Red, "1knight");
    island.turnTo(Red, "roll");
    EXPECT_EQ(island.advice(Red), "knight");
}

TEST_F(Decision, keepsWhatItNeedsWhenItDiscards)
{
    island.give(Red, "5wool+2wheat+3ore");
    island.roll(Blue, 7);
    EXPECT_EQ(island.advice(Red), "discard/5wool");
}

TEST_F(Decision, chancesAddUpAndFavourTheLeader)
{
    island.buildCity(Blue, 48);
    std::vector<double> chances;
    chances.reserve(4);
    for (int seat = 0; seat < 4; ++seat) {
        chances.push_back(
            rules::scripted(island.cursor().runner())->chances(island.cursor().state(), board::Seat(seat)).value());
    }
    EXPECT_NEAR(chances[0] + chances[1] + chances[2] + chances[3], 1, 1e-9);
    EXPECT_EQ(std::ranges::max(chances), chances[1]);
}

} // namespace
} // namespace tafla::test
