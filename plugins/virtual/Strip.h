// Plays a WLED controller with one LED under each cell, in rows.
#pragma once

#include "base/Result.h"
#include "board/Board.h"
#include "simulation/Conditions.h"

#include <QTimer>
#include <QUdpSocket>

namespace tafla::simulation {

class Strip {
public:
    explicit Strip(const board::Board& board);

    /// Listens for DDP on loopback, and gives the port.
    Result<int> listen();
    const Lights& lights() const { return m_lights; }

private:
    void receive(const QByteArray& packet);
    void latch();

    std::vector<board::Site> m_leds; ///< No site for an LED under a hole.
    QByteArray m_levels;
    Lights m_lights;
    QUdpSocket m_socket;
    QTimer m_silence;
};

} // namespace tafla::simulation
