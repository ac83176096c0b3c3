// From which side a board is shown.
#pragma once

#include "rules/Game.h"

namespace tafla::markup {

/// The degrees by which the board turns to the next side that somebody may sit at. 0 for an upright frame.
int turnBetweenSeats(const rules::Game& game);

/// The clockwise turn that brings a seat's own side nearest. 0 if it has no side of its own.
int turnTowards(const rules::GamePtr& game, board::Seat seat);

} // namespace tafla::markup
