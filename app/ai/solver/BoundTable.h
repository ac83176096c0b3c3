// Bounds on the scores of positions that are two planes. A position is never taken for another.
#pragma once

#include "base/Random.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <memory>
#include <new>

namespace tafla::ai::solver {

/// The last word of a position is kept only as part of a reversible hash, whose other bits are the bucket's number.
template <std::size_t Words>
class BoundTable {
public:
    using Position = std::array<std::uint64_t, Words>;

    struct Bounds {
        int least = -unknown;
        int most = unknown;
    };
    struct Key {
        std::array<std::uint64_t, Words - 1> head;
        std::uint64_t hash;
    };

    /// Takes at least 2^16 buckets. Pages that are never touched cost nothing.
    explicit BoundTable(std::size_t memoryBytes)
        : m_bits(std::max<int>(std::bit_width(memoryBytes / sizeof(Bucket)) - 1, boundBits)),
          m_memory(std::calloc(bytes() + sizeof(Bucket), 1), &std::free)
    {
        void* start = m_memory.get();
        std::size_t room = bytes() + sizeof(Bucket);
        if (!start)
            throw std::bad_alloc();
        m_buckets = static_cast<Bucket*>(std::align(sizeof(Bucket), bytes(), start, room));
    }

    std::size_t bytes() const { return sizeof(Bucket) << m_bits; }

    /// Also starts to fetch the position's bucket.
    Key keyOf(const Position& position) const
    {
        Key key{};
        std::copy_n(position.begin(), Words - 1, key.head.begin());
        for (const std::uint64_t word : position)
            key.hash = base::scramble(key.hash + word);
        __builtin_prefetch(&bucketOf(key));
        return key;
    }

    Bounds find(const Key& key) const
    {
        for (const Entry& entry : bucketOf(key)) {
            if (entry.holds(key))
                return entry.bounds();
        }
        return {};
    }

    /// The first entry of a bucket keeps the position that is nearest the start, and the second the newest.
    void store(const Key& key, Bounds bounds)
    {
        Bucket& bucket = bucketOf(key);
        const Entry entry{key.head, key.hash << boundBits | static_cast<unsigned>(bounds.least + unknown) << 8
                                        | static_cast<unsigned>(unknown - bounds.most)};
        if (bucket[0].holds(key)) {
            bucket[0] = entry;
        } else if (bucket[0].tail == 0 || entry.pieces() <= bucket[0].pieces()) {
            bucket[1] = bucket[0];
            bucket[0] = entry;
        } else {
            bucket[1] = entry;
        }
    }

private:
    static constexpr int unknown = 127;
    static constexpr int boundBits = 16;

    /// All zeros is an entry that says nothing.
    struct Entry {
        std::array<std::uint64_t, Words - 1> head;
        std::uint64_t tail;

        bool holds(const Key& key) const
        {
            bool same = tail >> boundBits << boundBits == key.hash << boundBits;
            for (std::size_t word = 0; same && word < head.size(); ++word)
                same = head[word] == key.head[word];
            return same;
        }
        Bounds bounds() const
        {
            return {static_cast<int>(tail >> 8 & 0xFF) - unknown, unknown - static_cast<int>(tail & 0xFF)};
        }
        /// Of the first plane.
        int pieces() const
        {
            int count = 0;
            for (std::size_t word = 0; word < Words / 2; ++word)
                count += std::popcount(head[word]);
            return count;
        }
    };
    using Bucket = std::array<Entry, 2>;

    Bucket& bucketOf(const Key& key) const { return m_buckets[key.hash >> (64 - m_bits)]; }

    int m_bits;
    std::unique_ptr<void, decltype(&std::free)> m_memory;
    Bucket* m_buckets = nullptr;
};

} // namespace tafla::ai::solver
