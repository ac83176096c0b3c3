#include "engines/GtpBoard.h"

namespace tafla::engines {

bool isDue(const rules::Cursor& cursor, board::Seat seat)
{
    const rules::Actors actors = cursor.actors();
    return !cursor.outcome().over && (seat.exists() ? actors.seats.contains(seat) : actors.chance);
}

rules::Cursor GtpBoard::turnOf(board::Seat seat) const
{
    rules::Cursor cursor = m_cursor;
    if (isDue(cursor, seat) || !seat.exists())
        return cursor;
    // A forced pass may be left unsaid.
    if (const std::vector<rules::Move> moves = cursor.moves(); moves.size() == 1 && cursor.text(moves[0]) == "pass") {
        cursor.play(moves[0]);
        if (isDue(cursor, seat))
            return cursor;
    }
    board::Position position = m_cursor.view(seat);
    position.toMove = seat;
    Result<rules::State> state = m_cursor.runner().compose(position);
    return state ? rules::Cursor(m_cursor.sharedGame(), std::move(*state)) : m_cursor;
}

Result<> GtpBoard::play(board::Seat seat, const std::string& move)
{
    rules::Cursor cursor = turnOf(seat);
    if (isDue(cursor, seat)) {
        const Result<rules::Move> parsed = cursor.parse(move);
        if (!parsed)
            return fail(parsed.error());
        if (cursor.mover(*parsed) != seat)
            return fail(Message("engines", "That seat has no move."));
        cursor.play(*parsed);
        m_cursor = std::move(cursor);
    } else if (move != "pass") {
        return fail(Message("engines", "That seat has no move."));
    }
    m_played.emplace_back(seat, move);
    return {};
}

bool GtpBoard::undo()
{
    if (m_played.empty())
        return false;
    m_played.pop_back();
    return rebase(m_start).has_value();
}

Result<> GtpBoard::rebase(const rules::Cursor& start)
{
    GtpBoard other(start);
    for (const auto& [seat, move] : m_played) {
        if (Result<> played = other.play(seat, move); !played)
            return played;
    }
    *this = std::move(other);
    return {};
}

} // namespace tafla::engines
