#include "ai/Evaluator.h"
#include "ai/Opponents.h"
#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace tafla::ai {
namespace {

using board::Seat;
using test::must;

double startOf(const rules::GamePtr& game, std::string_view id)
{
    const std::shared_ptr<const Features> features = Features::of(game);
    const std::optional<std::size_t> index = features->find(id);
    EXPECT_TRUE(index) << id;
    return index ? features->list()[*index].start : 0;
}

Term termOf(const rules::Cursor& cursor, std::string_view id)
{
    const std::shared_ptr<const Features> features = Features::of(cursor.sharedGame());
    return features->explain(cursor, Seat(0), features->startingWeights()).terms.at(features->find(id).value());
}

rules::GamePtr edited(const std::string& id, std::string_view from, std::string_view to)
{
    std::string text = must(rules::findGame(id)).text;
    text.replace(text.find(from), from.size(), to);
    return must(rules::loadGame({"edited", "edited.tafla", text}));
}

TEST(Features, areWellFormedAndSumToTheEstimateInEveryGame)
{
    for (const std::string& id : rules::bundledGames()) {
        SCOPED_TRACE(id);
        rules::Cursor cursor(must(rules::openGame(id)));
        const std::shared_ptr<const Features> features = Features::of(cursor.sharedGame());
        std::set<std::string> ids;
        Weights weights;
        for (const Feature& feature : features->list()) {
            EXPECT_TRUE(ids.insert(feature.id).second) << feature.id;
            EXPECT_FALSE(feature.title.empty() || feature.help.empty()) << feature.id;
            EXPECT_TRUE(feature.least < feature.start && feature.start < feature.most) << feature.id;
            weights.push_back(feature.start + 1);
        }
        EXPECT_TRUE(std::ranges::is_sorted(features->list(), {}, &Feature::group));

        // One evaluator throughout, so that nothing may linger from the positions before.
        Evaluator evaluator(*features, weights);
        base::Random random(1);
        for (int step = 0; step < 40; ++step) {
            if (cursor.outcome().over || step % 5 == 4)
                cursor.undo();
            else
                cursor.play(cursor.randomMove(random));
            ASSERT_NEAR(evaluator.estimate(cursor, Seat(0)), features->explain(cursor, Seat(0), weights).points, 0.6);
        }
    }
}

TEST(Features, priceChessPiecesFromTheirMovesAsPlayersDo)
{
    const rules::GamePtr chess = must(rules::openGame("chess"));
    for (const auto& [kind, accepted] :
         {std::pair{"pawn", 100.0}, {"knight", 320}, {"bishop", 330}, {"rook", 500}, {"queen", 930}})
        EXPECT_NEAR(startOf(chess, std::string("piece.") + kind), accepted, accepted / 8) << kind;
    const rules::GamePtr lameQueen = edited("chess", "move = \"rook or queen\"", "move = \"rook\"");
    EXPECT_EQ(startOf(lameQueen, "piece.queen"), startOf(lameQueen, "piece.bishop"));
}

TEST(Features, turnRoundWhenTheRulesDo)
{
    EXPECT_GT(startOf(must(rules::openGame("checkers")), "piece.man"), 0);
    EXPECT_LT(startOf(edited("checkers", "result = \"loss\"", "result = \"win\""), "piece.man"), 0);
    EXPECT_GT(startOf(must(rules::openGame("connect-four")), "lines.one_short"), 0);
    EXPECT_LT(startOf(edited("connect-four", "result = \"win\"", "result = \"loss\""), "lines.one_short"), 0);
}

TEST(Features, measureWhatTheySay)
{
    struct Case {
        std::string game;
        std::string moves;
        std::string id;
        double ours;
        double theirs;
    };
    for (const Case& each : std::vector<Case>{{"chess", "e4 d5 exd5", "piece.pawn", 8, 7},
                                              {"chess", "e4 d5", "safety.pawn", -1, 0},
                                              {"chess", "e4", "turn", 0, 1},
                                              {"tic-tac-toe", "b2 a1 c1", "lines.one_short", 1, 0},
                                              {"tic-tac-toe", "b2 a1", "lines.two_short", 3, 2},
                                              {"hex", "f6 a1 f5", "connection", -9, -10},
                                              {"hex", "f1", "region.near_side", 1, 0},
                                              {"quoridor", "e1e2", "shortest_way", -7, -8},
                                              {"reversi", "f5", "score", 4, 1},
                                              {"kalah", "s3", "banked", 1, 0}}) {
        const Term term = termOf(must(rules::Cursor::open(must(rules::openGame(each.game)), "", each.moves)), each.id);
        EXPECT_EQ(std::pair(term.ours, term.theirs), std::pair(each.ours, each.theirs)) << each.game << ": " << each.id;
    }
}

TEST(Features, followARunnerThatIsUnderAnother)
{
    const rules::GamePtr game = must(rules::loadGame({"race", "race.tafla", R"toml(format = 1
name = "Race"
seats = ["Red", "Blue"]
board = { columns = 9, rows = 1, piles = true }
pieces.runner = { start = "a1" }
moves = [{ move = "holds(mine)", whose = "any", go = "right", to = "all", lands = "stack" }]
endings = [{ when = "any(holds(mine) and i1)", result = "win" }]
)toml"}));
    rules::Cursor cursor(game);
    cursor.play(cursor.moves().front());
    EXPECT_GT(termOf(cursor, "progress").points(), 0);
    cursor.play(cursor.moves().front());
    EXPECT_NEAR(termOf(cursor, "progress").points(), 0, 1e-6);
}

TEST(Features, aFenceLengthensTheShortestWay)
{
    rules::Cursor cursor(must(rules::openGame("quoridor")));
    std::set<double> lengths;
    for (const rules::Move move : cursor.moves()) {
        cursor.play(move);
        lengths.insert(-termOf(cursor, "shortest_way").theirs);
        cursor.undo();
    }
    EXPECT_THAT(lengths, testing::ElementsAre(8, 9));
}

TEST(Features, keepTheirGameAliveOnlyWhileTheyAreHeld)
{
    rules::GamePtr game = must(rules::openGame("checkers"));
    const std::weak_ptr<const rules::Game> watcher = game;
    std::shared_ptr<const Features> features = Features::of(game);
    EXPECT_EQ(features, Features::of(game));
    game.reset();
    EXPECT_FALSE(watcher.expired());
    features.reset();
    EXPECT_TRUE(watcher.expired());
}

TEST(Features, theChoiceOfMethodDoesNotDependOnAName)
{
    EXPECT_EQ(methodFor(edited("chess", "name = \"Chess\"", "name = \"Go\"")), Method::AlphaBeta);
    EXPECT_EQ(methodFor(edited("go", "name = \"Go\"", "name = \"Chess\"")), Method::MonteCarlo);
}

} // namespace
} // namespace tafla::ai
