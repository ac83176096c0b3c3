// A simulated LED controller as a device: the far end of a port or socket, and a picture of what it lights.
#pragma once

#include "device/Wired.h"
#include "leds/DdpLink.h"
#include "leds/Layout.h"
#include "leds/simulator/SimulatedUno.h"
#include "leds/simulator/SimulatedWled.h"
#include "serial/FarEnd.h"

#include <QFutureWatcher>

namespace tafla::leds {

class VirtualLeds final : public QObject,
                          public device::Device,
                          public device::Simulated,
                          public device::FrameSource,
                          public device::Wired {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Simulated tafla::device::FrameSource tafla::device::Wired)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    std::vector<device::Companion> companions() override;
    void arrange(const std::vector<board::Pile>& /*piles*/) override {}
    void requestFrame() override;
    void suffer(device::Fault fault) override;

private:
    /// How the relay fares is no concern of the table's.
    struct Unheard final : device::Listener {
        void statusChanged(const device::Status& /*status*/) override {}
        void sensed(device::Reading /*reading*/) override {}
        void captured(device::Frame /*frame*/) override {}
        void shown(const device::ScenePtr& /*scene*/) override {}
    };

    /// Each gives the setting by which the real plug-in finds it.
    Result<QString> openUno(SimulatedUno::Sketch sketch);
    Result<QString> openWled();
    void runUno();
    void light(const QByteArray& pixels);
    void capture();
    void deliver();

    device::Setup m_setup;
    device::Listener* m_listener = nullptr;
    Wiring m_wiring;
    QString m_address;
    std::chrono::milliseconds m_bootTime{};

    std::optional<SimulatedUno> m_uno;
    serial::FarEnd m_port;
    QTimer m_pulse;
    std::optional<SimulatedWled> m_wled;
    device::Fault m_networkFault = device::Fault::None;
    QTimer m_wledBoot;

    std::vector<std::optional<board::Colour>> m_lights; // By site.
    Unheard m_unheard;
    std::optional<DdpLink> m_relay;
    bool m_pictureIsStale = true;
    QFutureWatcher<device::Frame> m_picture;
    QTimer m_shutter;
};

} // namespace tafla::leds
