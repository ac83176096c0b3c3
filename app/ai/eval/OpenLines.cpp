#include "ai/eval/OpenLines.h"

#include <algorithm>
#include <numeric>

namespace tafla::ai {

OpenLines::OpenLines(const Profile& profile, const std::vector<std::vector<board::Site>>& lines)
    : m_profile(profile),
      m_sites(lines),
      m_open((lines.size() + 63) / 64),
      m_firstThrough(profile.siteCount + 1),
      m_seen(static_cast<std::size_t>(profile.seatCount + 1) * profile.layout.width)
{
    for (const std::vector<board::Site>& line : lines) {
        m_lines.push_back({.length = static_cast<std::int16_t>(line.size())});
        for (const board::Site site : line)
            ++m_firstThrough[site.index()];
    }
    std::partial_sum(m_firstThrough.begin(), m_firstThrough.end(), m_firstThrough.begin());
    m_through.resize(m_firstThrough.back());
    for (int line = 0; line < std::ssize(lines); ++line) {
        for (const board::Site site : lines[line])
            m_through[--m_firstThrough[site.index()]] = line;
    }
}

void OpenLines::update(const std::uint64_t* words)
{
    const int width = m_profile.layout.width;
    const std::uint64_t* planes = words + m_profile.layout.occupiedAt;
    const auto changed = [&](int word) {
        std::uint64_t bits = 0;
        for (std::size_t at = word; at < m_seen.size(); at += width)
            bits |= planes[at] ^ m_seen[at];
        return bits;
    };
    forEachSite(width, changed, [&](int site) {
        const auto gain = [&](int plane) {
            return hasBit(planes + plane * width, site) - hasBit(m_seen.data() + plane * width, site);
        };
        std::uint64_t owned = 0;
        for (int seat = 0; seat < m_profile.seatCount; ++seat)
            owned += static_cast<std::uint64_t>(gain(seat + 1)) << 8 * seat;
        change(site, owned, gain(0));
    });
    std::copy_n(planes, m_seen.size(), m_seen.begin());
}

void OpenLines::change(int site, std::uint64_t owned, int filled)
{
    for (int at = m_firstThrough[site]; at < m_firstThrough[site + 1]; ++at) {
        const int index = m_through[at];
        Line& line = m_lines[index];
        if (line.holder >= 0)
            --m_counts[line.holder][line.lacking];
        line.owned += owned;
        line.filled = static_cast<std::int16_t>(line.filled + filled);
        const int first = line.owned == 0 ? 0 : std::countr_zero(line.owned) / 8;
        const bool open = line.filled > 0 && line.owned >> 8 * first == static_cast<std::uint64_t>(line.filled);
        line.holder = static_cast<std::int8_t>(open ? first : -1);
        line.lacking = static_cast<std::int8_t>(std::min<int>(line.length - line.filled, farOff));
        if (open)
            ++m_counts[first][line.lacking];
        m_open[index / 64] = (m_open[index / 64] & ~(1ULL << index % 64)) | std::uint64_t{open} << index % 64;
    }
}

} // namespace tafla::ai
