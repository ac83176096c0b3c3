#include "leds/AdalightLink.h"

#include "leds/Timing.h"

namespace tafla::leds {
namespace {

// Opening the port restarts an Arduino, which then hears nothing for 1.4 s. WLED greets only when it is powered up.
constexpr std::chrono::seconds adalightPatience{2};

QByteArray adalightFrame(const QByteArray& pixels)
{
    const qsizetype last = pixels.size() / 3 - 1;
    const auto high = static_cast<char>(last >> 8);
    const auto low = static_cast<char>(last);
    return QByteArray("Ada") + high + low + static_cast<char>(high ^ low ^ 0x55) + pixels;
}

} // namespace

AdalightLink::AdalightLink(serial::Line& line, device::Listener& listener) : Link(listener), m_line(line)
{
    for (QTimer* timer : {&m_greeting, &m_pace}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    connect(&m_greeting, &QTimer::timeout, this, &AdalightLink::begin);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        report(device::Status::State::Ready);
        sent();
    });
    connect(&line, &serial::Line::received, this, &AdalightLink::listen);
    // Frames are not acknowledged, so only the clock can tell when the controller is ready for another.
    connect(&line, &serial::Line::drained, this, [this] { m_pace.start(m_frameTime); });
    connect(&line, &serial::Line::opened, this, [this] {
        m_heard.clear();
        m_hasSent = m_toldOfNoise = false;
        m_greeting.start(adalightPatience);
        report(device::Status::State::Connecting,
               Message("leds", "Waiting for the controller on %1.").with(m_line.name()));
    });
    connect(&line, &serial::Line::lost, this, [this](const Message& why) {
        m_greeting.stop();
        m_pace.stop();
        lose(why);
    });
}

void AdalightLink::listen(const QByteArray& bytes)
{
    constexpr QByteArrayView greeting = "Ada\n";
    bool greeted = false;
    bool noisy = false;
    for (const char byte : bytes) {
        if (byte != '\r')
            m_heard += byte;
        for (; !greeting.startsWith(m_heard); m_heard.remove(0, 1))
            noisy = true;
        if (m_heard.size() == greeting.size()) {
            greeted = true;
            m_heard.clear();
        }
    }
    if (greeted && !m_hasSent)
        begin();
    else if (greeted)
        sendAgain(Message("leds", "The controller on %1 has started afresh, so the lights are sent again."));
    // Some controllers chatter all the time, so once is enough.
    else if (noisy && m_hasSent && !std::exchange(m_toldOfNoise, true))
        sendAgain(Message("leds", "The controller on %1 sent noise, so the lights are sent again."));
}

void AdalightLink::begin()
{
    m_greeting.stop();
    report(device::Status::State::Ready);
    resume();
}

void AdalightLink::sendAgain(Message why)
{
    report(device::Status::State::Connecting, std::move(why).with(m_line.name()));
    resume();
}

void AdalightLink::transmit(const QByteArray& pixels)
{
    const QByteArray frame = adalightFrame(pixels);
    m_frameTime =
        std::chrono::ceil<std::chrono::milliseconds>(m_line.wireTime(frame.size()) + latchTime(pixels.size() / 3));
    m_hasSent = true;
    m_line.write(frame);
}

} // namespace tafla::leds
