// DDP over UDP, as WLED takes it.
#pragma once

#include "leds/Link.h"

#include <QHostAddress>
#include <QUdpSocket>

class QHostInfo;

namespace tafla::leds {

struct Endpoint {
    QString host;
    quint16 port = 0;

    /// `HOST`, `HOST:PORT` or `[IPV6]:PORT`.
    static Result<Endpoint> parse(const QString& text);
};

class DdpLink final : public Link {
public:
    DdpLink(Endpoint endpoint, device::Listener& listener);

private:
    void reach();
    void retry(Message why);
    void transmit(const QByteArray& pixels) override;
    void lookedUp(const QHostInfo& info);

    Endpoint m_endpoint;
    QHostAddress m_address;
    QUdpSocket m_socket;
    std::uint8_t m_sequence = 0;
    QTimer m_retry;
};

} // namespace tafla::leds
