#include "leds/simulator/VirtualLeds.h"

#include "device/Setting.h"
#include "leds/simulator/Picture.h"

#include <QPromise>
#include <QThreadPool>

namespace tafla::leds {
namespace {

using namespace std::chrono_literals;
using device::Fault;

constexpr auto changedPictureDelay = 50ms;
constexpr auto samePictureDelay = 500ms;

QString asSetting(const char* name, const QString& value)
{
    return QString("%1=%2").arg(name, device::quotedValue(value));
}

} // namespace

Result<> VirtualLeds::open(const device::Setup& setup, device::Listener& listener)
{
    m_setup = setup;
    m_listener = &listener;
    m_bootTime = std::chrono::milliseconds(setup.settings.value("boot").toInt());
    Result<Wiring> wiring = layOut(*setup.board, setup.settings);
    if (!wiring)
        return fail(wiring.error());
    m_wiring = std::move(*wiring);

    const QString protocol = setup.settings.value("protocol").toString();
    const Result<QString> address =
        protocol == u"ddp"
            ? openWled()
            : openUno(protocol == u"sparse" ? SimulatedUno::Sketch::Sparse : SimulatedUno::Sketch::Adalight);
    if (!address)
        return fail(address.error());
    m_address = *address;

    if (const int port = setup.settings.value("relay").toInt(); port > 0)
        m_relay.emplace(Endpoint{"127.0.0.1", static_cast<quint16>(port)}, m_unheard);
    m_shutter.setSingleShot(true);
    m_shutter.callOnTimeout(this, &VirtualLeds::capture);
    connect(&m_picture, &QFutureWatcherBase::finished, this, &VirtualLeds::deliver);
    light({});
    listener.statusChanged({device::Status::State::Ready});
    return {};
}

Result<QString> VirtualLeds::openUno(SimulatedUno::Sketch sketch)
{
    m_uno.emplace(sketch, m_bootTime);
    const auto restart = [this] {
        m_uno->reset(base::steadyClock().now());
        runUno();
    };
    connect(&m_port, &serial::FarEnd::connected, this, restart);
    connect(&m_port, &serial::FarEnd::restarted, this, restart);
    connect(&m_port, &serial::FarEnd::received, this, [this](const QByteArray& bytes) {
        m_uno->receive(bytes, base::steadyClock().now());
        runUno();
    });
    m_pulse.setSingleShot(true);
    m_pulse.setTimerType(Qt::PreciseTimer);
    m_pulse.callOnTimeout(this, &VirtualLeds::runUno);
    if (const Result<> opened = m_port.open(); !opened)
        return fail(opened.error());
    return asSetting("port", m_port.path());
}

Result<QString> VirtualLeds::openWled()
{
    m_wled.emplace(static_cast<int>(m_wiring.size()), [this](const QByteArray& pixels) { light(pixels); });
    m_wledBoot.setSingleShot(true);
    m_wledBoot.callOnTimeout([this] { m_wled->setDeaf(m_networkFault != Fault::None); });
    const Result<int> port = m_wled->listen();
    if (!port)
        return fail(port.error());
    return QString("host=127.0.0.1:%1").arg(*port);
}

std::vector<device::Companion> VirtualLeds::companions()
{
    QString device = "leds:" + m_address;
    for (const char* name : {"protocol", "layout", "sites", "own", "flash"})
        device += "," + asSetting(name, m_setup.settings.value(name).toString());
    return {{device::Companion::Role::Output, device}};
}

void VirtualLeds::runUno()
{
    const QByteArray before = m_uno->pixels();
    const QByteArray said = m_uno->runUntil(base::steadyClock().now());
    if (m_uno->pixels() != before)
        light(m_uno->pixels());
    if (!said.isEmpty())
        m_port.send(said);
    m_pulse.start(m_uno->isBusy() ? 2ms : 25ms);
}

void VirtualLeds::suffer(Fault fault)
{
    if (m_uno) {
        m_port.suffer(fault);
        if (fault == Fault::Unplugged) {
            m_uno->cutPower();
            light({});
        }
    } else if (m_wled && fault != Fault::Garbage) { // Nothing reads what a DDP controller sends.
        const bool boots = fault == Fault::Reset || m_networkFault == Fault::Unplugged;
        if (fault != Fault::Reset)
            m_networkFault = fault;
        if (boots || fault == Fault::Unplugged)
            m_wled->blank();
        m_wled->setDeaf(true);
        m_wledBoot.start(boots ? m_bootTime : 0ms);
    }
}

void VirtualLeds::light(const QByteArray& pixels)
{
    std::vector<std::optional<board::Colour>> lights(m_setup.board->siteCount());
    const auto* levels = reinterpret_cast<const std::uint8_t*>(pixels.constData());
    for (qsizetype led = 0; led < std::ssize(m_wiring); ++led) {
        // An LED that serves a column is at its top.
        if (!m_wiring[led].empty()) {
            lights[m_wiring[led].front().index()] =
                3 * led < pixels.size() ? board::Colour{levels[3 * led], levels[3 * led + 1], levels[3 * led + 2]}
                                        : board::Colour();
        }
    }
    if (lights == m_lights)
        return;
    m_lights = std::move(lights);
    m_pictureIsStale = true;
    if (m_shutter.isActive() && m_shutter.intervalAsDuration() > changedPictureDelay)
        m_shutter.start(changedPictureDelay);

    if (!m_relay)
        return;
    QByteArray inRows;
    for (const std::vector<board::Site>& sites : layOut(*m_setup.board, {}).value_or(Wiring())) {
        const board::Colour colour =
            sites.empty() ? board::Colour() : m_lights[sites.front().index()].value_or(board::Colour());
        for (const std::uint8_t level : {colour.red, colour.green, colour.blue})
            inRows += static_cast<char>(level);
    }
    m_relay->show(inRows);
}

void VirtualLeds::requestFrame()
{
    if (m_listener && !m_shutter.isActive() && !m_picture.isRunning())
        m_shutter.start(m_pictureIsStale ? changedPictureDelay : samePictureDelay);
}

/// Painting waits for Qt's thread pool, which must not make the controller late. So it is done there.
void VirtualLeds::capture()
{
    if (!std::exchange(m_pictureIsStale, false))
        return deliver();
    const auto promise = std::make_shared<QPromise<device::Frame>>();
    promise->start();
    m_picture.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, board = m_setup.board, lights = m_lights] {
        promise->addResult(pictureOf(*board, lights));
        promise->finish();
    });
}

void VirtualLeds::deliver()
{
    device::Frame frame = m_picture.result();
    frame.captured = base::steadyClock().now();
    m_listener->captured(std::move(frame));
}

} // namespace tafla::leds
