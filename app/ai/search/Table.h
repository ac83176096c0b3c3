// What searches have found out about positions, for when they meet them again.
#pragma once

#include "ai/Score.h"
#include "base/Random.h"
#include "rules/Move.h"

#include <cstdlib>
#include <memory>
#include <optional>

namespace tafla::ai {

/// Threads share it without locks. An entry is two words, one of them its hash xor the other, so that an entry torn
/// by two writers matches no position.
class Table {
public:
    enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exact };

    /// The depth of a score that rests on no guess, so that a deeper search would not change it.
    static constexpr int solved = 0xFF;

    struct Entry {
        Score score = 0; ///< For the side to move, with distances counted from this position.
        int depth = 0;
        Bound bound = Bound::None;
        std::uint32_t best = 0; ///< A move's tag, or 0.
    };

    /// Short, and never 0. It is only ever compared with the tags of legal moves.
    static std::uint32_t tagOf(rules::Move move) { return (move.bits() * 0x9E3779B97F4A7C15) >> (64 - tagBits) | 1; }

    /// Call it between searches. It makes room for about so many positions, up to 128 MiB, and lets what earlier
    /// searches stored give way to what the next one does.
    void prepare(std::uint64_t positions);
    void clear();

    std::optional<Entry> find(std::uint64_t hash) const;
    void store(std::uint64_t hash, Entry entry);

private:
    static constexpr int tagBits = 26;
    static constexpr int entriesInABucket = 4; // One cache line.

    std::uint64_t* bucketOf(std::uint64_t hash) const;

    std::unique_ptr<void, decltype(&std::free)> m_memory{nullptr, &std::free};
    std::uint64_t* m_words = nullptr;
    std::uint64_t m_buckets = 0;
    unsigned m_age = 0;
};

} // namespace tafla::ai
