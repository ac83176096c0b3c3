#include "leds/Strip.h"

#include "leds/AdalightLink.h"
#include "leds/DdpLink.h"
#include "leds/Layout.h"

namespace tafla::leds {
namespace {

Result<std::unique_ptr<Link>> makeLink(const QVariantMap& settings, device::Listener& listener)
{
    const QString port = settings[QStringLiteral("port")].toString();
    const QString host = settings[QStringLiteral("host")].toString().trimmed();
    const QString protocol = settings[QStringLiteral("protocol")].toString();

    if (protocol == u"adalight" && port.isEmpty())
        return fail(Message("leds", "Adalight needs a serial port, as in leds:port=/dev/ttyACM0."));
    if (protocol == u"ddp" && host.isEmpty())
        return fail(Message("leds", "DDP needs the controller's address, as in leds:host=HOST:PORT."));
    if (protocol == u"auto" && port.isEmpty() == host.isEmpty())
        return fail(Message("leds", "The LEDs need either a port, for Adalight, or a host, for DDP."));

    if (protocol == u"adalight" || host.isEmpty())
        return std::make_unique<AdalightLink>(port, settings[QStringLiteral("baud")].toInt(), listener);
    const Result<Endpoint> endpoint = Endpoint::parse(host);
    if (!endpoint)
        return fail(endpoint.error());
    return std::make_unique<DdpLink>(*endpoint, listener);
}

} // namespace

Result<> Strip::open(const device::Setup& setup, device::Listener& listener)
{
    Result<std::unique_ptr<Link>> link = makeLink(setup.settings, listener);
    if (!link)
        return fail(link.error());
    const bool serpentine = setup.settings[QStringLiteral("layout")].toString() == u"serpentine";
    m_lighting = {.leds = layOut(*setup.board, serpentine ? Layout::Serpentine : Layout::Rows),
                  .appearance = setup.appearance,
                  .brightness = setup.settings[QStringLiteral("brightness")].toInt() / 100.0};
    m_link = std::move(*link);
    m_link->reach();
    return {};
}

void Strip::show(const device::ScenePtr& scene)
{
    if (m_link && scene)
        m_link->show(m_lighting.pixels(*scene), scene);
}

} // namespace tafla::leds
