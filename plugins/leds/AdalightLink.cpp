#include "leds/AdalightLink.h"

#include "base/Text.h"

namespace tafla::leds {
namespace {

using namespace std::chrono_literals;

// Opening the port restarts an Arduino, which then hears nothing for 1.4 s. WLED greets only when it is powered up.
constexpr auto greetingPatience = 2s;
constexpr auto stallPatience = 3s;
// The controller is deaf while it clocks a frame out to the strip.
constexpr auto deafTimePerLed = 30us;
constexpr auto latchTime = 300us;
constexpr int wireBitsPerByte = 10;
constexpr std::size_t longestPortName = 200;

QByteArray adalightFrame(const QByteArray& pixels)
{
    const qsizetype last = pixels.size() / 3 - 1;
    const auto high = static_cast<char>(last >> 8);
    const auto low = static_cast<char>(last);
    return QByteArray("Ada") + high + low + static_cast<char>(high ^ low ^ 0x55) + pixels;
}

} // namespace

AdalightLink::AdalightLink(const QString& port, int baud, device::Listener& listener)
    : Link(listener), m_name(base::excerpt(port.toStdString(), longestPortName)), m_port(port)
{
    m_port.setBaudRate(baud);
    for (QTimer* timer : {&m_greeting, &m_stall, &m_pace}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    connect(&m_greeting, &QTimer::timeout, this, &AdalightLink::begin);
    connect(&m_pace, &QTimer::timeout, this, &AdalightLink::sent);
    connect(&m_stall, &QTimer::timeout, this,
            [this] { drop(Message("leds", "The controller on %1 has stopped taking data.").with(m_name)); });
    connect(&m_port, &QSerialPort::readyRead, this, &AdalightLink::listen);
    connect(&m_port, &QSerialPort::bytesWritten, this, &AdalightLink::drained);

    const auto checkCable = [this](QSerialPort::SerialPortError error) {
        // Others, such as a port without control lines, do no harm.
        const bool unplugged =
            error == QSerialPort::ResourceError || error == QSerialPort::ReadError || error == QSerialPort::WriteError;
        if (unplugged && m_port.isOpen())
            drop(Message("leds", "The controller on %1 was unplugged.").with(m_name));
    };
    // Queued, since the port must not be closed from inside its own read or write.
    connect(&m_port, &QSerialPort::errorOccurred, this, checkCable, Qt::QueuedConnection);
}

AdalightLink::~AdalightLink()
{
    m_port.disconnect(this);
}

void AdalightLink::reach()
{
    if (!m_port.open(QIODevice::ReadWrite)) {
        lose(whyNotOpen());
        return;
    }
    // A greeting that is already there dates from before the restart.
    m_port.clear(QSerialPort::Input);
    m_heard.clear();
    m_greeting.start(greetingPatience);
    report(device::Status::State::Connecting, Message("leds", "Waiting for the controller on %1.").with(m_name));
}

Message AdalightLink::whyNotOpen() const
{
    switch (m_port.error()) {
    case QSerialPort::DeviceNotFoundError: return Message("leds", "Nothing is plugged in at %1.").with(m_name);
    case QSerialPort::PermissionError:
        return Message("leds", "Another program is using %1, or you are not in the group that may use it (dialout).")
            .with(m_name);
    default:
        return Message("leds", "%1 cannot be opened as a serial port: %2")
            .with(m_name, m_port.errorString().toStdString());
    }
}

void AdalightLink::listen()
{
    constexpr qsizetype longestGreeting = 5;
    m_heard += m_port.readAll();
    const bool greeted = m_heard.contains("Ada\n") || m_heard.contains("Ada\r\n");
    m_heard = greeted ? QByteArray() : m_heard.right(longestGreeting);
    if (greeted)
        begin();
}

void AdalightLink::begin()
{
    m_greeting.stop();
    report(device::Status::State::Ready);
    resume();
}

void AdalightLink::transmit(const QByteArray& pixels)
{
    const QByteArray frame = adalightFrame(pixels);
    const std::chrono::microseconds wireTime = 1'000'000us * frame.size() * wireBitsPerByte / m_port.baudRate();
    m_frameTime =
        std::chrono::ceil<std::chrono::milliseconds>(wireTime + deafTimePerLed * (pixels.size() / 3) + latchTime);
    m_stall.start(m_frameTime + stallPatience);
    m_port.write(frame);
}

void AdalightLink::drained()
{
    // Frames are not acknowledged, so only the clock can tell when the controller is ready for another.
    if (m_stall.isActive() && m_port.bytesToWrite() == 0) {
        m_stall.stop();
        m_pace.start(m_frameTime);
    }
}

void AdalightLink::drop(Message why)
{
    for (QTimer* timer : {&m_greeting, &m_stall, &m_pace})
        timer->stop();
    // Closing would wait for unsent bytes.
    m_port.clear(QSerialPort::Output);
    m_port.close();
    lose(std::move(why));
}

} // namespace tafla::leds
