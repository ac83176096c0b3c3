#include "ai/search/Table.h"

#include <algorithm>
#include <atomic>
#include <bit>

namespace tafla::ai {
namespace {

constexpr std::size_t bucketBytes = 64;
constexpr std::uint64_t fewestBuckets = 1 << 6;
constexpr std::uint64_t mostBuckets = 1 << 21;

// From the lowest bit: the score in 22, the depth in 8, the bound in 2, the age in 6, and the move's tag.
constexpr int depthAt = 22;
constexpr int boundAt = 30;
constexpr int ageAt = 32;
constexpr int tagAt = 38;
constexpr unsigned ageMask = 63;
constexpr Score scoreOffset = 1 << 21;

Table::Entry unpackEntry(std::uint64_t data)
{
    return {static_cast<Score>(data & (2 * scoreOffset - 1)) - scoreOffset, static_cast<int>(data >> depthAt & 0xFF),
            static_cast<Table::Bound>(data >> boundAt & 3), static_cast<std::uint32_t>(data >> tagAt)};
}

std::uint64_t loadWord(std::uint64_t& word)
{
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}

} // namespace

void Table::prepare(std::uint64_t positions)
{
    m_age = (m_age + 1) & ageMask;
    std::uint64_t buckets = std::bit_ceil(std::clamp(positions / entriesInABucket, fewestBuckets, mostBuckets));
    if (buckets <= m_buckets)
        return;
    // Unlike a vector, calloc leaves it to the system to clear pages, once they are used.
    clear();
    for (; !m_memory; buckets /= 2) {
        if (buckets < fewestBuckets)
            throw std::bad_alloc();
        m_memory.reset(std::calloc(buckets + 1, bucketBytes));
        m_buckets = buckets;
    }
    void* first = m_memory.get();
    std::size_t room = (m_buckets + 1) * bucketBytes;
    m_words = static_cast<std::uint64_t*>(std::align(bucketBytes, m_buckets * bucketBytes, first, room));
}

void Table::clear()
{
    *this = Table();
}

std::uint64_t* Table::bucketOf(std::uint64_t hash) const
{
    return m_words + (hash & (m_buckets - 1)) * 2 * entriesInABucket;
}

std::optional<Table::Entry> Table::find(std::uint64_t hash) const
{
    std::uint64_t* words = bucketOf(hash);
    for (int index = 0; index < entriesInABucket; ++index, words += 2) {
        const std::uint64_t data = loadWord(words[1]);
        if (data != 0 && (loadWord(words[0]) ^ data) == hash)
            return unpackEntry(data);
    }
    return std::nullopt;
}

void Table::store(std::uint64_t hash, Entry entry)
{
    std::uint64_t* words = bucketOf(hash);
    std::uint64_t* victim = words;
    int leastUse = std::numeric_limits<int>::max();
    for (int index = 0; index < entriesInABucket; ++index, words += 2) {
        const std::uint64_t data = loadWord(words[1]);
        const Entry old = unpackEntry(data);
        const int searchesAgo = static_cast<int>((m_age - (data >> ageAt)) & ageMask);
        if (data != 0 && (loadWord(words[0]) ^ data) == hash) {
            if (searchesAgo == 0 && entry.bound != Bound::Exact && old.depth != solved && old.depth > entry.depth + 3)
                return;
            entry.best = entry.best != 0 ? entry.best : old.best;
            victim = words;
            break;
        }
        // A solved position may have been a trivial one, so it does not stay for ever.
        const int use = data == 0 ? -1000 : (old.depth == solved ? 6 : old.depth) - 4 * searchesAgo;
        if (use < leastUse) {
            leastUse = use;
            victim = words;
        }
    }
    const std::uint64_t data = static_cast<std::uint64_t>(entry.score + scoreOffset)
                               | static_cast<std::uint64_t>(entry.depth) << depthAt
                               | static_cast<std::uint64_t>(entry.bound) << boundAt | std::uint64_t{m_age} << ageAt
                               | std::uint64_t{entry.best} << tagAt;
    std::atomic_ref(victim[0]).store(hash ^ data, std::memory_order_relaxed);
    std::atomic_ref(victim[1]).store(data, std::memory_order_relaxed);
}

} // namespace tafla::ai
