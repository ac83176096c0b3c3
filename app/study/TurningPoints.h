// The few moves that tell the story of a game.
#pragma once

#include "record/Record.h"

namespace tafla::study {

/// A move at which the game changed course.
struct TurningPoint {
    record::MoveTree::NodeId node = record::MoveTree::root; ///< The position after the move.
    board::Seat seat;                                       ///< Who made it; nobody, for chance.
    Message caption; ///< One sentence or two, such as a film or a diagram can show.
};

/// The moves of the main line that matter most, in the order of play: the great swings in winning chances, the moves
/// marked `!!`, `!`, `?` or `??` by anybody, and the last move. It needs no analysis, but then has less to go by.
std::vector<TurningPoint> turningPoints(const record::Record& record, int most = 12);

} // namespace tafla::study
