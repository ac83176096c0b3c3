// A place for the magnet, in a machine's own millimetres, with z up.
#pragma once

#include <cmath>

namespace tafla::arm {

struct Spot {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Spot operator*(Spot a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    constexpr bool operator==(const Spot&) const = default;

    constexpr Spot atHeight(double height) const { return {x, y, height}; }
};

inline double distance(Spot a, Spot b)
{
    return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

} // namespace tafla::arm
