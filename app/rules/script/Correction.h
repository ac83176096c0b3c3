// A host's move that sets one value of a script's state, to put a stuck game right.
#pragma once

#include "rules/script/Action.h"
#include "rules/script/Packing.h"

namespace tafla::rules::script {

struct Correction {
    static constexpr std::string_view word = "set";

    Leaf leaf;
    std::int32_t value = 0;

    static bool is(Move move) { return Deed::of(move).action == Deed::correction; }
    static Correction of(const State& state, Move move);
    /// From what follows the word.
    static Result<Move> read(const State& state, std::span<const std::string_view> words);

    std::string valueText() const;
    /// With a question mark for a value that is secret.
    std::string text(bool secret = false) const;
};

} // namespace tafla::rules::script
