// A live camera's exposure and white balance.
#pragma once

#include <QByteArray>

#include <memory>
#include <optional>

namespace tafla::camera {

class Controls {
public:
    enum class Knob : std::uint8_t { Exposure, WhiteBalance };

    virtual ~Controls() = default;

    /// None if the camera does not let this be chosen.
    virtual std::optional<bool> isAutomatic(Knob knob) const = 0;
    /// False if the camera refuses.
    virtual bool setAutomatic(Knob knob, bool automatic) = 0;
    /// In the camera's own units. Many cameras give a stale value while they are automatic.
    virtual std::optional<int> level(Knob knob) const = 0;
    /// The camera takes the nearest that it has.
    virtual void setLevel(Knob knob, int level) = 0;
};

/// For a QCameraDevice's id. Qt Multimedia can switch to manual but not hold the present values, so this speaks
/// Video4Linux. Elsewhere it is null.
std::unique_ptr<Controls> controlsOf(const QByteArray& id);

/// False if a quick look shows that there is none. Starting Qt Multimedia takes a large part of a second.
bool mayHaveCameras();

} // namespace tafla::camera
