#include "ai/Trace.h"

#include "ai/Evaluator.h"

#include <algorithm>

namespace tafla::ai {
namespace {

using NodeKind = TraceNode::Kind;
using StepKind = TraceStep::Kind;

/// Lays out the whole tree, with the values of its leaves.
class TreeBuilder {
public:
    TreeBuilder(const rules::Cursor& cursor, Evaluator& evaluator, const TraceOptions& options, board::Seat seat)
        : m_cursor(cursor),
          m_evaluator(evaluator),
          m_options(options),
          m_seat(seat),
          m_team(teamOf(cursor.game(), seat))
    {
    }

    /// Nothing if it has too many nodes, or was stopped.
    std::optional<std::vector<TraceNode>> build(int depth, bool mustFit)
    {
        m_nodes.assign(1, {});
        m_room = mustFit ? m_options.mostNodes : std::numeric_limits<int>::max();
        return expand(0, depth) ? std::optional(std::move(m_nodes)) : std::nullopt;
    }

private:
    Score valueHere(int ply)
    {
        const rules::Outcome outcome = m_cursor.outcome();
        if (!outcome.over)
            return m_evaluator.estimate(m_cursor, m_seat);
        return scoreOfEnding(outcome, m_team, ply);
    }

    bool expand(int index, int depth)
    {
        if (std::ssize(m_nodes) > m_room || m_options.stop.stop_requested())
            return false;
        TraceNode& node = m_nodes[index];
        const rules::Actors actors = m_cursor.actors();
        node.state = m_cursor.state();
        node.seat = index == 0 && actors.seats.contains(m_seat) ? m_seat : actors.seats.first();
        node.kind = actors.chance ? NodeKind::Chance : m_team.contains(node.seat) ? NodeKind::Max : NodeKind::Min;
        node.over = m_cursor.outcome().over;
        if (node.over || node.ply == depth) {
            node.value = valueHere(node.ply);
            return true;
        }

        const std::vector<rules::Move> moves = chooseMoves(node);
        double weights = 0;
        for (const rules::Move move : moves)
            weights += m_cursor.weight(move);
        for (const rules::Move move : moves) {
            const int child = static_cast<int>(m_nodes.size());
            m_nodes[index].children.push_back(child);
            m_nodes.push_back({.parent = index,
                               .ply = m_nodes[index].ply + 1,
                               .move = move,
                               .moveText = m_cursor.text(move),
                               .probability = actors.chance ? m_cursor.weight(move) / weights : 1});
            m_cursor.play(move);
            const bool fits = expand(child, depth);
            m_cursor.undo();
            if (!fits)
                return false;
        }
        return true;
    }

    /// Those that look best to the seat that moves; or for chance, the likeliest.
    std::vector<rules::Move> chooseMoves(TraceNode& node)
    {
        std::vector<rules::Move> moves = m_cursor.moves();
        std::erase_if(moves, [&](rules::Move move) { return m_cursor.mover(move) != node.seat; });
        const bool trims = m_options.width > 0 && std::ssize(moves) > m_options.width;
        if (!trims && !m_options.bestFirst)
            return moves;

        std::vector<std::pair<Score, std::size_t>> ranking; // The lowest first.
        for (const rules::Move move : moves) {
            const int weight = m_cursor.weight(move);
            m_cursor.play(move);
            const Score value = valueHere(node.ply + 1);
            m_cursor.undo();
            ranking.emplace_back(node.kind == NodeKind::Chance ? -weight
                                 : node.kind == NodeKind::Max  ? -value
                                                               : value,
                                 ranking.size());
        }
        std::ranges::sort(ranking);
        if (trims)
            ranking.resize(m_options.width);
        if (!m_options.bestFirst)
            std::ranges::sort(ranking, {}, &std::pair<Score, std::size_t>::second);
        node.movesLeftOut = static_cast<int>(moves.size() - ranking.size());
        std::vector<rules::Move> kept;
        kept.reserve(ranking.size());
        for (const auto& [rank, index] : ranking)
            kept.push_back(moves[index]);
        return kept;
    }

    rules::Cursor m_cursor;
    Evaluator& m_evaluator;
    const TraceOptions& m_options;
    board::Seat m_seat;
    board::SeatSet m_team;
    std::vector<TraceNode> m_nodes;
    int m_room = 0;
};

/// Searches a tree that has been laid out, and tells each step.
class TreeWalker {
public:
    TreeWalker(Trace& trace, bool pruning, double clearLead) : m_trace(trace), m_pruning(pruning)
    {
        // To be averaged, a win needs a number. It must be more than any estimate.
        m_winPoints = static_cast<Score>(std::min<double>(4 * clearLead, bestEstimate));
        for (TraceNode& node : trace.nodes) {
            node.pruned = true;
            m_winPoints = isDecided(node.value) ? m_winPoints : std::max(m_winPoints, std::abs(node.value));
        }
    }

    int walk()
    {
        const Score value = visit(0, -unbounded, unbounded);
        const int best = m_trace.nodes[0].best;
        tell(
            {StepKind::Finish, 0, best, -unbounded, unbounded, value},
            best == TraceNode::none
                ? Message("ai", "The position is worth %1.").with(scoreText(value))
                : Message("ai", "The best move is %1, worth %2.").with(m_trace.nodes[best].moveText, scoreText(value)));
        for (TraceNode& node : m_trace.nodes)
            node.value = node.pruned ? 0 : node.value;
        return m_visited;
    }

private:
    void tell(TraceStep step, Message sentence)
    {
        step.visited = m_visited;
        step.sentence = std::move(sentence);
        m_trace.steps.push_back(std::move(step));
    }

    Score visit(int index, Score alpha, Score beta)
    {
        TraceNode& node = m_trace.nodes[index];
        node.pruned = false;
        ++m_visited;
        tell({StepKind::Enter, index, TraceNode::none, alpha, beta},
             index == 0 ? Message("ai", "The search begins at the present position.")
             : m_trace.nodes[node.parent].kind == NodeKind::Chance
                 ? Message("ai", "Suppose that chance gives %1.").with(node.moveText)
             : m_trace.nodes[node.parent].kind == NodeKind::Max ? Message("ai", "MAX tries %1.").with(node.moveText)
                                                                : Message("ai", "MIN tries %1.").with(node.moveText));
        if (node.children.empty()) {
            tell({StepKind::Evaluate, index, TraceNode::none, alpha, beta, node.value},
                 (node.over ? Message("ai", "The game is over here: %1.")
                            : Message("ai", "The search looks no further, and estimates %1."))
                     .with(scoreText(node.value)));
        } else if (node.kind == NodeKind::Chance) {
            average(index);
        } else {
            choose(index, alpha, beta);
        }
        return node.value;
    }

    void choose(int index, Score alpha, Score beta)
    {
        TraceNode& node = m_trace.nodes[index];
        const bool maximises = node.kind == NodeKind::Max;
        for (auto child = node.children.begin(); child != node.children.end(); ++child) {
            const Score value = visit(*child, alpha, beta);
            const bool better = node.best == TraceNode::none || (maximises ? value > node.value : value < node.value);
            if (better) {
                node.best = *child;
                node.value = value;
            }
            if (m_pruning && maximises)
                alpha = std::max(alpha, value);
            else if (m_pruning)
                beta = std::min(beta, value);
            tell({StepKind::BackUp, index, *child, alpha, beta, node.value},
                 (maximises ? better ? Message("ai", "%1 gives %2, the highest so far, so MAX takes it.")
                                     : Message("ai", "%1 gives %2, which is no higher, so MAX keeps %3.")
                  : better ? Message("ai", "%1 gives %2, the lowest so far, so MIN takes it.")
                            : Message("ai", "%1 gives %2, which is no lower, so MIN keeps %3."))
                     .with(m_trace.nodes[*child].moveText, scoreText(value), scoreText(node.value)));
            if (alpha < beta || child + 1 == node.children.end())
                continue;
            tell({StepKind::Prune, index, *(child + 1), alpha, beta, node.value},
                 (maximises
                      ? Message("ai", "MAX can get at least %1 here, but MIN can already hold it to %2 elsewhere. "
                                      "MIN will not come here, so the other moves are pruned.")
                      : Message("ai", "MIN can hold it to %1 or less here, but MAX is already sure of %2 elsewhere. "
                                      "MAX will not come here, so the other moves are pruned."))
                     .with(scoreText(node.value), scoreText(maximises ? beta : alpha)));
            node.bound = maximises ? TraceNode::Bound::AtLeast : TraceNode::Bound::AtMost;
            return;
        }
        inheritBound(node);
    }

    /// With every child searched, a value is in doubt only as far as theirs are.
    void inheritBound(TraceNode& node) const
    {
        const TraceNode::Bound gaining =
            node.kind == NodeKind::Max ? TraceNode::Bound::AtLeast : TraceNode::Bound::AtMost;
        const bool mayGain =
            std::ranges::any_of(node.children, [&](int child) { return m_trace.nodes[child].bound == gaining; });
        node.bound = mayGain ? gaining : m_trace.nodes[node.best].bound;
    }

    /// Every outcome counts, so none is pruned, and each is searched with an open window.
    void average(int index)
    {
        TraceNode& node = m_trace.nodes[index];
        double sum = 0;
        Score lowest = unbounded;
        Score highest = -unbounded;
        for (const int child : node.children) {
            const Score value = visit(child, -unbounded, unbounded);
            const TraceNode& outcome = m_trace.nodes[child];
            sum += outcome.probability * std::clamp(value, -m_winPoints, m_winPoints);
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
            node.value = static_cast<Score>(std::lround(sum));
            if (child == node.children.back() && (isWin(lowest) || isLoss(highest)))
                node.value = isWin(lowest) ? lowest : highest;
            tell({StepKind::BackUp, index, child, -unbounded, unbounded, node.value},
                 Message("ai", "%1 gives %2 and comes %3 times in a hundred, which brings the weighted sum to %4.")
                     .with(outcome.moveText, scoreText(value), std::lround(100 * outcome.probability),
                           scoreText(node.value)));
        }
    }

    Trace& m_trace;
    bool m_pruning;
    Score m_winPoints;
    int m_visited = 0;
};

} // namespace

Result<Trace> traceSearch(const rules::Cursor& cursor, const Design& design, const TraceOptions& options)
{
    const Result<Weights> weights = weightsOf(design, cursor.sharedGame());
    if (!weights)
        return fail(weights.error());
    if (options.seat.number() > cursor.game().seatCount())
        return fail(Message("ai", "The game has no seat %1.").with(options.seat.number()));
    const std::shared_ptr<const Features> features = Features::of(cursor.sharedGame());
    Evaluator evaluator(*features, *weights);
    Trace trace{.seat = options.seat.exists() ? options.seat : cursor.view().toMove};
    if (!trace.seat.exists())
        trace.seat = cursor.actors().chance ? board::Seat(0) : cursor.actors().seats.first();

    // One ply is always shown, however many moves it has.
    TreeBuilder builder(cursor, evaluator, options, trace.seat);
    for (int depth = 1; depth <= std::clamp(options.depth, 1, longestLine); ++depth) {
        std::optional<std::vector<TraceNode>> nodes = builder.build(depth, depth > 1);
        if (!nodes)
            break;
        const bool isWhole = nodes->size() == trace.nodes.size();
        trace.nodes = std::move(*nodes);
        trace.depth = isWhole ? std::clamp(options.depth, 1, longestLine) : depth;
        if (isWhole)
            break;
    }
    if (options.stop.stop_requested())
        return fail(Message("ai", "The search was stopped."));

    const double clearLead = design.clearLead.value_or(features->clearLead());
    Trace other = trace;
    trace.visitedWithPruning = TreeWalker(trace, options.pruning, clearLead).walk();
    if (!options.pruning)
        trace.visitedWithPruning = TreeWalker(other, true, clearLead).walk();
    return trace;
}

Message scoreText(Score score)
{
    if (std::abs(score) >= unbounded)
        return Message::verbatim(score > 0 ? "+∞" : "−∞");
    if (!isDecided(score))
        return Message::verbatim((score > 0 ? "+" : score < 0 ? "−" : "") + std::to_string(std::abs(score)));
    if (pliesToEnd(score) == 0)
        return isWin(score) ? Message("ai", "win") : Message("ai", "loss");
    return (isWin(score) ? Message("ai", "win in %1") : Message("ai", "loss in %1")).with(pliesToEnd(score));
}

} // namespace tafla::ai
