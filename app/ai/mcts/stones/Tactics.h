// Quick readings of a stone board: liberties, eyes, captures and escapes.
#pragma once

#include "ai/mcts/stones/StoneBoard.h"

namespace tafla::ai::mcts {

/// Three stands for three or more.
using Liberties = Points<3>;
using Suggestions = Points<24>;

Liberties libertiesOf(const StoneBoard& board, Point stone);

struct Placement {
    Liberties liberties; ///< With those that captures beside the point would give.
    int stones = 1;      ///< Exact only with fewer than three liberties.
    int captured = 0;
};
/// The group that a stone on an empty point would belong to.
Placement placementAt(const StoneBoard& board, Point point, Colour colour);
bool isSelfAtari(const StoneBoard& board, Point point, Colour colour);

/// An eye of the side to move, which it is never right to fill.
bool isOwnEye(const StoneBoard& board, Point point);

/// The captures that would give a group in atari another liberty.
void addCounterCaptures(const StoneBoard& board, Point stone, Suggestions& moves);

/// The point that decides whether the small space around an empty point, walled in by one colour, makes two eyes.
Point vitalPointNear(const StoneBoard& board, Point point);

/// Whether the side to move, by playing on a point, chases a stone's group in atari until it is captured.
bool startsLadder(const StoneBoard& board, Point point, Point stone);
/// Whether a group in atari, which is to move, cannot get away by extending.
bool runsIntoLadder(const StoneBoard& board, Point stone);

} // namespace tafla::ai::mcts
