// The virtual table's lights: a WLED controller with one LED under each cell, in rows.
#pragma once

#include "leds/Layout.h"
#include "leds/simulator/SimulatedWled.h"
#include "simulation/Conditions.h"

namespace tafla::simulation {

class Strip {
public:
    explicit Strip(const board::Board& board);

    /// Listens for DDP on loopback, and gives the port. With 0, any free one is taken.
    Result<int> listen(int port) { return m_controller.listen(port); }
    const Lights& lights() const { return m_lights; }

private:
    void latch(const QByteArray& levels);

    leds::Wiring m_wiring;
    Lights m_lights;
    leds::SimulatedWled m_controller;
};

} // namespace tafla::simulation
