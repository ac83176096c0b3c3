// Keeps the values that a game lists for each seat in step with its seats.
#pragma once

#include "editor/Patch.h"

namespace tafla::gui::design {

/// Each comes after the change to the list of seats, in the same patch.
/// The new seat starts with no pieces on the board, and is otherwise like the one before it.
void followAddedSeat(editor::Patch& patch, std::size_t index);
void followRemovedSeat(editor::Patch& patch, std::size_t index);
/// A seat takes its looks along. Its side of the board and its handicap stay with the place in the order of play.
void followMovedSeat(editor::Patch& patch, std::size_t from, std::size_t to);

} // namespace tafla::gui::design
