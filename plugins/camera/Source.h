// Where the camera plug-in's frames come from.
#pragma once

#include "device/Device.h"

#include <QSize>

#include <functional>

namespace tafla::camera {

class Source {
public:
    enum class Kind : std::uint8_t {
        Live,      ///< Frames come by themselves, and only the newest counts.
        Recording, ///< Every frame is taken, when it is asked for.
        Picture,   ///< A recording of one frame, which is therefore at rest.
    };

    virtual ~Source() = default;

    virtual Kind kind() const = 0;
    /// An empty frame means that a live source has nothing new, or that a recording has ended.
    virtual Result<device::Frame> next() = 0;
    /// What the last frame came from, for messages.
    virtual QString name() const = 0;
};

/// How a live source speaks up. Both are called in the thread that opened it.
struct SourceEvents {
    std::function<void()> frameArrived;
    std::function<void(const device::Status&)> statusChanged;
};

/// What a live camera is asked for.
struct CaptureWishes {
    QSize size;
    bool lock = false; ///< Its exposure and white balance.
};

/// The camera, video, picture or folder that the `source` setting names.
Result<std::unique_ptr<Source>> openSource(const QString& choice, CaptureWishes wishes, SourceEvents events);

/// The video library's one entry point, `taflaOpenVideo`. It takes an existing file.
using VideoOpener = void(const QString& path, Result<std::unique_ptr<Source>>& source);

} // namespace tafla::camera
