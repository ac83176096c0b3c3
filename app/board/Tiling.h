// The geometry of endless floors of squares, hexagons and triangles.
#pragma once

#include "board/Terrain.h"

namespace tafla::board {

/// A unit vector, by degrees clockwise from up.
Point heading(double angle);
/// Whole degrees clockwise from up, 0 to 359.
int angleOf(Point vector);
/// Such as up_right. On hexagons and triangles, up_right is 30 degrees and right_up is 60.
std::string_view compassName(int angle);

class Tiling {
public:
    explicit Tiling(const Plan& plan) : m_shape(plan.shape), m_flatTop(plan.flatTop), m_pitch(plan.pitch) {}

    /// Hexagons are counted along two of their axes. A triangle points up where x + y is even.
    Point centre(int x, int y) const;
    Polygon outline(Point centre) const;
    /// The smallest turn that maps the floor onto itself, in degrees.
    int symmetry() const { return m_shape == CellShape::Square ? 90 : 60; }

    /// With no tables filled in.
    std::vector<Way> ways() const;
    /// The centre of the next cell, if the way leads anywhere from this one.
    std::optional<Point> step(Point centre, const Way& way) const;

private:
    bool pointsUp(Point centre) const;

    CellShape m_shape;
    bool m_flatTop;
    double m_pitch;
};

/// Finds the site whose centre is at a point, on a tiled board.
class Locator {
public:
    explicit Locator(const Terrain& terrain);

    Site at(Point point) const
    {
        const int slot = slotOf(point);
        return slot < 0 ? Site() : m_sites[slot];
    }

private:
    int slotOf(Point point) const
    {
        // Adding a large number first makes the cast round to nearest on both sides of zero.
        constexpr int bias = 1 << 20;
        const int x = static_cast<int>(point.x * m_scale + (bias + 0.5)) - bias - m_left;
        const int y = static_cast<int>(point.y * m_scale + (bias + 0.5)) - bias - m_top;
        return x < 0 || y < 0 || x >= m_width || y >= m_height ? -1 : y * m_width + x;
    }

    double m_scale;
    int m_left = 0;
    int m_top = 0;
    int m_width = 0;
    int m_height = 0;
    std::vector<Site> m_sites;
};

} // namespace tafla::board
