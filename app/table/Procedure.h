// One self-test or lesson that a device is going through.
#pragma once

#include "device/Guided.h"
#include "device/PluginInfo.h"

#include <QPointer>

namespace tafla::table {

class DeviceThread;

class Procedure : public QObject {
    Q_OBJECT

public:
    /// Begins at once. No signal comes before the event loop runs.
    Procedure(DeviceThread& device, device::Procedure procedure);
    /// Cancels, unless it has concluded.
    ~Procedure() override;

    const device::Procedure& info() const { return m_info; }
    const device::Prompt& prompt() const { return m_prompt; }

    void answer(const device::Answer& answer);
    /// A reading of another input. It is passed on only if the procedure watches, and has taken the last one.
    void watch(const device::Reading& reading);

signals:
    void prompted(const tafla::device::Prompt& prompt);
    /// Also when the device fails for good.
    void concluded(const tafla::device::Conclusion& conclusion);

private:
    class Ear;

    void conclude(const device::Conclusion& conclusion);

    QPointer<DeviceThread> m_device;
    device::Procedure m_info;
    device::Prompt m_prompt;
    bool m_concluded = false;
    bool m_readingIsOnItsWay = false;
};

} // namespace tafla::table
