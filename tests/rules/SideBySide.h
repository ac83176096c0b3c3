// Plays a game on the compiled engine and on the interpreter at once, and reports where they part.
#pragma once

#include "rules/Game.h"

#include <optional>

namespace tafla::test {

struct Disagreement {
    std::string property; ///< Which promise was broken. A smaller game that breaks the same one shows the same fault.
    std::string detail;
};

/// Plays random games until the interpreter has listed about `effort` moves, or fewer on a large board. Besides
/// comparing the engines, it holds each position to the promises in Runner.h.
std::optional<Disagreement> playSideBySide(const rules::Game& game, std::uint64_t seed, int effort);

/// Whether `playout` draws each move of the starting position, and of later ones, equally often.
std::optional<Disagreement> compareDraws(const rules::Game& game, std::uint64_t seed, int positions);

} // namespace tafla::test
