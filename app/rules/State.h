// Everything that the rules remember about a game in progress.
#pragma once

#include <cstdint>
#include <vector>

namespace tafla::rules {

/// Plain bytes, sized and laid out by the game, and copied rather than undone. Hidden cards are in here too.
struct State {
    std::vector<std::uint64_t> words;

    bool operator==(const State&) const = default;
};

/// Hashes of the states so far, for rules about repetition. It stays empty in a game without such rules.
/// To go back to an earlier state, shorten it to the size that it had then.
using History = std::vector<std::uint64_t>;

} // namespace tafla::rules
