// Finds an edge or a corner from any cell that it touches.
#pragma once

#include "board/Board.h"

#include <span>

namespace tafla::board {

/// The site on one side of a cell, such as "n" or "se". A border's own name uses only the first of its cells.
Site borderOf(std::span<const SiteInfo> sites, Site cell, std::string_view side);

} // namespace tafla::board
