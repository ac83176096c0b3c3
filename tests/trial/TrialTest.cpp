#include "trial/Trial.h"

#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

namespace tafla::trial {
namespace {

using simulation::Material;
using test::must;

struct Scenario {
    std::string name;
    std::string game;
    simulation::Conditions conditions;
    bool computer = false;
    int turns = 10;
    bool unruly = true;
};

void PrintTo(const Scenario& scenario, std::ostream* out)
{
    *out << scenario.name;
}

std::unique_ptr<Rehearsal> rehearse(const Scenario& scenario)
{
    const rules::GamePtr game = must(rules::openGame(scenario.game));
    std::vector seats(game->seatCount(), match::Occupant::physical());
    if (scenario.computer)
        seats.back() = match::Occupant::computer("random");
    simulation::Conditions conditions = scenario.conditions;
    conditions.size = {640, 480};
    return must(Rehearsal::open(game, seats, conditions));
}

class Followed : public testing::TestWithParam<Scenario> {};

TEST_P(Followed, withNoWrongMoveAndNoQuestion)
{
    const Tally tally =
        must(playGame(*rehearse(GetParam()), 1, {.mostTurns = GetParam().turns, .unruly = GetParam().unruly}));
    EXPECT_GT(tally.moves, 0);
    EXPECT_EQ(tally.wrong + tally.asked + tally.unverified, 0) << testing::PrintToString(tally.incidents);
}

INSTANTIATE_TEST_SUITE_P(
    Trial, Followed,
    testing::ValuesIn(std::vector<Scenario>{
        {"discsWithPeopleBehind", "connect-four", {.restlessLight = true, .passers = true}, false, 20},
        {"stonesInRestlessLight", "hex", {.restlessLight = true}},
        {"translucentPolyforms", "blokus-duo", {.material = Material::Translucent}},
        {"silverCoinsBesideTintedCells", "hex", {.material = Material::Coins}, false, 4},
        {"triangles", "blokus-trigon", {}, false, 3},
        {"coinsFlippedUnderAProjector", "reversi", {.material = Material::Coins, .projector = true}, true},
        {"flippedCoins", "reversi", {.material = Material::Coins, .restlessLight = true}},
        {"penMarks", "tic-tac-toe", {.material = Material::Pen, .restlessLight = true}},
        {"chessAtASlant", "chess", {.material = Material::Tall}},
        {"lightsFromBelow", "checkers", {}, true},
        {"lightsFromAbove", "checkers", {.projector = true}, true},
        // Nobody could tell the order of two fences that appear at once.
        {"fences", "quoridor", {}, false, 10, false},
        {"sownSeeds", "kalah", {}},
        {"heapsOfSticks", "nim", {}, true},
        {"stacks", "lasca", {}},
        {"realDice", "ur", {}, false, 6},
        {"twoColoursToASeat", "prism", {}, false, 4},
    }),
    testing::PrintToStringParamName());

/// How many frames it takes until the match has so many moves; 0 if it never does.
int framesUntilPly(Rehearsal& rehearsal, int ply)
{
    for (int frame = 1; frame < 60; ++frame) {
        must(rehearsal.step());
        if (rehearsal.match().cursor().ply() == ply)
            return frame;
    }
    return 0;
}

TEST(Trial, aBumpedBoardOrCameraIsFoundAgain)
{
    const auto rehearsal = rehearse({.game = "checkers"});
    rules::Cursor real = rehearsal->match().cursor();
    must(rehearsal->step());
    for (int ply = 1; ply <= 4; ++ply) {
        rehearsal->world().bump();
        real.play(real.moves().front());
        rehearsal->world().arrange(real.view().piles);
        ASSERT_GT(framesUntilPly(*rehearsal, ply), 0) << "bump " << ply;
        EXPECT_EQ(rehearsal->match().cursor().hash(), real.hash());
    }
}

TEST(Trial, aBoardThatHasFilledWithPiecesIsStillFoundAfterABump)
{
    const auto rehearsal = rehearse({.game = "blokus-duo"});
    ASSERT_EQ(must(playGame(*rehearsal, 1, {.mostTurns = 20, .idleFrames = 4, .unruly = false})).asked, 0);
    rules::Cursor real = rehearsal->match().cursor();
    rehearsal->world().bump();
    real.play(real.moves().front());
    rehearsal->world().arrange(real.view().piles);
    EXPECT_GT(framesUntilPly(*rehearsal, real.ply()), 0);
}

TEST(Trial, clearingAFullBoardIsNoChangeOfLight)
{
    const auto rehearsal = rehearse({.game = "connect-four", .conditions = {.restlessLight = true}});
    const std::vector<board::Pile> bare = rehearsal->match().cursor().view().piles;
    std::vector<board::Pile> full = bare;
    for (int cell = 0; cell < 42; ++cell)
        full[cell].push({0, board::Seat(cell % 2)});
    for (const std::vector<board::Pile>& piles : {bare, full, bare}) {
        rehearsal->world().arrange(piles);
        framesUntilPly(*rehearsal, -1);
        EXPECT_EQ(rehearsal->tracker().isCleared(), piles == bare);
    }
}

TEST(Trial, aMoveCountsWithinThreeFramesOfTheHandLeaving)
{
    const Tally tally = must(playGame(*rehearse({.game = "reversi"}), 1, {.mostTurns = 8, .unruly = false}));
    ASSERT_EQ(tally.latencies.size(), 8);
    // Processor time is part of a latency, so this allows for a slow machine but not for a fourth frame.
    EXPECT_THAT(tally.latencies, testing::Each(testing::Lt(133)));
}

} // namespace
} // namespace tafla::trial
