// What has been proved about positions. Nothing is ever dropped, so the table grows until its memory is full.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tafla::ai::solver {

/// What is known of the number of plies in which one side can force a win.
struct Distance {
    static constexpr std::int16_t never = 0x7FFF;

    std::int16_t least = 0;
    std::int16_t most = never;

    static Distance exactly(int plies) { return {static_cast<std::int16_t>(plies), static_cast<std::int16_t>(plies)}; }
    /// As seen from one ply earlier.
    static std::int16_t earlier(int plies) { return plies == never ? never : static_cast<std::int16_t>(plies + 1); }
    /// Whether this tells if the side wins within so many plies.
    bool settles(int plies) const { return most <= plies || least > plies; }
};

class ProofTable {
public:
    explicit ProofTable(std::size_t memoryBytes) : m_mostEntries(memoryBytes / sizeof(Entry)) {}

    Distance find(std::uint64_t key, int side) const;
    /// Narrows what is known. False if there is no room.
    bool add(std::uint64_t key, int side, Distance distance);
    void clear();

    std::size_t size() const { return m_size; }
    std::size_t bytes() const { return m_entries.size() * sizeof(Entry); }

private:
    struct Entry {
        std::uint64_t key = 0; // 0 while it is free.
        std::array<Distance, 2> bySide;
    };

    std::size_t slotOf(std::uint64_t key) const;
    bool grow();

    std::size_t m_mostEntries;
    std::size_t m_size = 0;
    std::vector<Entry> m_entries;
};

} // namespace tafla::ai::solver
