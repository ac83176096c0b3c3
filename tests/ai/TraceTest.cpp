#include "ai/Trace.h"

#include "rules/Load.h"
#include "support/Results.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace tafla::ai {
namespace {

using test::must;

rules::Cursor positionIn(const std::string& game, const std::string& moves = {})
{
    return must(rules::Cursor::open(must(rules::openGame(game)), "", moves));
}

TEST(Trace, pruningVisitsFewerNodesAndFindsTheSameValueAndMove)
{
    for (const char* game : {"tic-tac-toe", "connect-four", "chess", "kalah", "prism"}) {
        SCOPED_TRACE(game);
        const rules::Cursor cursor = positionIn(game);
        const Trace plain = must(traceSearch(cursor, {}, {.depth = 4, .pruning = false}));
        const Trace pruned = must(traceSearch(cursor, {}, {.depth = 4}));
        ASSERT_EQ(plain.nodes.size(), pruned.nodes.size());
        EXPECT_EQ(plain.nodes[0].value, pruned.nodes[0].value);
        EXPECT_EQ(plain.nodes[0].best, pruned.nodes[0].best);
        EXPECT_EQ(plain.steps.back().visited, std::ssize(plain.nodes));
        EXPECT_EQ(plain.visitedWithPruning, pruned.steps.back().visited);
        EXPECT_EQ(std::ranges::count(pruned.nodes, false, &TraceNode::pruned), pruned.visitedWithPruning);
        EXPECT_LT(pruned.visitedWithPruning, std::ssize(pruned.nodes));

        for (std::size_t index = 0; index < plain.nodes.size(); ++index) {
            const TraceNode& node = pruned.nodes[index];
            const Score truth = plain.nodes[index].value;
            EXPECT_TRUE(node.pruned
                        || (node.bound == TraceNode::Bound::AtLeast  ? truth >= node.value
                            : node.bound == TraceNode::Bound::AtMost ? truth <= node.value
                                                                     : truth == node.value));
        }
    }
}

TEST(Trace, showsAWholeSmallGameWithItsEnd)
{
    const Trace trace = must(traceSearch(positionIn("tic-tac-toe", "a1 a2 b2 c3"), {}, {.depth = 9, .width = 0}));
    EXPECT_EQ(scoreText(trace.nodes[0].value).text(), "win in 3");
    EXPECT_EQ(trace.nodes[0].children.size(), 5U);
    EXPECT_EQ(trace.nodes[0].kind, TraceNode::Kind::Max);
    EXPECT_EQ(trace.nodes[1].kind, TraceNode::Kind::Min);
    EXPECT_THAT(trace.steps.back().sentence.text(), testing::HasSubstr(trace.nodes[trace.nodes[0].best].moveText));
}

TEST(Trace, averagesDiceByTheirChances)
{
    const Trace trace = must(traceSearch(positionIn("ur"), {}, {.depth = 2, .width = 0}));
    const TraceNode& root = trace.nodes[0];
    ASSERT_EQ(root.kind, TraceNode::Kind::Chance);
    std::vector<double> sixteenths;
    double mean = 0;
    for (const int child : root.children) {
        sixteenths.push_back(16 * trace.nodes[child].probability);
        mean += trace.nodes[child].probability * trace.nodes[child].value;
    }
    EXPECT_THAT(sixteenths, testing::UnorderedElementsAre(1, 4, 6, 4, 1));
    EXPECT_NEAR(root.value, mean, 0.5);
}

TEST(Trace, isCutToFitAndCanBeStopped)
{
    const Trace trace = must(traceSearch(positionIn("chess"), {}, {.depth = 6, .width = 0, .mostNodes = 1000}));
    EXPECT_EQ(trace.depth, 2);
    EXPECT_EQ(trace.nodes.size(), 421U);

    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(traceSearch(positionIn("chess"), {}, {.stop = stop.get_token()}));
}

} // namespace
} // namespace tafla::ai
