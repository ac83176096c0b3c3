#include "leds/Link.h"

#include <utility>

namespace tafla::leds {
namespace {

// Controllers give up after 2.5 s of silence, and Adalight starts greeting again after one.
constexpr std::chrono::milliseconds keepAliveInterval{900};
constexpr std::chrono::milliseconds retryInterval{500};

} // namespace

Link::Link(device::Listener& listener) : m_listener(listener)
{
    m_keepAlive.setSingleShot(true);
    m_retry.setSingleShot(true);
    connect(&m_keepAlive, &QTimer::timeout, this, &Link::resend);
    connect(&m_retry, &QTimer::timeout, this, &Link::reach);
}

void Link::show(QByteArray pixels, device::ScenePtr scene)
{
    m_pixels = std::move(pixels);
    m_waiting = std::move(scene);
    resend();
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

void Link::lose(Message why)
{
    m_listening = m_busy = false;
    if (!m_waiting)
        m_waiting = m_inFlight;
    m_inFlight = nullptr;
    m_retry.start(retryInterval);
    report(device::Status::State::Retrying, std::move(why));
}

void Link::resend()
{
    m_due = !m_pixels.isEmpty();
    sendIfDue();
}

void Link::sendIfDue()
{
    if (!m_due || !m_listening || m_busy)
        return;
    m_due = false;
    m_busy = true;
    m_inFlight = std::exchange(m_waiting, nullptr);
    transmit(m_pixels);
}

} // namespace tafla::leds
