#include "arm/Kinematics.h"

#include "arm/firmware/Wire.h"

#include <algorithm>
#include <numbers>

namespace tafla::arm {
namespace {

constexpr double linkLength = 80;
constexpr double degree = std::numbers::pi / 180;
constexpr double pulseAtZero = 544;
constexpr double pulsePerDegree = (2400 - pulseAtZero) / 180;

/// Two angles of a joint, and those of its servo that go with them.
struct Gearing {
    double jointFrom;
    double jointTo;
    double servoFrom;
    double servoTo;

    constexpr double ratio() const { return (servoTo - servoFrom) / (jointTo - jointFrom); }
};

constexpr std::array<Gearing, 3> gearings{{{-45, 45, 145, 49}, {45, 135, 118, 22}, {45, -45, 144, 36}}};

} // namespace

Spot Kinematics::middle() const
{
    return {0, linkLength + offset, linkLength};
}

std::optional<Joints> Kinematics::jointsFor(Spot spot) const
{
    const double out = std::hypot(spot.x, spot.y) - offset;
    const double span = std::hypot(out, spot.z);
    if (!(span > 0 && span <= 2 * linkLength))
        return {};
    const double slope = std::atan2(spot.z, out);
    const double bend = std::acos(span / (2 * linkLength));
    return Joints{std::atan2(spot.x, spot.y) / degree, (slope + bend) / degree, (slope - bend) / degree};
}

Spot Kinematics::spotOf(const Joints& joints) const
{
    const double out = offset + linkLength * (std::cos(joints[1] * degree) + std::cos(joints[2] * degree));
    return {out * std::sin(joints[0] * degree), out * std::cos(joints[0] * degree),
            linkLength * (std::sin(joints[1] * degree) + std::sin(joints[2] * degree))};
}

std::optional<Pulses> Kinematics::pulsesFor(Spot spot) const
{
    const std::optional<Joints> joints = jointsFor(spot);
    if (!joints)
        return {};
    Pulses pulses{};
    for (std::size_t joint = 0; joint < pulses.size(); ++joint) {
        const Gearing& gearing = gearings[joint];
        const double servo =
            gearing.servoFrom + ((*joints)[joint] + trims[joint] - gearing.jointFrom) * gearing.ratio();
        const long pulse = std::lround(pulseAtZero + servo * pulsePerDegree);
        if (pulse < mearm::shortestPulse[joint] || pulse > mearm::longestPulse[joint])
            return {};
        pulses[joint] = static_cast<std::uint16_t>(pulse);
    }
    return pulses;
}

Spot Kinematics::spotOf(const Pulses& pulses) const
{
    Joints joints{};
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        const Gearing& gearing = gearings[joint];
        const double servo = (pulses[joint] - pulseAtZero) / pulsePerDegree;
        joints[joint] = gearing.jointFrom + (servo - gearing.servoFrom) / gearing.ratio() - trims[joint];
    }
    return spotOf(joints);
}

std::vector<Spot> sweep(Spot from, Spot to, double step)
{
    const double startAngle = std::atan2(from.x, from.y);
    const double endAngle = std::atan2(to.x, to.y);
    const double startOut = std::hypot(from.x, from.y);
    const double endOut = std::hypot(to.x, to.y);
    const double length =
        std::hypot((endAngle - startAngle) * std::max(startOut, endOut), endOut - startOut, to.z - from.z);
    const int count = std::max(1, static_cast<int>(std::ceil(length / step)));

    std::vector<Spot> points;
    for (int index = 1; index < count; ++index) {
        const double part = static_cast<double>(index) / count;
        const double angle = std::lerp(startAngle, endAngle, part);
        const double out = std::lerp(startOut, endOut, part);
        points.push_back({out * std::sin(angle), out * std::cos(angle), std::lerp(from.z, to.z, part)});
    }
    points.push_back(to);
    return points;
}

} // namespace tafla::arm
