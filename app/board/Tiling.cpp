#include "board/Tiling.h"

#include <algorithm>
#include <numbers>

namespace tafla::board {

using std::numbers::pi;
using std::numbers::sqrt2;
using std::numbers::sqrt3;

Point heading(double angle)
{
    return {std::sin(angle * pi / 180), -std::cos(angle * pi / 180)};
}

int angleOf(Point vector)
{
    return static_cast<int>(std::lround(std::atan2(vector.x, -vector.y) * 180 / pi) + 360) % 360;
}

std::string_view compassName(int angle)
{
    constexpr std::array<std::string_view, 12> twelfths{"up",         "up_right",   "right_up", "right",
                                                        "right_down", "down_right", "down",     "down_left",
                                                        "left_down",  "left",       "left_up",  "up_left"};
    constexpr std::array<std::string_view, 4> diagonals{"up_right", "down_right", "down_left", "up_left"};
    return angle % 30 == 0 ? twelfths[angle / 30] : diagonals[angle / 90];
}

Point Tiling::centre(int x, int y) const
{
    if (m_shape == CellShape::Hex)
        return (m_flatTop ? Point{x * sqrt3 / 2, y + x / 2.0} : Point{x + y / 2.0, y * sqrt3 / 2}) * m_pitch;
    if (m_shape == CellShape::Triangle)
        return Point{x * sqrt3 / 2, 1.5 * y + ((x + y) % 2 == 0 ? 1 : 0.5)} * m_pitch;
    return Point{x + 0.5, y + 0.5} * m_pitch;
}

bool Tiling::pointsUp(Point centre) const
{
    return (std::lround(2 * centre.y / m_pitch) % 3 + 3) % 3 == 2;
}

Polygon Tiling::outline(Point centre) const
{
    const auto regular = [&](int corners, double firstAngle, double radius) {
        Polygon polygon;
        for (int i = 0; i < corners; ++i)
            polygon.push_back(centre + heading(firstAngle + 360.0 * i / corners) * (radius * m_pitch));
        return polygon;
    };
    if (m_shape == CellShape::Hex)
        return regular(6, m_flatTop ? 30 : 0, 1 / sqrt3);
    if (m_shape == CellShape::Triangle)
        return regular(3, pointsUp(centre) ? 0 : 60, 1);
    const double half = m_pitch / 2;
    return {centre + Point{-half, -half}, centre + Point{half, -half}, centre + Point{half, half},
            centre + Point{-half, half}};
}

std::vector<Way> Tiling::ways() const
{
    std::vector<Way> result;
    const int notch = symmetry() / 2;
    const bool upIsASide = m_shape == CellShape::Square || (m_shape == CellShape::Hex && m_flatTop);
    for (int angle = 0; angle < 360; angle += notch) {
        const bool side = (angle % symmetry() == 0) == upIsASide;
        const Way::Kind other = m_shape == CellShape::Triangle ? Way::Kind::Other : Way::Kind::Corner;
        result.push_back({std::string(compassName(angle)), side ? Way::Kind::Side : other, angle});
    }
    // A triangle touches nine others at its corners, and which nine depends on the way it points.
    for (int angle = 0; m_shape == CellShape::Triangle && angle < 360; angle += notch)
        result.push_back({"", Way::Kind::Corner, angle});
    return result;
}

std::optional<Point> Tiling::step(Point centre, const Way& way) const
{
    const auto towards = [&](int angle, double length) { return centre + heading(angle) * (length * m_pitch); };
    if (m_shape != CellShape::Triangle)
        return towards(way.angle, way.kind == Way::Kind::Side ? 1 : m_shape == CellShape::Hex ? sqrt3 : sqrt2);

    const auto isSide = [&](int angle) { return angle % 120 == (pointsUp(centre) ? 60 : 0); };
    // A side way follows a strip of triangles, which zigzags about its own direction.
    if (way.kind == Way::Kind::Side)
        return towards(isSide(way.angle + 30) ? way.angle + 30 : way.angle - 30, 1);
    if (way.angle % 60 != 0)
        return towards(way.angle, sqrt3);
    if (!isSide(way.angle))
        return towards(way.angle, 2);
    return way.kind == Way::Kind::Corner ? std::nullopt : std::optional(towards(way.angle, 1));
}

// Eight slots to a pitch keep an edge apart from its corners, and put no centre on a slot's border.
Locator::Locator(const Terrain& terrain) : m_scale(8 / terrain.parts.pitch)
{
    const std::vector<SiteInfo>& sites = terrain.parts.sites;
    const auto [left, right] =
        std::ranges::minmax_element(sites, {}, [](const SiteInfo& site) { return site.centre.x; });
    const auto [top, bottom] =
        std::ranges::minmax_element(sites, {}, [](const SiteInfo& site) { return site.centre.y; });
    m_left = static_cast<int>(std::floor(left->centre.x * m_scale)) - 1;
    m_top = static_cast<int>(std::floor(top->centre.y * m_scale)) - 1;
    m_width = static_cast<int>(std::ceil(right->centre.x * m_scale)) + 2 - m_left;
    m_height = static_cast<int>(std::ceil(bottom->centre.y * m_scale)) + 2 - m_top;
    m_sites.resize(static_cast<std::size_t>(m_width) * m_height);
    for (int index = 0; index < terrain.siteCount(); ++index)
        m_sites[slotOf(sites[index].centre)] = Site(index);
}

} // namespace tafla::board
