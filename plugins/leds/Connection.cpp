#include "leds/Connection.h"

#include "leds/AdalightLink.h"
#include "leds/DdpLink.h"
#include "leds/SparseLink.h"

namespace tafla::leds {

Result<std::unique_ptr<Connection>> Connection::open(const QVariantMap& settings, device::Listener& listener)
{
    const QString port = settings.value("port").toString();
    const QString host = settings.value("host").toString().trimmed();
    const QString protocol = settings.value("protocol").toString();

    if (protocol == u"adalight" && port.isEmpty())
        return fail(Message("leds", "Adalight needs a serial port, as in leds:port=/dev/ttyACM0."));
    if (protocol == u"sparse" && port.isEmpty())
        return fail(Message("leds", "The sparse protocol needs a serial port, as in leds:port=/dev/ttyACM0."));
    if (protocol == u"ddp" && host.isEmpty())
        return fail(Message("leds", "DDP needs the controller's address, as in leds:host=HOST:PORT."));
    if (protocol == u"auto" && port.isEmpty() == host.isEmpty())
        return fail(Message("leds", "The LEDs need either a port, for a controller on USB, or a host, for DDP."));

    auto connection = std::make_unique<Connection>();
    if (protocol == u"ddp" || port.isEmpty()) {
        const Result<Endpoint> endpoint = Endpoint::parse(host);
        if (!endpoint)
            return fail(endpoint.error());
        connection->m_link = std::make_unique<DdpLink>(*endpoint, listener);
        return connection;
    }

    connection->m_line = std::make_unique<serial::Line>(port, settings.value("baud").toInt());
    if (protocol == u"sparse")
        connection->m_link = std::make_unique<SparseLink>(*connection->m_line, listener);
    else
        connection->m_link = std::make_unique<AdalightLink>(*connection->m_line, listener);
    if (protocol == u"auto")
        connection->switchOnSparseGreeting(listener);
    connection->m_line->open();
    return connection;
}

void Connection::switchOnSparseGreeting(device::Listener& listener)
{
    // The connection ends with the Adalight link.
    QObject::connect(m_line.get(), &serial::Line::received, m_link.get(), [this, &listener](const QByteArray& bytes) {
        const std::vector<SparseReply> replies = m_reader.read(bytes).replies;
        if (replies.empty() || !replies.back().greets)
            return;
        auto sparse = std::make_unique<SparseLink>(*m_line, listener);
        sparse->succeed(*m_link);
        const std::unique_ptr<Link> adalight = std::move(m_link);
        sparse->greeted(replies.back());
        m_link = std::move(sparse);
    });
}

} // namespace tafla::leds
