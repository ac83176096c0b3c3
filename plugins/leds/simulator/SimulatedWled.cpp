#include "leds/simulator/SimulatedWled.h"

#include <QNetworkDatagram>
#include <QtEndian>

namespace tafla::leds {
namespace {

// The flags in a packet's first byte.
constexpr int versionBits = 0xC0;
constexpr int versionOne = 0x40;
constexpr int timecodeFlag = 0x10;
constexpr int queryOrReplyFlags = 0x06;
constexpr int pushFlag = 0x01;

constexpr int headerBytes = 10;
constexpr int displayDestination = 1;
/// After this long without a packet, WLED stops showing what it was sent.
constexpr std::chrono::milliseconds wledPatience{2500};

} // namespace

SimulatedWled::SimulatedWled(int leds, std::function<void(const QByteArray&)> latched)
    : m_levels(3 * leds, 0), m_latched(std::move(latched))
{
    QObject::connect(&m_socket, &QUdpSocket::readyRead, &m_socket, [this] {
        while (m_socket.hasPendingDatagrams())
            receive(m_socket.receiveDatagram().data());
    });
    m_silence.setSingleShot(true);
    m_silence.callOnTimeout([this] { blank(); });
}

Result<int> SimulatedWled::listen(int port)
{
    if (!m_socket.bind(QHostAddress::LocalHost, static_cast<quint16>(port))) {
        return fail(Message("leds", "The simulated lights cannot listen on this computer: %1")
                        .with(m_socket.errorString().toStdString()));
    }
    return m_socket.localPort();
}

void SimulatedWled::blank()
{
    m_latched(m_levels.fill(0));
}

void SimulatedWled::receive(const QByteArray& packet)
{
    if (m_deaf || packet.size() < headerBytes)
        return;
    const int flags = static_cast<uchar>(packet[0]);
    const qsizetype start = headerBytes + ((flags & timecodeFlag) != 0 ? 4 : 0);
    const qsizetype offset = qFromBigEndian<quint32>(packet.data() + 4);
    const qsizetype length = qFromBigEndian<quint16>(packet.data() + 8);
    if ((flags & versionBits) != versionOne || (flags & queryOrReplyFlags) != 0 || packet[3] != displayDestination
        || packet.size() < start + length)
        return;

    if (offset < m_levels.size())
        std::copy_n(packet.begin() + start, std::min(length, m_levels.size() - offset), m_levels.begin() + offset);
    if ((flags & pushFlag) != 0)
        m_latched(m_levels);
    m_silence.start(wledPatience);
}

} // namespace tafla::leds
