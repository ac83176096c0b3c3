// A place where pieces can stand.
#pragma once

#include <compare>
#include <cstdint>

namespace tafla::board {

/// An index rather than (x, y): cells of any shape, edges, corners and supplies are then all alike.
/// It means something only on its own board; files and wires carry the site's name.
class Site {
public:
    /// No site: beyond the edge, a hole, or nowhere.
    constexpr Site() = default;
    constexpr explicit Site(int index) : m_index(static_cast<std::uint16_t>(index)) {}

    constexpr bool exists() const { return m_index != nowhere; }
    constexpr int index() const { return m_index; }
    constexpr auto operator<=>(const Site&) const = default;

private:
    static constexpr std::uint16_t nowhere = 0xFFFF;
    std::uint16_t m_index = nowhere;
};

enum class SiteKind : std::uint8_t {
    Cell,
    Edge,
    Corner,
    OffBoard, ///< A supply, hand or deck. It has no place in the board's geometry.
};

} // namespace tafla::board
