// A WLED controller that takes DDP on loopback.
#pragma once

#include "base/Result.h"

#include <QTimer>
#include <QUdpSocket>

#include <functional>

namespace tafla::leds {

class SimulatedWled {
public:
    /// `latched` gets red, green and blue bytes for each LED, whenever the strip is driven.
    SimulatedWled(int leds, std::function<void(const QByteArray&)> latched);

    /// Gives the port. With 0, any free one is taken.
    Result<int> listen(int port = 0);
    /// Packets are lost while it is deaf.
    void setDeaf(bool deaf) { m_deaf = deaf; }
    void blank();

private:
    void receive(const QByteArray& packet);

    QByteArray m_levels;
    std::function<void(const QByteArray&)> m_latched;
    bool m_deaf = false;
    QUdpSocket m_socket;
    QTimer m_silence;
};

} // namespace tafla::leds
