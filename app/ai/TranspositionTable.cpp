#include "ai/TranspositionTable.h"

#include "base/Random.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tafla::ai {
namespace {

constexpr std::uint64_t fewestEntries = 1 << 10;
constexpr std::uint64_t mostEntries = 1 << 21;

} // namespace

TranspositionTable::TranspositionTable() : m_entries(fewestEntries) {}

std::size_t TranspositionTable::pairOf(std::uint64_t hash) const
{
    return base::scramble(hash) & (m_entries.size() - 2);
}

const TranspositionTable::Entry* TranspositionTable::find(std::uint64_t hash) const
{
    const Entry* pair = &m_entries[pairOf(hash)];
    for (const Entry* entry : {pair, pair + 1}) {
        if (entry->hash == hash && entry->bound != Bound::None)
            return entry;
    }
    return nullptr;
}

void TranspositionTable::store(const Entry& entry)
{
    Entry* pair = &m_entries[pairOf(entry.hash)];
    if (pair[0].hash == entry.hash)
        pair[0] = entry;
    else if (entry.depth >= pair[0].depth)
        pair[1] = std::exchange(pair[0], entry);
    else
        pair[1] = entry;
}

void TranspositionTable::expect(std::uint64_t entries)
{
    const std::uint64_t size = std::bit_ceil(std::min(entries, mostEntries));
    if (size <= m_entries.size())
        return;
    for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(size))) {
        if (entry.bound != Bound::None)
            store(entry);
    }
}

} // namespace tafla::ai
