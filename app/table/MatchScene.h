// From a match, and what is known about the table, to what should be shown.
#pragma once

#include "device/Scene.h"
#include "match/Match.h"
#include "table/LookMap.h"

namespace tafla::table {

class Tracker;

/// As a spectator may see it. Without a tracker nothing is known to stand on the table, so every piece is shown.
/// While `adopting`, the match's position means nothing yet and the board is bare.
device::Scene sceneOf(const match::Match& match, const LookMap& looks, const Tracker* tracker = nullptr,
                      bool adopting = false);

/// A position by itself: every piece is shown, and nothing stands out.
device::Scene sceneOf(board::Position position);

/// Highlights the lines that the scene's winners have filled.
void markWinningLines(device::Scene& scene, const rules::Game& game);

} // namespace tafla::table
