// A small search done as the textbook does it, with every step recorded, for showing how a computer thinks.
#pragma once

#include "ai/Design.h"

namespace tafla::ai {

struct TraceOptions {
    int depth = 3;          ///< In plies; a throw of the dice is one too.
    bool pruning = true;    ///< Alpha-beta, or else plain minimax. The tree and its value are the same.
    int width = 3;          ///< The moves kept in each position, which are those that look best; 0 for all.
    bool bestFirst = false; ///< Tries them in the order of how they look, which prunes more than the rules' order.
    int mostNodes = 5000;   ///< The depth is lowered until the whole tree fits.
    board::Seat seat;       ///< MAX, with its team. Nobody for the seat to move.
    std::stop_token stop;
};

struct TraceNode {
    enum class Kind : std::uint8_t { Max, Min, Chance };
    enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };
    static constexpr int none = -1;

    int parent = none;
    std::vector<int> children; ///< In the order in which they are tried. None for a leaf.
    int ply = 0;
    int movesLeftOut = 0; ///< For the sake of `width`.

    rules::Move move; ///< From the parent.
    std::string moveText;
    double probability = 1; ///< Below a chance node: among the outcomes that were kept.
    rules::State state;     ///< For Cursor(game, state).view().

    Kind kind = Kind::Max;
    board::Seat seat; ///< Who is to move. Nobody, for chance.
    bool over = false;

    /// How the search left it. The steps tell how it got there.
    bool pruned = false; ///< Never looked at, so it has no value.
    Score value = 0;     ///< For MAX: points, or a win or a loss. See scoreText.
    Bound bound = Bound::Exact;
    int best = none; ///< The child that its value came from.
};

struct TraceStep {
    enum class Kind : std::uint8_t {
        Enter,    ///< Goes down to `node`, with the window that it inherits.
        Evaluate, ///< `node` is a leaf, and is worth `value`.
        BackUp,   ///< `child` is finished. `value` and the window are what `node` has now.
        Prune,    ///< `child`, its later siblings and everything below them are skipped.
        Finish,   ///< The last step: `node` is the root, and `child` the move to play.
    };

    Kind kind = Kind::Enter;
    int node = 0;
    int child = TraceNode::none;
    Score alpha = -unbounded;
    Score beta = unbounded;
    Score value = 0;
    int visited = 0; ///< Nodes entered so far.
    Message sentence;
};

struct Trace {
    std::vector<TraceNode> nodes; ///< The whole tree, pruned branches too, in depth-first order from the root.
    std::vector<TraceStep> steps;
    board::Seat seat;           ///< MAX.
    int depth = 0;              ///< Less than was asked, if the tree had to fit.
    int visitedWithPruning = 0; ///< Without pruning, all of `nodes` are visited.
};

/// Uses the design's weights, and nothing else of it. Refuses a design that does not fit the game, and when stopped.
Result<Trace> traceSearch(const rules::Cursor& cursor, const Design& design, const TraceOptions& options = {});

/// "+35", "−∞", "win in 3", "loss".
Message scoreText(Score score);

} // namespace tafla::ai
