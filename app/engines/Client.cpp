#include "engines/Client.h"

#include "base/Text.h"

namespace tafla::engines {

Result<rules::Move> legalMove(const rules::Cursor& cursor, board::Seat seat, std::string_view text)
{
    Result<rules::Move> move = cursor.parse(text);
    // A script's game also reads other seats' moves and a host's corrections.
    if (move && cursor.mover(*move) != seat)
        move = fail(Message("engines", "\"%1\" is not a move of its own seat.").with(base::excerpt(text)));
    if (!move)
        return fail(Message("engines", "It played an illegal move. %1").with(move.error()));
    return move;
}

} // namespace tafla::engines
