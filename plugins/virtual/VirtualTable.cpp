#include "virtual/VirtualTable.h"

namespace tafla::simulation {
namespace {

using namespace std::chrono_literals;

Conditions conditionsOf(const QVariantMap& settings)
{
    const QStringList materials{"drawn", "coins", "translucent", "pen", "tall"};
    const int height = settings.value("height").toInt();
    return {.seed = settings.value("seed").toULongLong(),
            .size = {height * 4 / 3, height},
            .bearing = settings.value("angle").toDouble(),
            .material =
                static_cast<Material>(std::max<qsizetype>(materials.indexOf(settings.value("pieces").toString()), 0)),
            .handFrames = settings.value("hand").toBool() ? Conditions().handFrames : 0,
            .restlessLight = settings.value("flicker").toBool(),
            .passers = settings.value("crowd").toBool(),
            .projector = settings.value("projector").toBool()};
}

} // namespace

Result<> VirtualTable::open(const device::Setup& setup, device::Listener& listener)
{
    m_listener = &listener;
    m_framesBetweenBumps = setup.settings.value("bumps").toInt();
    m_interval = std::chrono::nanoseconds(1s) / std::max(1, setup.settings.value("rate").toInt());

    const int givenPort = setup.settings.value("strip").toInt();
    const Result<int> port = m_strip.emplace(*setup.board).listen(givenPort);
    if (!port)
        return fail(port.error());
    m_port = givenPort == 0 ? *port : 0;

    const Result<vision::Calibration> calibration = m_world.emplace(setup, conditionsOf(setup.settings)).calibrate();
    if (!calibration)
        return fail(calibration.error());
    m_calibration = vision::toJson(*calibration);

    m_shutter.setSingleShot(true);
    m_shutter.callOnTimeout(this, &VirtualTable::capture);
    listener.statusChanged({device::Status::State::Ready});
    return {};
}

std::vector<device::Companion> VirtualTable::companions()
{
    std::vector<device::Companion> all{{device::Companion::Role::Input, "camera:source=feed", m_calibration}};
    // Simulated LEDs draw no current, and a large board must not be dimmed.
    if (m_port != 0)
        all.push_back({device::Companion::Role::Output,
                       QString("leds:host=127.0.0.1:%1,protocol=ddp,layout=rows,current=0").arg(m_port)});
    return all;
}

void VirtualTable::arrange(const std::vector<board::Pile>& piles)
{
    if (m_world)
        m_world->arrange(piles);
}

void VirtualTable::requestFrame()
{
    if (!m_world || m_shutter.isActive())
        return;
    const auto wait = m_lastCapture ? *m_lastCapture + m_interval - base::steadyClock().now() : 0ns;
    m_shutter.start(std::max(0ms, std::chrono::round<std::chrono::milliseconds>(wait)));
}

void VirtualTable::capture()
{
    m_lastCapture = base::steadyClock().now();
    if (m_framesBetweenBumps > 0 && ++m_framesSinceBump == m_framesBetweenBumps) {
        m_framesSinceBump = 0;
        m_world->bump();
    }
    m_world->setLights(m_strip->lights());
    m_listener->captured(m_world->nextFrame(*m_lastCapture));
}

} // namespace tafla::simulation
