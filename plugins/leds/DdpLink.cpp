#include "leds/DdpLink.h"

#include "base/Text.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QUrl>
#include <QtEndian>

#include <algorithm>

namespace tafla::leds {
namespace {

constexpr int ddpPort = 4048;
constexpr qsizetype longestPayload = 480 * 3;
constexpr int lastSequence = 15;
constexpr std::chrono::milliseconds retryInterval{500};

QByteArray ddpPacket(const QByteArray& pixels, qsizetype offset, std::uint8_t sequence)
{
    constexpr char version1 = 0x40;
    constexpr char push = 0x01;
    constexpr char eightBitRgb = 0x0B;
    constexpr char display = 0x01;

    const QByteArray payload = pixels.mid(offset, longestPayload);
    const bool last = offset + payload.size() == pixels.size();
    std::array<char, 10> header{last ? char{version1 | push} : version1, static_cast<char>(sequence), eightBitRgb,
                                display};
    qToBigEndian(static_cast<quint32>(offset), &header[4]);
    qToBigEndian(static_cast<quint16>(payload.size()), &header[8]);
    return QByteArray(header.data(), header.size()) + payload;
}

} // namespace

Result<Endpoint> Endpoint::parse(const QString& text)
{
    if (QHostAddress(text).protocol() == QAbstractSocket::IPv6Protocol)
        return Endpoint{text, ddpPort};
    QUrl url;
    url.setAuthority(text, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.port() == 0)
        return fail(Message("leds", "The host \"%1\" should be a name or an address, with :PORT from 1 to 65535 if "
                                    "that is not 4048.")
                        .with(base::excerpt(text.toStdString())));
    return Endpoint{url.host(), static_cast<quint16>(url.port(ddpPort))};
}

DdpLink::DdpLink(Endpoint endpoint, device::Listener& listener) : Link(listener), m_endpoint(std::move(endpoint))
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &DdpLink::reach);
    report(device::Status::State::Connecting);
    reach();
}

void DdpLink::retry(Message why)
{
    m_retry.start(retryInterval);
    lose(std::move(why));
}

void DdpLink::reach()
{
    // Looking up an address would ask the name server for its name, which can take seconds.
    if (const QHostAddress address(m_endpoint.host); !address.isNull()) {
        QHostInfo literal;
        literal.setAddresses({address});
        lookedUp(literal);
    } else {
        QHostInfo::lookupHost(m_endpoint.host, this, &DdpLink::lookedUp);
    }
}

void DdpLink::lookedUp(const QHostInfo& info)
{
    const QList<QHostAddress> addresses = info.addresses();
    if (addresses.isEmpty()) {
        retry(Message("leds", "Nothing on the network is called %1.").with(m_endpoint.host.toStdString()));
        return;
    }
    // Most controllers listen on IPv4 only.
    const auto ipv4 = std::ranges::find(addresses, QAbstractSocket::IPv4Protocol, &QHostAddress::protocol);
    // After a failure, only a packet that leaves shows that the way is open again.
    const bool first = m_address.isNull();
    m_address = ipv4 == addresses.end() ? addresses.front() : *ipv4;
    if (first)
        report(device::Status::State::Ready);
    resume();
}

void DdpLink::transmit(const QByteArray& pixels)
{
    for (qsizetype offset = 0; offset < pixels.size(); offset += longestPayload) {
        m_sequence = m_sequence % lastSequence + 1;
        if (m_socket.writeDatagram(ddpPacket(pixels, offset, m_sequence), m_address, m_endpoint.port) < 0) {
            retry(Message("leds", "%1 cannot be reached: %2")
                      .with(m_endpoint.host.toStdString(), m_socket.errorString().toStdString()));
            m_socket.close();
            return;
        }
    }
    report(device::Status::State::Ready);
    sent();
}

} // namespace tafla::leds
