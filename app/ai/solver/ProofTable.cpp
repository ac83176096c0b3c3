#include "ai/solver/ProofTable.h"

#include "base/Random.h"

#include <algorithm>
#include <utility>

namespace tafla::ai::solver {
namespace {

constexpr std::size_t fewestEntries = 1024;
constexpr std::size_t mostSlots = 0xFFFFFFFF;

std::uint64_t storable(std::uint64_t key)
{
    return std::max<std::uint64_t>(base::scramble(key), 1);
}

} // namespace

std::size_t ProofTable::slotOf(std::uint64_t key) const
{
    std::size_t slot = (key >> 32) * m_entries.size() >> 32;
    while (m_entries[slot].key != key && m_entries[slot].key != 0)
        slot = slot + 1 == m_entries.size() ? 0 : slot + 1;
    return slot;
}

Distance ProofTable::find(std::uint64_t key, int side) const
{
    return m_entries.empty() ? Distance() : m_entries[slotOf(storable(key))].bySide[side];
}

bool ProofTable::add(std::uint64_t key, int side, Distance distance)
{
    // It grows at five eighths full, and once it cannot, goes on to seven eighths.
    if (8 * m_size >= 5 * m_entries.size() && !grow() && 8 * m_size >= 7 * m_entries.size())
        return false;
    Entry& entry = m_entries[slotOf(storable(key))];
    m_size += entry.key == 0;
    entry.key = storable(key);
    Distance& known = entry.bySide[side];
    known = {std::max(known.least, distance.least), std::min(known.most, distance.most)};
    if (known.most != Distance::never)
        entry.bySide[1 - side] = Distance::exactly(Distance::never);
    return true;
}

bool ProofTable::grow()
{
    // The old entries and the new are held together for a moment, so the last step is straight to all that is left.
    const std::size_t room = std::min(m_mostEntries - m_entries.size(), mostSlots);
    const std::size_t doubled = std::max(2 * m_entries.size(), fewestEntries);
    const std::size_t size = 5 * doubled > m_mostEntries ? room : std::min(doubled, room);
    if (size <= m_entries.size())
        return false;
    for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(size))) {
        if (entry.key != 0)
            m_entries[slotOf(entry.key)] = entry;
    }
    return true;
}

void ProofTable::clear()
{
    m_entries = std::vector<Entry>();
    m_size = 0;
}

} // namespace tafla::ai::solver
