// A WS2812B strip on the data line of an SPI port, through Linux's spidev.
#pragma once

#include "hextiles/Node.h"
#include "leds/Link.h"

namespace tafla::hextiles {

class SpiLink final : public leds::Link {
public:
    SpiLink(const QString& path, device::Listener& listener);
    /// Puts the strip out, which would otherwise keep its last frame.
    ~SpiLink() override;

private:
    void transmit(const QByteArray& pixels) override;
    int send(const QByteArray& pixels);

    Node m_node;
    qsizetype m_length = 0; // Of the last frame that arrived.
    QTimer m_retry;
};

} // namespace tafla::hextiles
