// Loading in parts, for an editor that has parsed a file already and wants advice later.
#pragma once

#include "rules/file/Spec.h"

namespace tafla::rules {

struct Loaded {
    GamePtr game; ///< Null if there is an error.
    std::vector<Problem> errors;
};

/// As loadGame, but from values instead of the source's text, and with every error.
Loaded buildGame(const GameSource& source, Value file);

bool hasNewerFormat(const Value& file);

/// What checkGame finds in a game that loads. It plays trial games, so it takes a while.
std::vector<Problem> adviceOn(const Game& game);

} // namespace tafla::rules
