// What a search has found out about positions, for when it meets them again.
#pragma once

#include "ai/Score.h"
#include "rules/Move.h"

#include <vector>

namespace tafla::ai {

class TranspositionTable {
public:
    enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exact };

    /// The depth of a score that rests on no estimate, so that a deeper search would not change it.
    static constexpr std::uint8_t solved = 0xFF;

    struct Entry {
        std::uint64_t hash = 0;
        rules::Move best;
        Score score = 0; ///< For the side to move, with distances counted from this position.
        std::uint8_t depth = 0;
        Bound bound = Bound::None;
    };

    TranspositionTable();

    /// Null if the position is not there. Good until the next change.
    const Entry* find(std::uint64_t hash) const;
    void store(const Entry& entry);
    /// Grows towards this many entries, up to 48 MiB. It starts small, so that a quick answer clears little memory.
    void expect(std::uint64_t entries);

private:
    std::size_t pairOf(std::uint64_t hash) const;

    std::vector<Entry> m_entries; // In pairs: the deeper of two positions, then the more recent.
};

} // namespace tafla::ai
