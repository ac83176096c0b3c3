// Turns a move into clicks, and into pieces picked up and put down.
#pragma once

#include "board/Steps.h"
#include "rules/BlockGame.h"
#include "rules/program/Play.h"

namespace tafla::rules {

std::vector<board::Click> clicksOf(const BlockGame& game, const Play& play, const Turn& turn);

/// Whether another move could have the same clicks, as a step has with a capture between the same sites.
bool mayShareClicks(const Program& program, const Play& play);

std::vector<board::Transfer> transfersBetween(const Play& play, const board::Position& before,
                                              const board::Position& after);

} // namespace tafla::rules
