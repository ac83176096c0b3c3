#include "record/Games.h"

#include "rules/Load.h"

#include <algorithm>

namespace tafla::record {

bool isBundled(const rules::Description& game)
{
    if (std::ranges::count(rules::bundledGames(), game.id) == 0)
        return false;
    const Result<rules::GameSource> bundled = rules::findGame(game.id);
    return bundled && bundled->text == game.source;
}

bool isSameGame(const rules::Description& one, const rules::Description& other)
{
    return one.source == other.source && one.chosenOptions() == other.chosenOptions();
}

board::SeatSet rivalsOf(const rules::Game& game, board::Seat seat)
{
    board::SeatSet rivals;
    for (int other = 0; other < game.seatCount(); ++other) {
        if (!game.traits().teams[other].contains(seat))
            rivals.insert(board::Seat(other));
    }
    return rivals;
}

} // namespace tafla::record
