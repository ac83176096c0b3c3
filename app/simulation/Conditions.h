// What a simulated table is like, and what disturbs its camera.
#pragma once

#include "base/Random.h"
#include "board/Appearance.h"

#include <QSize>

#include <vector>

namespace tafla::simulation {

/// By cell, as LED levels. Black is off.
using Lights = std::vector<board::Colour>;

enum class Material : std::uint8_t {
    Drawn,       ///< As the game draws its pieces.
    Coins,       ///< Copper for the first seat, and silver for the second.
    Translucent, ///< The board shows through.
    Pen,         ///< Crosses and rings in one ink.
    Tall,        ///< Turned figures, seen at a slant, that hide part of the cells behind them.
};

struct Conditions {
    std::uint64_t seed = 1;
    QSize size{960, 720};
    double bearing = 0; ///< How far round the table the camera stands from its usual place, in degrees.
    Material material = Material::Drawn;
    /// How many frames a hand takes to reach in, and again to leave. With 0, pieces change by themselves.
    int handFrames = 4;
    /// The light drifts, flickers and glares, and the camera's exposure follows it.
    bool restlessLight = false;
    /// People walk behind an upright frame.
    bool passers = false;
    /// The table's lights fall on the pieces from above, rather than shine from under them.
    bool projector = false;
};

inline double anyBetween(base::Random& random, double low, double high)
{
    return low + (high - low) * random.fraction();
}

} // namespace tafla::simulation
