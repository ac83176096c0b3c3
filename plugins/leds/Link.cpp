#include "leds/Link.h"

#include <utility>

namespace tafla::leds {
namespace {

// Controllers give up after 2.5 s of silence, and Adalight starts greeting again after one.
constexpr std::chrono::milliseconds keepAliveInterval{900};

} // namespace

Link::Link(device::Listener& listener) : m_listener(listener)
{
    m_keepAlive.setSingleShot(true);
    connect(&m_keepAlive, &QTimer::timeout, this, &Link::resend);
}

void Link::show(QByteArray pixels, device::ScenePtr scene)
{
    // Many scenes differ only in their words. Sending those would keep the next real change waiting.
    if (pixels != m_pixels || m_due || !m_listening) {
        m_pixels = std::move(pixels);
        if (scene)
            m_waiting = std::move(scene);
        resend();
    } else if (scene && m_busy) {
        m_inFlight = std::move(scene);
    } else if (scene) {
        m_listener.shown(scene);
    }
}

void Link::succeed(const Link& other)
{
    m_status = other.m_status;
    show(other.m_pixels, other.m_waiting ? other.m_waiting : other.m_inFlight);
}

void Link::report(device::Status::State state, Message detail)
{
    const device::Status status{state, std::move(detail)};
    if (std::exchange(m_status, status) != status)
        m_listener.statusChanged(status);
}

void Link::resume()
{
    m_listening = true;
    resend();
}

void Link::sent()
{
    m_busy = false;
    m_keepAlive.start(keepAliveInterval);
    if (const device::ScenePtr scene = std::exchange(m_inFlight, nullptr))
        m_listener.shown(scene);
    sendIfDue();
}

void Link::abandon()
{
    m_listening = m_busy = false;
    if (!m_waiting)
        m_waiting = m_inFlight;
    m_inFlight = nullptr;
}

void Link::lose(Message why)
{
    abandon();
    report(device::Status::State::Retrying, std::move(why));
}

void Link::resend()
{
    m_due = hasPixels();
    sendIfDue();
}

void Link::sendIfDue()
{
    if (!m_due || !m_listening || m_busy)
        return;
    m_due = false;
    m_busy = true;
    m_keepAlive.stop();
    m_inFlight = std::exchange(m_waiting, nullptr);
    transmit(m_pixels);
}

} // namespace tafla::leds
