#include "ai/solver/Arena.h"

#include "rules/BlockGame.h"

#include <algorithm>

namespace tafla::ai::solver {
namespace {

using rules::Op;
namespace reads = rules::reads;

constexpr unsigned thePast = reads::played | reads::quiet | reads::repeats;

struct Threshold {
    Op count;
    double least;
};

/// Reads `count >= n`, `count > n` and `count == n`.
std::optional<Threshold> thresholdOf(const rules::ExprPool& pool, rules::ExprId id)
{
    const bool negated = pool[id].op == Op::Not;
    const rules::Expr& test = pool[negated ? pool[id].arguments[0] : id];
    if (test.op != Op::Less && (test.op != Op::Equal || negated))
        return std::nullopt;
    const int countAt = test.op == Op::Less && !negated ? 1 : 0;
    const std::optional<double> bound = pool.constantValue(test.arguments[1 - countAt]);
    if (!bound)
        return std::nullopt;
    return Threshold{pool[test.arguments[countAt]].op, countAt == 1 ? std::floor(*bound) + 1 : std::ceil(*bound)};
}

/// False unless the past can only make the test true. `withRepeats`: it matters only if a position has come again.
bool addDrawRule(const rules::ExprPool& pool, rules::ExprId id, bool withRepeats, DrawRules& rules)
{
    const rules::Expr& test = pool[id];
    if ((test.reads & thePast) == 0)
        return true;
    if (test.op == Op::AllOf || test.op == Op::AnyOf) {
        const auto needsRepeat = [&](rules::ExprId part) {
            const std::optional<Threshold> threshold = thresholdOf(pool, part);
            return threshold && threshold->count == Op::RepeatsPosition;
        };
        const bool inner = withRepeats || (test.op == Op::AllOf && std::ranges::any_of(test.arguments, needsRepeat));
        rules.repeatsAskCounts |=
            test.op == Op::AllOf && (test.reads & reads::repeats) && (test.reads & (reads::played | reads::quiet));
        return std::ranges::all_of(test.arguments,
                                   [&](rules::ExprId part) { return addDrawRule(pool, part, inner, rules); });
    }
    const std::optional<Threshold> threshold = thresholdOf(pool, id);
    if (!threshold || threshold->least < 1)
        return false;
    const int least = rules::wholeNumber(threshold->least);
    if (threshold->count == Op::RepeatsPosition)
        rules.repeatLimit = std::min(rules.repeatLimit, least);
    else if (threshold->count != Op::Quiet && threshold->count != Op::Played)
        return false;
    else if (int& limit = threshold->count == Op::Quiet ? rules.quietLimit : rules.playedLimit; !withRepeats)
        limit = std::min(limit, least);
    return true;
}

/// Whether states can differ in more than `repeats(position)` compares, so that a quickest win might repeat one.
bool hasMoreThanPositions(const rules::Program& program)
{
    const auto upsetsOrder = [](const std::vector<rules::Effect>& effects) {
        return std::ranges::any_of(effects, [](const rules::Effect& effect) {
            using enum rules::Effect::Kind;
            return effect.kind == Miss || effect.kind == Skip || effect.kind == Reverse;
        });
    };
    for (const rules::SeatRules& seat : program.seats) {
        if (std::ranges::any_of(seat.triggers, upsetsOrder, &rules::Trigger::effects))
            return true;
        for (const rules::Rule& rule : seat.rules) {
            if (std::ranges::any_of(rule.variants, upsetsOrder, &rules::Variant::effects))
                return true;
        }
    }
    return (program.reads & reads::passes) || !program.counters.empty();
}

} // namespace

std::optional<DrawRules> DrawRules::of(const rules::Game& game)
{
    const auto* blocks = dynamic_cast<const rules::BlockGame*>(&game);
    if (!blocks)
        return std::nullopt;
    const rules::Program& program = blocks->program();
    const auto scoresThePast = [&](const rules::SeatRules& seat) {
        return (program.exprs.reads(seat.score) & thePast) != 0;
    };
    if (!(program.reads & thePast) || (program.readsInMoves & thePast)
        || std::ranges::any_of(program.seats, scoresThePast)
        || ((program.reads & reads::repeats) && hasMoreThanPositions(program)))
        return std::nullopt;
    DrawRules drawRules;
    for (const rules::Ending& ending : program.endings) {
        for (const rules::ExprId when : ending.when) {
            if ((program.exprs.reads(when) & thePast)
                && (ending.verdict != rules::Verdict::Draw || !addDrawRule(program.exprs, when, false, drawRules)))
                return std::nullopt;
        }
    }
    return drawRules;
}

Arena::Arena(rules::GamePtr game)
    : m_game(std::move(game)),
      m_runner(m_game->newRunner()),
      m_firstTeam(m_game->traits().teams[0]),
      m_drawRules(DrawRules::of(*m_game))
{
    if (const auto* blocks = dynamic_cast<const rules::BlockGame*>(m_game.get())) {
        m_isBlocks = true;
        m_readsHistory = (blocks->program().reads & reads::repeats) != 0;
    }
}

bool Arena::canDropDrawRules(const rules::Cursor& cursor) const
{
    return m_drawRules && (!m_drawRules->repeatsAskCounts || positionsOneShortOfADraw(cursor).empty());
}

bool Arena::beatsDrawRules(const rules::Cursor& cursor, int plies) const
{
    const rules::Turn turn = rules::Layout::turnOf(cursor.state().words.data());
    return turn.quiet + plies < m_drawRules->quietLimit && turn.played + plies < m_drawRules->playedLimit;
}

int Arena::pliesLeft(const rules::Cursor& cursor) const
{
    return rules::mostMovesInAGame - (m_isBlocks ? rules::Layout::turnOf(cursor.state().words.data()).played : 0);
}

/// The part of a history that matters to a line which visits no position twice.
rules::History Arena::positionsOneShortOfADraw(const rules::Cursor& cursor) const
{
    rules::History sorted = cursor.history();
    std::ranges::sort(sorted);
    rules::History kept;
    for (const std::uint64_t position : sorted) {
        if (std::ssize(std::ranges::equal_range(sorted, position)) >= m_drawRules->repeatLimit)
            kept.push_back(position);
    }
    return kept;
}

rules::State Arena::enter(const rules::Cursor& cursor, Past past)
{
    m_past = past;
    m_history = past == Past::Whole ? cursor.history() : positionsOneShortOfADraw(cursor);
    std::uint64_t digest = 0;
    for (const std::uint64_t position : m_history)
        digest += base::scramble(position);
    m_digest = past == Past::Whole ? digest : 0;
    m_edition = past == Past::Whole ? 0 : digest + 1;
    rules::State state = cursor.state();
    simplify(state);
    return state;
}

void Arena::simplify(rules::State& state) const
{
    if (m_past == Past::Whole)
        return;
    rules::Turn turn = rules::Layout::turnOf(state.words.data());
    turn.played = 0;
    turn.quiet = 0;
    rules::Layout::setTurn(state.words.data(), turn);
}

void Arena::backTo(Mark mark)
{
    m_history.resize(mark.size);
    m_digest = mark.digest;
}

void Arena::apply(const rules::State& from, rules::Move move, rules::State& to)
{
    const std::size_t size = m_history.size();
    to = from;
    m_runner->apply(to, m_history, move);
    if (m_past == Past::WithoutDrawRules)
        m_history.resize(size);
    for (const std::uint64_t position : std::span(m_history).subspan(size))
        m_digest += base::scramble(position);
    simplify(to);
}

int Arena::winner(const rules::State& state)
{
    const board::SeatSet winners = m_runner->outcome(state, m_history).winners;
    return winners.empty() ? noSide : m_firstTeam.contains(winners.first()) ? 0 : 1;
}

} // namespace tafla::ai::solver
