// A real session, with the real camera and LED plug-ins, whose camera is handed the simulated world frame by frame.
#pragma once

#include "simulation/World.h"
#include "table/Session.h"

#include <QUdpSocket>

namespace tafla::trial {

constexpr std::chrono::seconds devicePatience{20};

/// The LEDs' end of DDP.
class LoopbackStrip {
public:
    /// The device that lights it, with more of its settings if any are given.
    Result<table::DeviceEntry> listen(const QString& settings);
    /// Takes the next packet, if there is one. It must hold a whole frame.
    bool receive(bool wait);

    const simulation::Lights& lights() const { return m_lights; }
    bool isLit(board::Site site) const { return !m_lights.empty() && m_lights[site.index()] != board::Colour(); }

private:
    QUdpSocket m_socket;
    simulation::Lights m_lights;
};

struct FedTable {
    FedTable(const rules::GamePtr& game, const simulation::Conditions& conditions);

    /// Gives `table` its devices, and sets out the start. The session is left to be opened.
    Result<> equip(const QString& ledSettings = {});
    /// The next frame, with the lights as they are now.
    device::Frame draw(base::Instant captured);
    /// Returns once the session has dealt with the frame.
    Result<> feed(const device::Frame& frame);
    /// Why a device does not answer.
    Message silence() const;

    table::Table table;
    simulation::World world;
    LoopbackStrip strip;
    table::Session session;
};

} // namespace tafla::trial
