// How the pieces stand partway through a move of several steps.
#pragma once

#include "board/Position.h"
#include "board/Steps.h"

#include <span>

namespace tafla::gui {

/// The position once `clicks` are carried out, as far as all the moves that they can still become agree.
board::Position afterClicks(const board::Board& board, board::Position position, std::span<const board::Click> clicks,
                            std::span<const board::Steps* const> moves);

} // namespace tafla::gui
