// A simulated arm as a device, whose companion is the real plug-in, taught already.
#pragma once

#include "arm/simulator/Simulation.h"
#include "device/Mover.h"
#include "render/Renderer.h"

#include <future>

namespace tafla::arm {

class VirtualArm final : public QObject,
                         public device::Device,
                         public device::Simulated,
                         public device::SimulatedMover,
                         public device::FrameSource,
                         public device::Wired {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Simulated tafla::device::SimulatedMover tafla::device::FrameSource
                     tafla::device::Wired)

public:
    ~VirtualArm() override;

    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    std::vector<device::Companion> companions() override;
    void arrange(const std::vector<board::Pile>& piles) override { m_simulation->bench().arrange(piles); }
    void handlePiecesBy(std::function<void(const board::Transfer&)> moved) override
    {
        m_simulation->tell(std::move(moved));
    }
    void refill() override { m_simulation->bench().refill(); }
    void requestFrame() override;
    void suffer(device::Fault fault) override { m_simulation->port().suffer(fault); }

private:
    void capture();

    device::Listener* m_listener = nullptr;
    QString m_machine;
    std::optional<Simulation> m_simulation;
    std::optional<render::Renderer> m_renderer;
    QTimer m_shutter;
    device::Frame m_frame;
    std::future<device::Frame> m_painting;
    std::tuple<Spot, bool, std::vector<board::Pile>, std::vector<std::pair<Spot, board::Piece>>> m_portrayed;
};

class VirtualArmPlugin final : public QObject, public device::Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TAFLA_PLUGIN_IID FILE "metadata.json")
    Q_INTERFACES(tafla::device::Plugin)

public:
    std::unique_ptr<QObject> create() override { return std::make_unique<VirtualArm>(); }
    std::vector<std::pair<QString, QString>> attached() override { return {}; }
};

} // namespace tafla::arm
