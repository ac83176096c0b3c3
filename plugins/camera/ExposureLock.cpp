#include "camera/ExposureLock.h"

#include <algorithm>
#include <cmath>

namespace tafla::camera {
namespace {

using namespace std::chrono_literals;
using Knob = Controls::Knob;

/// How long a camera's automatics take after it starts, and a new setting to reach the pictures.
constexpr auto timeToAdjust = 2s;
constexpr auto timeToApply = 400ms;
constexpr int mostCorrections = 6;
/// Ratios that the reading of a board follows with ease.
constexpr double sameBrightness = 1.15;
constexpr double sameTint = 1.25;

double lightOf(const Brightness& levels)
{
    return 1 + (levels[0] + levels[1] + levels[2]) / 3;
}

double warmthOf(const Brightness& levels)
{
    return (levels[0] + 1) / (levels[2] + 1);
}

bool isWithin(double ratio, double limit)
{
    return ratio < limit && ratio > 1 / limit;
}

} // namespace

Brightness brightnessOf(const device::Frame& frame)
{
    constexpr int spacing = 8;
    Brightness mean{};
    int count = 0;
    for (std::ptrdiff_t y = 0; y < frame.height; y += spacing) {
        for (int x = 0; x < frame.width; x += spacing, ++count) {
            for (int channel = 0; channel < 3; ++channel)
                mean[channel] += frame.pixels.get()[y * frame.stride + 3 * x + channel];
        }
    }
    for (double& level : mean)
        level /= std::max(count, 1);
    return mean;
}

ExposureLock::ExposureLock(std::unique_ptr<Controls> controls, base::Instant now)
    : m_controls(std::move(controls)),
      m_due(now + timeToAdjust),
      m_report(Message("camera", "Adjusting to the light. Keep hands out of the picture."))
{
    if (!m_controls)
        finish();
}

ExposureLock::~ExposureLock()
{
    letGo(Knob::Exposure);
    letGo(Knob::WhiteBalance);
}

void ExposureLock::hold(Knob knob)
{
    if (m_controls->isAutomatic(knob) != true)
        return;
    const std::optional<int> level = m_controls->level(knob);
    const bool held = m_controls->setAutomatic(knob, false);
    if (held && level)
        m_controls->setLevel(knob, *level);
    m_held[static_cast<std::size_t>(knob)] = held;
}

void ExposureLock::letGo(Knob knob)
{
    if (std::exchange(m_held[static_cast<std::size_t>(knob)], false))
        m_controls->setAutomatic(knob, true);
}

/// False once there is nothing more to try.
bool ExposureLock::correctExposure(const Brightness& seen)
{
    const double ratio = lightOf(*m_wanted) / lightOf(seen);
    if (!m_held[static_cast<std::size_t>(Knob::Exposure)] || isWithin(ratio, sameBrightness))
        return false;
    const std::optional<int> level = m_controls->level(Knob::Exposure);
    if (!level || m_corrections++ == mostCorrections) {
        letGo(Knob::Exposure);
        return false;
    }
    // A picture's levels grow with about the square root of the light. Aiming a little short avoids swinging.
    const double wanted = *level * std::clamp(std::pow(ratio, 1.6), 0.2, 5.);
    m_controls->setLevel(Knob::Exposure, static_cast<int>(std::lround(std::clamp(wanted, 1., 1e6))));
    return true;
}

void ExposureLock::step(const Brightness& seen, base::Instant now)
{
    m_due = now + timeToApply;
    if (!m_wanted) {
        m_wanted = seen;
        hold(Knob::Exposure);
        hold(Knob::WhiteBalance);
    } else if (!correctExposure(seen)) {
        if (!isWithin(warmthOf(seen) / warmthOf(*m_wanted), sameTint))
            letGo(Knob::WhiteBalance);
        finish();
    }
}

void ExposureLock::finish()
{
    m_due.reset();
    const auto isLocked = [this](Knob knob) { return m_controls && m_controls->isAutomatic(knob) == false; };
    if (isLocked(Knob::Exposure) && isLocked(Knob::WhiteBalance))
        m_report = Message("camera", "Exposure and white balance are locked.");
    else if (isLocked(Knob::Exposure))
        m_report = Message("camera", "Exposure is locked. This camera does not hold its white balance.");
    else if (isLocked(Knob::WhiteBalance))
        m_report = Message("camera", "White balance is locked. This camera does not hold its exposure.");
    else
        m_report = Message("camera", "This camera holds neither exposure nor white balance. Tafla adapts to it.");
}

} // namespace tafla::camera
