// The MeArm's geometry. The origin is on the base's axis at shoulder height, with y forward and x to the right.
#pragma once

#include "arm/Spot.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace tafla::arm {

/// Degrees: the base from straight ahead to the right, then the upper arm and the forearm from the horizontal.
using Joints = std::array<double, 3>;
/// Microseconds, for the same three servos.
using Pulses = std::array<std::uint16_t, 3>;

struct Kinematics {
    /// The upper arm upright and the forearm level: the middle of every joint's range.
    Spot middle() const;

    /// None beyond the links' reach. Joint limits are not looked at.
    std::optional<Joints> jointsFor(Spot spot) const;
    Spot spotOf(const Joints& joints) const;
    /// None beyond the links' reach or a joint's limit.
    std::optional<Pulses> pulsesFor(Spot spot) const;
    Spot spotOf(const Pulses& pulses) const;

    double offset = 68; ///< What the base and the magnet's mount add to the reach of the links.
    Joints trims{};     ///< Added to each joint, for a servo's horn that sits a little turned.
};

/// Points at most `step` apart that end at `to`. They swing round the base, since a straight line may pass too near it.
std::vector<Spot> sweep(Spot from, Spot to, double step);

} // namespace tafla::arm
