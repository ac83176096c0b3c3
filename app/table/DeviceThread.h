// One device on a thread of its own, as device/Device.h promises it.
#pragma once

#include "device/Catalogue.h"
#include "device/Wired.h"

#include <QTimer>

class QThread;

namespace tafla::table {

/// Every call returns at once, and answers come as signals on the owner's thread. A call for an ability that the
/// device lacks does nothing.
class DeviceThread : public QObject {
    Q_OBJECT

public:
    /// Creates and opens the device. If that fails, the status is Failed.
    DeviceThread(const device::Catalogue& catalogue, const QString& plugin, const device::Setup& setup);
    /// Lets the device finish what it was given. One that hangs is left behind after a few seconds.
    ~DeviceThread() override;

    const device::PluginInfo& info() const { return m_info; }
    const device::Setup& setup() const { return m_setup; }

    /// Calls `call(ability)` on the device's thread, after every call before it.
    template <typename Ability, typename Call>
    void post(Call call)
    {
        postToObject([call = std::move(call)](QObject& object) {
            if (auto* ability = qobject_cast<Ability*>(&object))
                call(*ability);
        });
    }
    /// For a further interface's listener: a function, safe on any thread, that has its argument run on the owner's
    /// thread, unless this object or `receiver` has gone by then.
    using Relay = std::function<void(std::function<void()>)>;
    Relay relayTo(QObject* receiver) const;
    /// Keeps something, such as that listener, alive for as long as the device is.
    void keep(std::shared_ptr<void> companion);

    void requestReading(const device::ScenePtr& scene);
    /// Asks for one frame after another, at most one in each period.
    void streamFrames(std::chrono::milliseconds period);
    /// Asks for no further frame until `resumeFrames`, or for a second.
    void holdFrames();
    void resumeFrames();

    // Of these, a busy device gets only the newest.
    void show(const device::ScenePtr& scene);
    void takeFrame(const device::Frame& frame);
    void arrange(const std::vector<board::Pile>& piles);

    /// For a view that comes late, since a device need not repeat what has not changed.
    const device::Frame& lastFrame() const { return m_lastFrame; }
    const device::Reading& lastReading() const { return m_lastReading; }

    /// For a simulator.
    void suffer(device::Fault fault);
    /// The one that lasts, if any.
    device::Fault fault() const { return m_fault; }

signals:
    /// `companions` are a simulator's.
    void opened(const std::vector<tafla::device::Companion>& companions);
    void statusChanged(const tafla::device::Status& status);
    void sensed(const tafla::device::Reading& reading);
    void captured(const tafla::device::Frame& frame);
    void shown(const tafla::device::ScenePtr& scene);

private:
    class Link;

    void postToObject(std::function<void(QObject&)> call);
    template <typename Ability, typename Value>
    void postNewest(std::optional<Value> Link::* slot, const Value& value, void (Ability::*call)(const Value&));

    device::PluginInfo m_info;
    device::Setup m_setup;
    std::shared_ptr<Link> m_link;
    std::unique_ptr<QThread> m_thread;
    QObject* m_context; // Lives on the thread, and goes with it.
    QTimer m_frameTimer;
    QTimer m_frameHold;
    bool m_frameIsDue = false;
    device::Frame m_lastFrame;
    device::Reading m_lastReading;
    device::Fault m_fault = device::Fault::None;
};

} // namespace tafla::table
