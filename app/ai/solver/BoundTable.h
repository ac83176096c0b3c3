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

    /// Takes 2^16 buckets at least.
    explicit BoundTable(std::size_t memoryBytes)
        : m_mostBits(std::max<int>(std::bit_width(memoryBytes / sizeof(Bucket)) - 1, boundBits))
    {
        resize(std::min(m_mostBits, firstBits));
    }

    /// A small table stays in the processor's cache, so it grows only when a single question overruns it.
    void newQuestion() { m_stores = 0; }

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
        if (m_bits < m_mostBits && ++m_stores > std::uint64_t{8} << m_bits)
            resize(std::min(m_bits + 2, m_mostBits));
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
    static constexpr int firstBits = 19;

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

    /// Forgets everything. Pages that are never touched cost nothing.
    void resize(int bits)
    {
        m_bits = bits;
        m_memory.reset();
        std::size_t room = bytes() + sizeof(Bucket);
        m_memory.reset(std::calloc(room, 1));
        void* start = m_memory.get();
        if (!start)
            throw std::bad_alloc();
        m_buckets = static_cast<Bucket*>(std::align(sizeof(Bucket), bytes(), start, room));
    }

    int m_mostBits;
    int m_bits = 0;
    std::uint64_t m_stores = 0;
    std::unique_ptr<void, decltype(&std::free)> m_memory{nullptr, &std::free};
    Bucket* m_buckets = nullptr;
};

} // namespace tafla::ai::solver
