// A listener that keeps what a device in the test's own thread says.
#pragma once

#include "device/Catalogue.h"
#include "support/Results.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace tafla::test {

struct Heard final : device::Listener {
    device::Status status;
    std::vector<device::Reading> readings;
    std::vector<device::Frame> frames;

    void statusChanged(const device::Status& now) override { status = now; }
    void sensed(device::Reading reading) override { readings.push_back(std::move(reading)); }
    void captured(device::Frame frame) override { frames.push_back(std::move(frame)); }
    void shown(const device::ScenePtr& /*scene*/) override {}
};

/// A real plug-in's device, opened from `name:key=value,…`.
class Plugged {
public:
    Plugged(const QString& text, device::Setup setup, const QJsonObject& calibration = {})
    {
        const device::Catalogue catalogue;
        const device::DeviceChoice choice = must(catalogue.parse(text));
        setup.settings = choice.settings;
        setup.calibration = calibration;
        m_object = must(catalogue.create(choice.plugin));
        opened = as<device::Device>().open(setup, heard);
    }

    template <typename Ability>
    Ability& as()
    {
        return *qobject_cast<Ability*>(m_object.get());
    }

    /// Runs the event loop until the device has answered.
    device::Frame nextFrame()
    {
        heard.frames.clear();
        as<device::FrameSource>().requestFrame();
        QTimer pulse;
        pulse.start(100);
        for (const QDeadlineTimer deadline(60'000); heard.frames.empty() && !deadline.hasExpired();)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return heard.frames.at(0);
    }

    Heard heard;
    Result<> opened;

private:
    std::unique_ptr<QObject> m_object;
};

} // namespace tafla::test
