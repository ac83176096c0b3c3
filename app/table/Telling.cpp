#include "table/Telling.h"

#include "rules/Scripted.h"

namespace tafla::table {

Telling tellingOf(const rules::Cursor& cursor, rules::Move move)
{
    Telling telling{.ply = cursor.ply()};
    rules::ScriptedRunner* runner = rules::scripted(cursor.runner());
    if (!runner) {
        telling.versions.push_back({cursor.text(move)});
        return telling;
    }
    telling.isCorrection = !cursor.mover(move).exists() && !(cursor.actors().chance && cursor.weight(move) > 0);
    for (int number = 0; number <= cursor.game().seatCount(); ++number) {
        const board::Seat seat = board::Seat::fromNumber(number);
        telling.versions.push_back(
            {runner->textFor(cursor.state(), move, seat), runner->notices(cursor.state(), move, seat)});
    }
    return telling;
}

} // namespace tafla::table
