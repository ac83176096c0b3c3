// Plane geometry in millimetres, with x to the right and y down, as seat 1's diagrams show the board.
#pragma once

#include <cmath>
#include <vector>

namespace tafla::board {

struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    constexpr bool operator==(const Point&) const = default;
};

inline double distance(Point a, Point b)
{
    return std::hypot(a.x - b.x, a.y - b.y);
}

using Polygon = std::vector<Point>;

struct Segment {
    Point from;
    Point to;
};

struct Box {
    Point topLeft;
    Point bottomRight;

    constexpr double width() const { return bottomRight.x - topLeft.x; }
    constexpr double height() const { return bottomRight.y - topLeft.y; }
};

} // namespace tafla::board
