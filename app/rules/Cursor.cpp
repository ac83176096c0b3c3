#include "rules/Cursor.h"

#include "base/Text.h"

#include <cassert>

namespace tafla::rules {

Cursor::Cursor(GamePtr game) : Cursor(game, game->start()) {}

Cursor::Cursor(GamePtr game, State start)
    : m_game(std::move(game)), m_runner(m_game->newRunner()), m_trail{{std::move(start)}}
{
}

Cursor::Cursor(const Cursor& other)
    : m_game(other.m_game),
      m_runner(m_game->newRunner()),
      m_trail(other.m_trail.begin(), other.m_trail.begin() + other.ply() + 1),
      m_ply(other.m_ply),
      m_history(other.m_history)
{
    setClaims(other.m_claims);
}

Cursor& Cursor::operator=(const Cursor& other)
{
    return *this = Cursor(other);
}

Result<Cursor> Cursor::open(const GamePtr& game, std::string_view position, std::string_view moves)
{
    Cursor cursor(game);
    if (!base::trimmed(position).empty()) {
        Result<State> state = cursor.runner().parsePosition(position);
        if (!state)
            return fail(state.error());
        cursor.m_trail.front().state = std::move(*state);
    }
    if (const Result<> played = cursor.playAll(moves); !played)
        return fail(played.error());
    return cursor;
}

void Cursor::setClaims(Claims claims)
{
    m_claims = claims;
    m_runner->setClaims(claims);
}

void Cursor::play(Move move)
{
    if (++m_ply == m_trail.size())
        m_trail.emplace_back();
    Stop& stop = m_trail[m_ply];
    stop.state = m_trail[m_ply - 1].state;
    m_runner->apply(stop.state, m_history, move);
    stop.historySize = m_history.size();
    stop.move = move;
}

Result<> Cursor::playAll(std::string_view moves)
{
    int number = 0;
    for (const std::string& word : m_runner->splitMoves(moves)) {
        ++number;
        const Result<Move> move = parse(word);
        if (!move)
            return fail(Message("rules", "Move %1: %2").with(number, move.error()));
        play(*move);
    }
    return {};
}

void Cursor::undo()
{
    assert(m_ply > 0);
    m_history.resize(m_trail[--m_ply].historySize);
}

std::vector<Move> Cursor::moves() const
{
    std::vector<Move> result;
    list(result);
    return result;
}

Move Cursor::randomMove(base::Random& random) const
{
    return drawByWeight(*m_runner, state(), moves(), random);
}

} // namespace tafla::rules
