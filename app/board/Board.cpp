#include "board/Board.h"

#include "base/Text.h"
#include "board/Borders.h"

#include <algorithm>
#include <limits>

namespace tafla::board {
namespace {

bool encloses(const Polygon& outline, Point point)
{
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i];
        const Point b = outline[(i + 1) % outline.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

void widen(Box& box, const Polygon& outline)
{
    for (const Point point : outline) {
        box.topLeft = {std::min(box.topLeft.x, point.x), std::min(box.topLeft.y, point.y)};
        box.bottomRight = {std::max(box.bottomRight.x, point.x), std::max(box.bottomRight.y, point.y)};
    }
}

} // namespace

Board::Board(Parts parts) : m_parts(std::move(parts))
{
    constexpr double far = std::numeric_limits<double>::max();
    m_bounds = {{far, far}, {-far, -far}};
    for (int index = 0; index < siteCount(); ++index) {
        const SiteInfo& site = m_parts.sites[index];
        m_byName.emplace(base::lowerCase(site.name), Site(index));
        m_cellCount += site.kind == SiteKind::Cell;
        widen(m_bounds, site.outline);
    }
    for (const Polygon& hole : m_parts.holes)
        widen(m_bounds, hole);
}

Site Board::find(std::string_view name) const
{
    if (const auto found = m_byName.find(base::lowerCase(name)); found != m_byName.end())
        return found->second;
    const std::size_t colon = name.find(':');
    return colon == std::string_view::npos
               ? Site()
               : borderOf(m_parts.sites, find(name.substr(0, colon)), base::lowerCase(name.substr(colon + 1)));
}

Site Board::siteAt(Point point) const
{
    for (int index = siteCount() - 1; index >= 0; --index) {
        if (encloses(m_parts.sites[index].outline, point))
            return Site(index);
    }
    return {};
}

const Direction* Board::direction(std::string_view name) const
{
    const auto found = std::ranges::find(m_parts.directions, name, &Direction::name);
    return found == m_parts.directions.end() ? nullptr : &*found;
}

} // namespace tafla::board
