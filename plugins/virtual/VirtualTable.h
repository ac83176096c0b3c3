// The simulated world as a device: a picture of it every so often, and a strip that takes the lights.
#pragma once

#include "simulation/World.h"
#include "virtual/Strip.h"

namespace tafla::simulation {

class VirtualTable final : public QObject, public device::Device, public device::Simulated, public device::FrameSource {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Simulated tafla::device::FrameSource)

public:
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    std::vector<device::Companion> companions() override;
    void arrange(const std::vector<board::Pile>& piles) override;
    void requestFrame() override;

private:
    void capture();

    device::Listener* m_listener = nullptr;
    std::optional<World> m_world;
    std::optional<Strip> m_strip;
    int m_port = 0; ///< Of the strip, or 0 if another device lights it.
    QJsonObject m_calibration;
    int m_framesBetweenBumps = 0; ///< With 0, there are none.
    int m_framesSinceBump = 0;

    QTimer m_shutter;
    std::chrono::nanoseconds m_interval{};
    std::optional<base::Instant> m_lastCapture;
};

} // namespace tafla::simulation
