// How near each seat is to filling each of some lines.
#pragma once

#include "ai/eval/Look.h"

namespace tafla::ai {

/// A line is open to a seat while it holds only that seat's pieces. Neighbouring positions of a search differ in a
/// few sites, so only the lines through those are counted again.
class OpenLines {
public:
    static constexpr int farOff = 6; ///< Lines that lack this many pieces or more are counted together.

    /// Borrows the lines.
    OpenLines(const Profile& profile, const std::vector<std::vector<board::Site>>& lines);

    void update(const std::uint64_t* words);

    /// How many of a seat's open lines lack so many pieces.
    int count(int seat, int lacking) const { return m_counts[seat][lacking]; }

    /// Visits the seat, the number lacking and the sites of each open line that is not empty.
    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        const auto visitLine = [&](int line) { visit(m_lines[line].holder, m_lines[line].lacking, m_sites[line]); };
        forEachSite(static_cast<int>(m_open.size()), [&](int word) { return m_open[word]; }, visitLine);
    }

private:
    struct Line {
        std::uint64_t owned = 0; // A byte for each seat.
        std::int16_t filled = 0;
        std::int16_t length = 0;
        std::int8_t holder = -1;
        std::int8_t lacking = 0;
    };

    void change(int site, std::uint64_t owned, int filled);

    const Profile& m_profile;
    const std::vector<std::vector<board::Site>>& m_sites;
    std::vector<Line> m_lines;
    std::vector<std::uint64_t> m_open; // A bit for each line that has a holder.
    std::vector<int> m_through;        // Lines, site by site.
    std::vector<int> m_firstThrough;   // By site.
    std::vector<std::uint64_t> m_seen; // The planes of the occupied sites and of each seat.
    BySeat<std::array<int, farOff + 1>> m_counts{};
};

} // namespace tafla::ai
