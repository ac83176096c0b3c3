// How to get from one arrangement of pieces to another, a piece at a time.
#pragma once

#include "board/Position.h"
#include "device/Mover.h"

namespace tafla::table {

/// By site.
using Piles = std::vector<board::Pile>;

/// None, if the two are equal. Only a pile's top piece is lifted, and a piece that is on the board already is used
/// before one from the supply. Pieces that are in each other's way go by a free cell.
std::optional<device::Carry> nextCarry(const board::Board& board, const Piles& standing, const Piles& wanted);

Piles afterCarry(Piles piles, const device::Carry& carry);

/// How many pieces have to come from the supplies.
int piecesToFetch(const Piles& standing, const Piles& wanted);

} // namespace tafla::table
