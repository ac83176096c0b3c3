#include "virtual/Strip.h"

#include <QNetworkDatagram>
#include <QtEndian>

namespace tafla::simulation {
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
constexpr std::chrono::milliseconds patience{2500};

} // namespace

Strip::Strip(const board::Board& board) : m_lights(board.cellCount())
{
    if (board.grid()) {
        m_leds = board.grid()->cells;
    } else {
        for (int cell = 0; cell < board.cellCount(); ++cell)
            m_leds.emplace_back(cell);
    }
    m_levels.fill(0, 3 * std::ssize(m_leds));

    QObject::connect(&m_socket, &QUdpSocket::readyRead, &m_socket, [this] {
        while (m_socket.hasPendingDatagrams())
            receive(m_socket.receiveDatagram().data());
    });
    m_silence.setSingleShot(true);
    m_silence.callOnTimeout([this] {
        m_levels.fill(0);
        latch();
    });
}

Result<int> Strip::listen()
{
    if (!m_socket.bind(QHostAddress::LocalHost)) {
        return fail(Message("virtual", "The virtual table's lights cannot listen on this computer: %1")
                        .with(m_socket.errorString().toStdString()));
    }
    return m_socket.localPort();
}

void Strip::receive(const QByteArray& packet)
{
    if (packet.size() < headerBytes)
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
        latch();
    m_silence.start(patience);
}

void Strip::latch()
{
    const auto* level = reinterpret_cast<const std::uint8_t*>(m_levels.constData());
    for (const board::Site site : m_leds) {
        if (site.exists())
            m_lights[site.index()] = {level[0], level[1], level[2]};
        level += 3;
    }
}

} // namespace tafla::simulation
