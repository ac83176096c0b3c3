#include "rules/PlainRunner.h"

#include <algorithm>

namespace tafla::rules {

const std::vector<Candidate>& PlainRunner::movesOf(const State& state, const History& history)
{
    if (state != m_listedState || history != m_listedHistory || claims() != m_listedClaims) {
        m_listed = interpreter(history).moves(snapshot(state));
        m_listedState = state;
        m_listedHistory = history;
        m_listedClaims = claims();
    }
    return m_listed;
}

void PlainRunner::list(const State& state, const History& history, std::vector<Move>& moves)
{
    moves.clear();
    for (int index = 0, total = count(state, history); index < total; ++index)
        moves.emplace_back(index);
}

int PlainRunner::count(const State& state, const History& history)
{
    return static_cast<int>(movesOf(state, history).size());
}

bool PlainRunner::allows(const State& state, const History& history, Piece piece, std::span<const Site> sites)
{
    return std::ranges::any_of(movesOf(state, history), [&](const Candidate& move) {
        const Part* first = move.play.parts.empty() ? nullptr : &move.play.parts.front();
        return first && first->rule->action == Action::Place && first->kind == piece.kind
               && std::ranges::is_permutation(first->to, sites);
    });
}

int PlainRunner::weight(const State& state, Move move)
{
    if (!actors(state).chance)
        return 1;
    return weightOf(state, interpreter({}).candidates(snapshot(state))[move.bits()].play.index);
}

void PlainRunner::apply(State& state, History& history, Move move)
{
    Interpreter rules = interpreter(history);
    state = game().layout().pack(rules.play(snapshot(state), movesOf(state, history)[move.bits()]));
    history = rules.history();
}

std::vector<double> PlainRunner::scores(const State& state)
{
    std::vector<double> points;
    for (int seat = 0; game().program().hasScores() && seat < game().seatCount(); ++seat)
        points.push_back(interpreter({}).score(snapshot(state), seat));
    return points;
}

Playout PlainRunner::playout(State& state, History& history, base::Random& random)
{
    std::vector<Move> moves;
    for (int plies = 0;; ++plies) {
        list(state, history, moves);
        if (moves.empty())
            return {outcome(state, history), plies};
        apply(state, history, drawByWeight(*this, state, moves, random));
    }
}

std::uint64_t PlainRunner::perft(const State& state, const History& history, int depth)
{
    if (depth == 0)
        return 1;
    const Claims before = claims();
    setClaims(Claims::Ignored);
    const std::vector<Candidate> moves = movesOf(state, history);
    std::uint64_t total = depth == 1 ? moves.size() : 0;
    for (std::size_t index = 0; depth > 1 && index < moves.size(); ++index) {
        Interpreter rules = interpreter(history);
        const State next = game().layout().pack(rules.play(snapshot(state), moves[index]));
        total += perft(next, rules.history(), depth - 1);
    }
    setClaims(before);
    return total;
}

Play PlainRunner::describe(const State& state, const History& history, Move move)
{
    return movesOf(state, history)[move.bits()].play;
}

Finish PlainRunner::finish(const State& state, const History& history)
{
    return interpreter(history).finish(snapshot(state));
}

void PlainRunner::settle(State& state)
{
    Snapshot settled = snapshot(state);
    interpreter({}).settle(settled);
    state = game().layout().pack(settled);
}

} // namespace tafla::rules
