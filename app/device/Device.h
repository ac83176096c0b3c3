// The contract between Tafla and a device plug-in.
//
// A released interface never changes: a new ability is a new interface with its own id.
//
// The host gives each device a thread with an event loop, creates and destroys it there, and makes every call there.
// A call must return soon, and must not throw. A device answers through its Listener.
#pragma once

#include "base/Result.h"
#include "device/Reading.h"
#include "device/Scene.h"

#include <QJsonObject>
#include <QObject>
#include <QVariantMap>

namespace tafla::device {

/// All that a device is told about the game: its board and looks, never its rules.
struct Setup {
    std::shared_ptr<const board::Board> board;
    std::shared_ptr<const board::Appearance> appearance;
    std::vector<LookInfo> looks;
    /// Every setting that the plug-in's metadata declares, checked, with defaults filled in.
    QVariantMap settings;
    /// Opaque to the host. Empty before the first calibration.
    QJsonObject calibration;
};

struct Status {
    enum class State : std::uint8_t {
        Connecting,
        Ready,
        Retrying, ///< Unplugged or silent. The device tries again by itself.
        Ended,    ///< An input has no more to give, as at the end of a file.
        Failed,   ///< Trying again would not help, as with a damaged picture.
    };

    State state = State::Connecting;
    Message detail;

    bool operator==(const Status&) const = default;
};

/// The host's side. It outlives the device, and may be called from any thread.
class Listener {
public:
    virtual ~Listener() = default;

    virtual void statusChanged(const Status& status) = 0;
    /// Answers Input::requestReading.
    virtual void sensed(Reading reading) = 0;
    /// Answers FrameSource::requestFrame.
    virtual void captured(Frame frame) = 0;
    /// Answers Output::show, once the scene has left for the device. Scenes that a newer one overtook are skipped.
    virtual void shown(const ScenePtr& scene) = 0;
};

/// Every device. It holds nothing before `open`, and lets go of everything when destroyed.
/// Its abilities are the further interfaces that it names in Q_INTERFACES.
class Device {
public:
    virtual ~Device() = default;

    /// Refuses only what no retry can cure, such as settings that contradict each other.
    virtual Result<> open(const Setup& setup, Listener& listener) = 0;
};

/// Senses the table. The host asks for one reading at a time, so a live source drops what went stale meanwhile,
/// while a file gives up every frame.
class Input {
public:
    virtual ~Input() = default;

    /// Answer once, when there is a reading newer than the last; or report Ended. `scene` is what is showing.
    virtual void requestReading(const ScenePtr& scene) = 0;
};

class Output {
public:
    virtual ~Output() = default;

    /// Show this until told otherwise, also after a reconnection.
    virtual void show(const ScenePtr& scene) = 0;
};

/// Gives pictures, for previews and calibration.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// Answer once, as for a reading. It needs no calibration.
    virtual void requestFrame() = 0;
};

/// Takes pictures, to record them or to read them as its own.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    virtual void takeFrame(const Frame& frame) = 0;
};

/// A real plug-in that a simulator stands at the far end of.
struct Companion {
    enum class Role : std::uint8_t { Input, Output };

    Role role = Role::Input;
    QString device; ///< As `name:key=value,…`.
    QJsonObject calibration;
};

/// Stands in for the physical world. If it is a FrameSource too, it sets the pace of its frames: a picture of a board
/// or a strip need only be answered once it has changed.
class Simulated {
public:
    virtual ~Simulated() = default;

    /// The devices to open once this one is open. Those that are FrameSinks get this one's frames.
    virtual std::vector<Companion> companions() = 0;
    /// What now physically stands on each site, wrong moves included.
    virtual void arrange(const std::vector<board::Pile>& piles) = 0;
};

/// The root object of a plug-in, whose metadata gives its name and settings.
class Plugin {
public:
    virtual ~Plugin() = default;

    /// An object that implements Device.
    virtual std::unique_ptr<QObject> create() = 0;
    /// What is attached now, each as `key=value` settings that would open it, with a name for people.
    virtual std::vector<std::pair<QString, QString>> attached() = 0;
};

} // namespace tafla::device

#define TAFLA_PLUGIN_IID "org.tafla.Plugin/1"

Q_DECLARE_INTERFACE(tafla::device::Plugin, TAFLA_PLUGIN_IID)
Q_DECLARE_INTERFACE(tafla::device::Device, "org.tafla.Device/1")
Q_DECLARE_INTERFACE(tafla::device::Input, "org.tafla.Input/1")
Q_DECLARE_INTERFACE(tafla::device::Output, "org.tafla.Output/1")
Q_DECLARE_INTERFACE(tafla::device::FrameSource, "org.tafla.FrameSource/1")
Q_DECLARE_INTERFACE(tafla::device::FrameSink, "org.tafla.FrameSink/1")
Q_DECLARE_INTERFACE(tafla::device::Simulated, "org.tafla.Simulated/1")
