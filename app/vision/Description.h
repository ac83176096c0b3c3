// One cell's appearance as a few numbers.
#pragma once

#include <array>
#include <cmath>

namespace tafla::vision {

/// Lightness from 0 to 100, green to red, and blue to yellow.
using Lab = std::array<float, 3>;

/// Red, green and blue, from 0 to 255; or a factor for each.
using Rgb = std::array<float, 3>;

struct Description {
    /// Where each part of `traits` begins. A colour takes three numbers, strokes take two, and the last is unused.
    enum Trait : int { Centre = 0, Ring = 3, Contrast = 6, Darkest = 9, Roundness = 12, Strokes = 13, TraitCount = 16 };

    /// Weighted so that cells which look alike lie close together. Calibrations store these, so a change of their
    /// meaning needs a new calibration version.
    std::array<float, TraitCount> traits{};
    /// The cell's corners, which a piece leaves bare and a hand does not.
    Lab surround{};

    bool operator==(const Description&) const = default;
};

inline float squaredDistance(const Description& a, const Description& b)
{
    // Four separate sums, which the compiler keeps in one vector register.
    std::array<float, 4> sums{};
    for (int first = 0; first < Description::TraitCount; first += 4) {
        for (int lane = 0; lane < 4; ++lane) {
            const float difference = a.traits[first + lane] - b.traits[first + lane];
            sums[lane] += difference * difference;
        }
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/// Noise alone gives 1 or 2; black and white stones differ by 50, and a red disc from a white one by 90.
inline float distance(const Description& a, const Description& b)
{
    return std::sqrt(squaredDistance(a, b));
}

} // namespace tafla::vision
