// Holds a camera's exposure and white balance where its automatics have put them.
#pragma once

#include "base/Message.h"
#include "camera/Controls.h"
#include "device/Frame.h"

#include <array>

namespace tafla::camera {

/// The mean level of red, green and blue, from 0 to 255.
using Brightness = std::array<double, 3>;

Brightness brightnessOf(const device::Frame& frame);

/// Many cameras jump to a stale setting when they are switched to manual. So the picture is compared with what it was:
/// the exposure is corrected, and whatever still spoils the picture goes back to automatic.
class ExposureLock {
public:
    /// `controls` is null for a camera that has none. What was set by hand already is left alone.
    ExposureLock(std::unique_ptr<Controls> controls, base::Instant now);
    /// Gives the camera its automatics back, for the next program.
    ~ExposureLock();
    ExposureLock(const ExposureLock&) = delete;
    ExposureLock& operator=(const ExposureLock&) = delete;

    bool isDue(base::Instant now) const { return m_due && now >= *m_due; }
    /// When it is due, with the newest picture's brightness.
    void step(const Brightness& seen, base::Instant now);
    /// How far it has got, for a status line.
    const Message& report() const { return m_report; }

private:
    void hold(Controls::Knob knob);
    void letGo(Controls::Knob knob);
    bool correctExposure(const Brightness& seen);
    void finish();

    std::unique_ptr<Controls> m_controls;
    std::optional<base::Instant> m_due;
    std::optional<Brightness> m_wanted;
    std::array<bool, 2> m_held{}; // By Knob.
    int m_corrections = 0;
    Message m_report;
};

} // namespace tafla::camera
