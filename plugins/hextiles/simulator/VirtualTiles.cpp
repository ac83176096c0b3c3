#include "hextiles/simulator/VirtualTiles.h"

#include "device/Setting.h"
#include "hextiles/simulator/Fingers.h"

#include <QDataStream>
#include <QLocalSocket>

namespace tafla::hextiles {

using device::Fault;

Result<> VirtualTiles::open(const device::Setup& setup, device::Listener& listener)
{
    const Result<Placement> placement = Placement::of(*setup.board);
    if (!placement)
        return fail(placement.error());
    m_placement = *placement;
    const auto& tiles = island().tiles;
    m_looseTile = std::ranges::find(tiles, setup.settings.value("loose").toInt(), &Island::Tile::id) - tiles.begin();

    m_strip.emplace(ledCount, [this](const QByteArray& pixels) {
        m_pixels = pixels;
        lookSoon();
    });
    const Result<int> port = m_strip->listen();
    if (!port)
        return fail(port.error());
    m_folder.emplace();
    if (!m_folder->isValid() || !m_server.listen(m_folder->filePath("bus"))) {
        return fail(Message("hextiles", "The simulated bus cannot be made: %1")
                        .with((m_folder->isValid() ? m_server.errorString() : m_folder->errorString()).toStdString()));
    }
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { serve(*socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
    // Simulated LEDs draw no current, and are best seen at full strength.
    m_companion = QString("hextiles:host=127.0.0.1:%1,brightness=100,current=0,poll=%2,bus=%3")
                      .arg(QString::number(*port), setup.settings.value("poll").toString(),
                           device::quotedValue(m_server.fullServerName()));

    m_shutter.setSingleShot(true);
    m_shutter.callOnTimeout(this, &VirtualTiles::look);
    m_listener = &listener;
    listener.statusChanged({device::Status::State::Ready});
    return {};
}

std::vector<device::Companion> VirtualTiles::companions()
{
    return {{device::Companion::Role::Output, m_companion}};
}

void VirtualTiles::serve(QLocalSocket& socket)
{
    QDataStream stream(&socket);
    Exchanges exchanges;
    stream.startTransaction();
    stream >> exchanges;
    if (!stream.commitTransaction())
        return;
    for (Exchange& exchange : exchanges) {
        if (m_fault != Fault::Silent)
            m_chips.serve(exchange);
    }
    stream << exchanges;
    socket.flush();
    lookSoon();
}

/// Loose connectors are what goes wrong with real tiles, so a pulled cable is one tile's.
void VirtualTiles::suffer(Fault fault)
{
    if (fault == Fault::Garbage) {
        m_chips.garble();
    } else if (fault == Fault::Reset) {
        for (int tile = 0; tile < tileCount; ++tile)
            m_chips.cutPower(tile);
    } else {
        m_fault = fault;
        m_chips.setPlugged(m_looseTile, fault != Fault::Unplugged);
    }
    lookSoon();
}

void VirtualTiles::pick(board::Site site)
{
    m_chips.press(buttonsFor(site, m_placement));
}

void VirtualTiles::pressAt(double x, double y)
{
    m_chips.press(buttonsNear(pointInPicture(x, y)));
}

void VirtualTiles::requestFrame()
{
    m_frameIsDue = true;
    lookSoon();
}

void VirtualTiles::lookSoon()
{
    // The lamps and the strip of one scene then come in one picture.
    constexpr std::chrono::milliseconds exposure{40};
    if (m_listener && m_frameIsDue && !m_shutter.isActive())
        m_shutter.start(exposure);
}

void VirtualTiles::look()
{
    const Sight sight{m_chips.faces(), m_pixels, m_chips.held(), m_fault == Fault::Unplugged ? m_looseTile : -1};
    if (std::exchange(m_lastSight, sight) == sight)
        return;
    m_frameIsDue = false;
    m_listener->captured(pictureOf(sight));
}

} // namespace tafla::hextiles
