// What records, servers and studies all ask about a game.
#pragma once

#include "rules/Game.h"

namespace tafla::record {

/// It has a bundled game's id and its very text, so that the id is enough to name it.
bool isBundled(const rules::Description& game);
/// The same text, with the same options.
bool isSameGame(const rules::Description& one, const rules::Description& other);
/// Every seat outside that seat's team. They win when it gives up.
board::SeatSet rivalsOf(const rules::Game& game, board::Seat seat);

} // namespace tafla::record
