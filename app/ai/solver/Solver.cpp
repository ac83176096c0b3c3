#include "ai/solver/Method.h"

#include <algorithm>
#include <set>

namespace tafla::ai::solver {
namespace {

bool areAllies(const rules::Game& game, board::Seat a, board::Seat b)
{
    return game.traits().teams[a.index()].contains(b);
}

Proof valueAtEnd(const rules::Cursor& cursor)
{
    const board::SeatSet winners = cursor.outcome().winners;
    if (winners.empty())
        return {};
    return {winners.contains(cursor.actors().seats.first()) ? Proof::Kind::Win : Proof::Kind::Loss};
}

/// The value of a move, from that of the position after it.
Proof backedUp(Proof after, bool sameSide)
{
    if (after.kind == Proof::Kind::Draw)
        return after;
    return {(after.kind == Proof::Kind::Win) == sameSide ? Proof::Kind::Win : Proof::Kind::Loss, after.plies + 1};
}

double merit(const MoveValue& move)
{
    const double nearness = 1.0 / (1 + move.value.plies);
    return move.value.kind == Proof::Kind::Win ? nearness : move.value.kind == Proof::Kind::Loss ? -nearness : 0;
}

} // namespace

Message whyUnsolvable(const rules::Game& game)
{
    if (game.traits().chance)
        return Message("ai", "This game has dice or cards, so it has no exact result. Playtest it instead.");
    if (game.traits().hidden)
        return Message("ai", "This game hides things from its players, so it has no exact result.");
    std::set<unsigned> sides;
    for (const board::SeatSet team : game.traits().teams)
        sides.insert(team.bits());
    if (sides.size() != 2)
        return Message("ai", "Only a game of two sides can be solved, and this one has %1.").with(sides.size());
    return {};
}

/// Holds the tables of one method at a time, so that the memory is never taken twice.
class Solver::Methods {
public:
    Methods(std::size_t memoryBytes, Shortcuts shortcuts) : m_memoryBytes(memoryBytes), m_shortcuts(shortcuts) {}

    Result<Proof> value(const rules::Cursor& cursor, Watch& watch)
    {
        if (Message why = whyUnsolvable(cursor.game()); !why.empty())
            return fail(std::move(why));
        if (cursor.outcome().over)
            return valueAtEnd(cursor);
        const Proof value = methodFor(cursor).value(cursor, watch);
        if (watch.halted())
            return fail(refusal(watch));
        return value;
    }

    Result<rules::Move> best(const rules::Cursor& cursor, Proof value, Watch& watch)
    {
        const rules::Move move = methodFor(cursor).best(cursor, value, watch);
        if (watch.halted())
            return fail(refusal(watch));
        return move;
    }

private:
    Method& methodFor(const rules::Cursor& cursor)
    {
        if (m_game != cursor.sharedGame()) {
            m_general.reset();
            m_lines.reset();
            m_game = cursor.sharedGame();
        }
        if (!m_lines && m_shortcuts == Shortcuts::Allowed)
            m_lines = newLineMethod(*m_game, m_memoryBytes);
        if (m_lines && m_lines->covers(cursor)) {
            m_general.reset();
            return *m_lines;
        }
        m_lines.reset();
        if (!m_general)
            m_general = newGeneralMethod(m_game, m_memoryBytes);
        return *m_general;
    }

    Message refusal(const Watch& watch) const
    {
        Message why = watch.halt() == Watch::Halt::Stopped ? Message("ai", "Solving was cancelled.")
                      : watch.halt() == Watch::Halt::Late
                          ? Message("ai", "The position was not solved within the time limit of %1 s. Allow more, or "
                                          "try a smaller board or a later position.")
                                .with(std::chrono::duration<double>(watch.time()).count())
                          : Message("ai", "The position is too large to solve within the memory limit of %1 MiB. Allow "
                                          "more, or try a smaller board or a later position.")
                                .with(m_memoryBytes >> 20);
        if (watch.progress.plies == 0)
            return why;
        return Message("ai", "%1 Neither side can force a win by ply %2.").with(why, watch.progress.plies);
    }

    std::size_t m_memoryBytes;
    Shortcuts m_shortcuts;
    rules::GamePtr m_game;
    std::unique_ptr<Method> m_lines;
    std::unique_ptr<Method> m_general;
};

Solver::Solver(std::size_t memoryBytes, Shortcuts shortcuts)
    : m_methods(std::make_unique<Methods>(std::max(memoryBytes, leastMemory), shortcuts))
{
}

Solver::~Solver() = default;

Result<Proof> Solver::value(const rules::Cursor& cursor, const Job& job)
{
    Watch watch(job);
    return m_methods->value(cursor, watch);
}

Result<Solution> Solver::solve(const rules::Cursor& cursor, const Job& job)
{
    Watch watch(job);
    const Result<Proof> value = m_methods->value(cursor, watch);
    if (!value)
        return fail(value.error());
    if (cursor.outcome().over)
        return Solution{.value = *value};
    const Result<rules::Move> best = m_methods->best(cursor, *value, watch);
    if (!best)
        return fail(best.error());
    return Solution{*value, *best, watch.progress.positions};
}

Result<std::vector<MoveValue>> Solver::solveMoves(const rules::Cursor& cursor, const Job& job)
{
    if (Message why = whyUnsolvable(cursor.game()); !why.empty())
        return fail(std::move(why));
    Watch watch(job);
    std::vector<MoveValue> values;
    rules::Cursor after = cursor;
    for (const rules::Move move : cursor.moves()) {
        after.play(move);
        watch.progress.plies = 0;
        const Result<Proof> value = m_methods->value(after, watch);
        if (!value)
            return fail(Message("ai", "After %1: %2").with(cursor.text(move), value.error()));
        const bool sameSide = areAllies(cursor.game(), cursor.mover(move), after.actors().seats.first());
        values.push_back({move, backedUp(*value, sameSide)});
        after.undo();
    }
    std::ranges::stable_sort(values, std::greater(), merit);
    return values;
}

} // namespace tafla::ai::solver
