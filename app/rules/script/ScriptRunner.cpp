// Plays a scripted game.
#include "rules/script/ScriptRunner.h"

#include "base/Limits.h"
#include "rules/script/Correction.h"

#include <algorithm>
#include <numeric>

namespace tafla::rules::script {
namespace {

/// A state that stands for an error, which has its file and line already.
constexpr int alreadyPlaced = -1;

Move drawFrom(const Situation& situation, base::Random& random)
{
    if (!situation.actors.chance)
        return situation.moves[random.below(static_cast<std::uint32_t>(situation.moves.size()))];
    auto ticket =
        static_cast<int>(random.below(std::accumulate(situation.weights.begin(), situation.weights.end(), 0)));
    std::size_t index = 0;
    while ((ticket -= situation.weights[index]) >= 0)
        ++index;
    return situation.moves[index];
}

} // namespace

void lookAround(Umpire& umpire)
{
    for (int seat = 0; seat <= umpire.script().game.seatCount(); ++seat) {
        umpire.view(board::Seat::fromNumber(seat));
        umpire.prompt(board::Seat::fromNumber(seat));
    }
    umpire.scores();
}

ScriptRunner::~ScriptRunner()
{
    if (m_umpire)
        m_pool->give(std::move(m_umpire));
}

Umpire& ScriptRunner::umpireOf(const State& state)
{
    if (Message error = faultIn(state); !error.empty())
        throw Fault{alreadyPlaced, std::move(error)};
    if (!m_umpire)
        m_umpire = m_pool->take();
    if (!m_umpire)
        m_umpire = std::make_unique<Umpire>(m_game, m_game.source());
    if (m_open != state) {
        m_umpire->open(state);
        m_open = state;
    }
    return *m_umpire;
}

Message ScriptRunner::discardUmpire(const Fault& fault)
{
    if (fault.line == alreadyPlaced)
        return fault.message;
    m_umpire.reset();
    m_open.words.clear();
    return m_game.errorOf(fault);
}

const Situation& ScriptRunner::situationIn(const State& state)
{
    if (m_surveyed == state)
        return m_situation;
    const Result<bool> surveyed = ask(state, [&](Umpire& umpire) {
        umpire.survey(m_situation);
        return true;
    });
    m_surveyed = state;
    m_isFaulty = !surveyed;
    if (m_isFaulty)
        m_situation = {{.over = true}, surveyed.error(), board::Seat(0), {board::SeatSet(board::Seat(0))}};
    return m_situation;
}

Verdict ScriptRunner::barrier(const State& state, const Action& action, board::Seat seat)
{
    const Situation& situation = situationIn(state);
    if (situation.outcome.over)
        return {true, m_isFaulty ? situation.ending : Message("rules", "The game is over.")};
    if (action.chance && !situation.actors.chance)
        return {true, Message("rules", "Chance has no move now.")};
    const bool itsTurn =
        action.chance || situation.actors.seats.contains(seat) || (action.outOfTurn && !situation.actors.chance);
    const std::size_t index = &action - m_game.actions().data();
    Result<Verdict> verdict = ask(state, [&](Umpire& umpire) { return umpire.may(umpire.actions()[index], seat); });
    if (!verdict)
        return {false, verdict.error()};
    if (!itsTurn)
        verdict->why = Message("rules", "It is not your turn.");
    return *verdict;
}

Message ScriptRunner::objection(const State& state, const Deed& deed)
{
    const Action& action = m_game.actions()[deed.action];
    if (Message why = barrier(state, action, deed.seat).why; !why.empty())
        return why;
    const Result<Message> why = ask(state, [&](Umpire& umpire) { return umpire.check(deed); });
    if (why && why->empty() && action.chance && weight(state, deed.move()) == 0)
        return Message("rules", "Chance cannot fall that way now.");
    return why ? *why : why.error();
}

bool ScriptRunner::allows(const State& state, const History& history, board::Piece piece,
                          std::span<const board::Site> sites)
{
    const std::vector<Move> moves = situationIn(state).moves;
    return sites.size() == 1 && std::ranges::any_of(moves, [&](Move move) {
               return std::ranges::count(steps(state, history, move).transfers, board::Transfer{piece, {}, sites[0]})
                      > 0;
           });
}

board::Seat ScriptRunner::mover(const State& /*state*/, Move move)
{
    const Deed deed = Deed::of(move);
    return Correction::is(move) || m_game.actions()[deed.action].chance ? board::Seat() : deed.seat;
}

int ScriptRunner::weight(const State& state, Move move)
{
    const Situation& situation = situationIn(state);
    if (!situation.actors.chance)
        return 1;
    const auto found = std::ranges::lower_bound(situation.moves, move);
    return found == situation.moves.end() || *found != move ? 0 : situation.weights[found - situation.moves.begin()];
}

void ScriptRunner::apply(State& state, History& /*history*/, Move move)
{
    if (Correction::is(move)) {
        const Correction correction = Correction::of(state, move);
        state = withLeafSet(state, correction.leaf, correction.value);
    } else {
        state = change(state, [&](Umpire& umpire) { umpire.play(Deed::of(move)); });
    }
}

std::vector<double> ScriptRunner::scores(const State& state)
{
    return ask(state, [](Umpire& umpire) { return umpire.scores(); })
        .value_or(std::vector<double>(m_game.traits().scores ? m_game.seatCount() : 0));
}

std::uint64_t ScriptRunner::hash(const State& state)
{
    return std::accumulate(state.words.begin(), state.words.end(), std::uint64_t{0},
                           [](std::uint64_t sum, std::uint64_t word) { return base::scramble(sum ^ word) + 1; });
}

/// The table stays in Lua from the first move to the last, which is several times faster than packing each state.
Playout ScriptRunner::playout(State& state, History& history, base::Random& random)
{
    Playout playout;
    Situation situation;
    state = change(state, [&](Umpire& umpire) {
        for (umpire.survey(situation); !situation.outcome.over && playout.plies < base::limits::scriptedMoves;
             umpire.survey(situation)) {
            umpire.play(Deed::of(drawFrom(situation, random)));
            ++playout.plies;
        }
    });
    playout.outcome = {true, outcome(state, history).winners};
    return playout;
}

std::uint64_t ScriptRunner::perft(const State& state, const History& history, int depth)
{
    if (depth == 0)
        return 1;
    const std::vector<Move> moves = situationIn(state).moves;
    if (depth == 1)
        return moves.size();
    std::uint64_t leaves = 0;
    for (const Move move : moves) {
        State next = state;
        History later = history;
        apply(next, later, move);
        leaves += perft(next, later, depth - 1);
    }
    return leaves;
}

board::Position ScriptRunner::view(const State& state, board::Seat seat)
{
    Result<board::Position> position = ask(state, [&](Umpire& umpire) { return umpire.view(seat); });
    if (!position)
        return {.piles = std::vector<board::Pile>(m_game.board().siteCount()), .toMove = board::Seat(0)};
    return std::move(*position);
}

void ScriptRunner::tops(const State& state, std::span<board::Piece> bySite)
{
    const board::Position position = view(state, {});
    for (std::size_t site = 0; site < std::min(bySite.size(), position.piles.size()); ++site)
        bySite[site] = position.piles[site].top();
}

void ScriptRunner::sample(State& state, board::Seat seat, base::Random& random)
{
    if (m_game.traits().hidden)
        state = change(state, [&](Umpire& umpire) { umpire.redeal(seat, random.next()); });
}

std::optional<Move> ScriptRunner::advice(const State& state, board::Seat seat, base::Random& random)
{
    const auto deed = ask(state, [&](Umpire& umpire) { return umpire.advise(seat, random.next()); });
    if (!deed || !*deed || m_game.actions()[(*deed)->action].chance || !objection(state, **deed).empty())
        return {};
    return (*deed)->move();
}

std::optional<double> ScriptRunner::chances(const State& state, board::Seat seat)
{
    return ask(state, [&](Umpire& umpire) { return umpire.chances(seat); }).value_or(std::nullopt);
}

Message ScriptRunner::fault(const State& state)
{
    if (const Situation& situation = situationIn(state); m_isFaulty)
        return situation.ending;
    const Result<bool> looked = ask(state, [](Umpire& umpire) {
        lookAround(umpire);
        return true;
    });
    return looked ? Message() : looked.error();
}

Result<> ScriptRunner::vet(const State& state, Move move)
{
    State after = state;
    History none;
    std::vector<Notice> told;
    if (Correction::is(move))
        apply(after, none, move);
    else
        after = change(state, [&](Umpire& umpire) { umpire.play(Deed::of(move), &told); });
    if (Message error = fault(after); !error.empty())
        return fail(std::move(error));
    return {};
}

} // namespace tafla::rules::script
