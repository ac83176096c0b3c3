// The simulated world: what stands on the table, the hand that changes it, and a picture of it every so often.
#pragma once

#include "virtual/Hand.h"
#include "virtual/Sensor.h"
#include "virtual/Stage.h"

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
    void moveHand();

    device::Setup m_setup;
    device::Listener* m_listener = nullptr;
    std::optional<Stage> m_stage;
    std::optional<Strip> m_strip;
    std::optional<Sensor> m_sensor;
    int m_port = 0;
    QJsonObject m_calibration;

    std::vector<board::Pile> m_standing;
    std::vector<board::Pile> m_wanted; ///< What will stand there once the hand has been.
    std::optional<Hand> m_hand;
    bool m_usesHand = false;

    QTimer m_shutter;
    std::chrono::nanoseconds m_interval{};
    std::optional<base::Instant> m_lastCapture;
};

} // namespace tafla::simulation
