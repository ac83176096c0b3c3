// What every player begins with. Inline, since the searches are libraries of their own.
#pragma once

#include "ai/Player.h"

namespace tafla::ai {

inline board::Seat askingSeat(const rules::Cursor& cursor, const Request& request)
{
    return request.seat.exists() ? request.seat : cursor.actors().seats.first();
}

/// Any move of the asking seat, or one drawn by weight where chance is to move. It refuses as Player::choose does.
inline Result<Answer> chooseAtRandom(const rules::Cursor& cursor, const Request& request)
{
    std::vector<rules::Move> moves = cursor.moves();
    if (moves.empty())
        return fail(Message("ai", "The game is over, so there is no move to choose."));
    // The ply is mixed in, so that one seed can serve a whole match.
    base::Random random(base::scramble(request.seed) + cursor.ply());
    if (cursor.actors().chance)
        return Answer{.move = drawByWeight(cursor.runner(), cursor.state(), moves, random)};

    const board::Seat seat = askingSeat(cursor, request);
    if (cursor.actors().seats != board::SeatSet(seat))
        std::erase_if(moves, [&](rules::Move move) { return cursor.mover(move) != seat; });
    if (moves.empty())
        return fail(Message("ai", "It is not the turn of seat %1.").with(seat.number()));
    return Answer{.move = moves[random.below(static_cast<std::uint32_t>(moves.size()))]};
}

} // namespace tafla::ai
