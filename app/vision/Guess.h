// Imagines how the looks that nobody has shown would appear, from the game's own drawing of them.
#pragma once

#include "device/Device.h"
#include "vision/Classifier.h"

namespace tafla::vision {

/// Paints the look's piece onto the cells of `view`, as bright and dim light would show it.
/// For the empty look, it paints the bare board.
std::vector<Exemplar> guessLook(const device::Setup& setup, const TopView& view, device::Look look);
/// As it would appear on these cells.
std::vector<Exemplar> guessLook(const device::Setup& setup, const TopView& view, device::Look look,
                                const std::vector<board::Site>& chosen);

/// The view with the game's bare board painted over it.
TopView withBareBoard(const device::Setup& setup, TopView view);

/// Whether the game draws two bare cells alike.
bool haveOnePaint(const board::Appearance& appearance, int cell, int other);

/// By cell: how far it is from the game's drawing of it with no piece, in the light that suits it best.
std::vector<float> distancesFromBare(const device::Setup& setup, const TopView& view, const Descriptions& cells);

} // namespace tafla::vision
