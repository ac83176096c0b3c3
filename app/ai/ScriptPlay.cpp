// The search is information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012): one tree for all
// guesses, in which a move is compared only with those that were legal beside it. A script's move has the same bits in
// every state, which is what lets the guesses share their nodes.
#include "ai/ScriptPlay.h"

#include "rules/Scripted.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tafla::ai {
namespace {

constexpr double exploration = 0.7;
constexpr std::size_t largestTree = 200'000;
constexpr std::uint64_t usualPlayouts = 2000;

double shareIn(const rules::Outcome& outcome, board::Seat seat, int seats)
{
    return outcome.winners.empty() ? 1.0 / seats : outcome.winners.contains(seat) ? 1 : 0;
}

/// A rough chance of winning, for a move that was advised and not searched.
double standingOf(rules::ScriptedRunner& runner, const rules::Game& game, const rules::State& state, board::Seat seat)
{
    if (const rules::Outcome outcome = runner.outcome(state, {}); outcome.over)
        return shareIn(outcome, seat, game.seatCount());
    if (const std::optional<double> told = runner.chances(state, seat))
        return *told;
    const std::vector<double> scores = runner.scores(state);
    if (scores.empty())
        return 1.0 / game.seatCount();
    // Each point ahead is taken to raise the odds by half.
    double odds = 0;
    for (const double score : scores)
        odds += std::pow(1.5, score - scores[seat.index()]);
    return 1 / odds;
}

class GuessingSearch {
public:
    GuessingSearch(const rules::Cursor& cursor, board::Seat seat, base::Random& random)
        : m_cursor(cursor), m_runner(*rules::scripted(cursor.runner())), m_seat(seat), m_random(random), m_nodes(1)
    {
    }

    void playOnce()
    {
        rules::State state = m_cursor.state();
        rules::History history;
        m_runner.sample(state, m_seat, m_random);
        std::vector<std::pair<std::size_t, board::Seat>> path;
        for (std::size_t node = 0;
             (node == 0 || m_nodes[node].visits > 0) && (node == 0 || m_nodes.size() < largestTree);) {
            m_runner.list(state, history, m_moves);
            if (m_moves.empty())
                break;
            const rules::Actors actors = m_runner.actors(state);
            const board::Seat mover = actors.seats.contains(m_seat) ? m_seat : actors.seats.first();
            std::erase_if(m_moves, [&](rules::Move move) { return m_runner.mover(state, move) != mover; });
            const rules::Move move = actors.chance ? drawByWeight(m_runner, state, m_moves, m_random) : promising(node);
            m_runner.apply(state, history, move);
            node = childOf(node, move);
            path.emplace_back(node, mover);
        }
        const std::vector<double> shares = sharesFrom(state);
        for (const auto& [node, mover] : path) {
            ++m_nodes[node].visits;
            m_nodes[node].won += mover.exists() ? shares[mover.index()] : 0;
        }
    }

    /// Of the moves that are legal in the real state.
    Answer best(rules::Move anyMove) const
    {
        Answer answer{.move = anyMove, .depth = 1};
        double mostVisits = 0;
        for (const rules::Move move : m_cursor.moves()) {
            const auto child = m_nodes[0].children.find(move);
            if (child == m_nodes[0].children.end())
                continue;
            const Node& node = m_nodes[child->second];
            answer.nodes += static_cast<std::uint64_t>(node.visits);
            // Among moves that were tried as often, the one that did best.
            if (const double weight = node.visits + node.won / (node.visits + 1);
                node.visits > 0 && weight > mostVisits) {
                mostVisits = weight;
                answer.move = move;
                answer.value = 2 * node.won / node.visits - 1;
            }
        }
        answer.line = {answer.move};
        return answer;
    }

private:
    struct Node {
        std::map<rules::Move, std::size_t> children;
        double visits = 0;
        double won = 0; ///< By the seat that moved here.
        double offered = 0;
    };

    std::size_t childOf(std::size_t node, rules::Move move)
    {
        const auto [child, isNew] = m_nodes[node].children.try_emplace(move, m_nodes.size());
        const std::size_t index = child->second;
        if (isNew)
            m_nodes.emplace_back();
        return index;
    }

    rules::Move promising(std::size_t node)
    {
        rules::Move best;
        double highest = -1;
        for (const rules::Move move : m_moves) {
            Node& child = m_nodes[childOf(node, move)];
            ++child.offered;
            const double promise =
                child.visits == 0
                    ? 100 + m_random.fraction()
                    : child.won / child.visits + exploration * std::sqrt(std::log(child.offered) / child.visits);
            if (promise > highest) {
                highest = promise;
                best = move;
            }
        }
        return best;
    }

    /// The script's estimate if it has one, which is quicker and wiser than a random game.
    std::vector<double> sharesFrom(rules::State& state)
    {
        const rules::Game& game = m_cursor.game();
        std::vector<double> shares(game.seatCount());
        if (!m_runner.chances(state, m_seat)) {
            rules::History history;
            m_runner.playout(state, history, m_random);
        }
        for (int seat = 0; seat < game.seatCount(); ++seat)
            shares[seat] = standingOf(m_runner, game, state, board::Seat(seat));
        return shares;
    }

    const rules::Cursor& m_cursor;
    rules::ScriptedRunner& m_runner;
    board::Seat m_seat;
    base::Random& m_random;
    std::vector<Node> m_nodes;
    std::vector<rules::Move> m_moves;
};

std::optional<Answer> advised(const rules::Cursor& cursor, board::Seat seat, bool blunders, rules::Move anyMove,
                              base::Random& random)
{
    rules::ScriptedRunner& runner = *rules::scripted(cursor.runner());
    rules::State guess = cursor.state();
    runner.sample(guess, seat, random);
    const std::optional<rules::Move> advice = runner.advice(guess, seat, random);
    if (!advice)
        return {};
    // What was legal in the guess need not be so in fact.
    const rules::Move move = blunders ? anyMove : cursor.parse(runner.moveText(guess, {}, *advice)).value_or(anyMove);
    rules::History history;
    runner.apply(guess, history, blunders ? anyMove : *advice);
    return Answer{.move = move,
                  .value = 2 * standingOf(runner, cursor.game(), guess, seat) - 1,
                  .depth = 1,
                  .nodes = 1,
                  .line = {move}};
}

} // namespace

Answer chooseInScript(const rules::Cursor& cursor, const Request& request, double carelessness, rules::Move anyMove)
{
    const base::Instant start = request.clock->now();
    base::Random random(base::scramble(~request.seed) + cursor.ply());
    const bool blunders = random.fraction() < 0.4 * carelessness;
    if (std::optional<Answer> answer = advised(cursor, request.seat, blunders, anyMove, random))
        return *answer;

    const Limits& limits = request.limits;
    const auto choices = static_cast<std::uint64_t>(
        std::ranges::count(cursor.moves(), request.seat, [&](rules::Move move) { return cursor.mover(move); }));
    // A playout costs as much as dozens of the nodes that limits are usually given in.
    const std::uint64_t playouts = choices == 1   ? 1
                                   : limits.nodes ? std::max(*limits.nodes / 10, choices)
                                   : limits.time  ? UINT64_MAX
                                                  : usualPlayouts;
    GuessingSearch search(cursor, request.seat, random);
    for (std::uint64_t played = 0; played < playouts; ++played) {
        search.playOnce();
        if (request.stop.stop_requested() || (limits.time && request.clock->now() - start >= *limits.time))
            break;
    }
    return search.best(anyMove);
}

} // namespace tafla::ai
