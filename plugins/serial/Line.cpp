#include "serial/Line.h"

#include "base/Text.h"

#include <QDir>
#include <QSerialPort>
#include <QSerialPortInfo>

namespace tafla::serial {
namespace {

using namespace std::chrono_literals;

constexpr auto retryInterval = 500ms;
constexpr auto stallPatience = 3s;
constexpr int farewellMilliseconds = 200;
constexpr int wireBitsPerByte = 10;
constexpr std::size_t longestPortName = 200;

/// A port's number can change when it is plugged in again, but on Linux its link by id does not.
QString steadyPath(const QSerialPortInfo& port)
{
    const QDir links(QStringLiteral("/dev/serial/by-id"));
    for (const QFileInfo& link : links.entryInfoList(QDir::Files | QDir::System)) {
        if (link.canonicalFilePath() == port.systemLocation())
            return link.absoluteFilePath();
    }
    return port.systemLocation();
}

} // namespace

Line::Line(const QString& port, int baud, QObject* parent)
    : QObject(parent), m_name(base::excerpt(port.toStdString(), longestPortName)), m_port(new QSerialPort(port, this))
{
    m_port->setBaudRate(baud);
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryInterval);
    m_stall.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Line::open);
    connect(&m_stall, &QTimer::timeout, this,
            [this] { drop(Message("serial", "The device on %1 has stopped taking data.").with(m_name)); });
    connect(m_port, &QSerialPort::bytesWritten, this, &Line::noteProgress);

    // Both are queued, since the port must not be closed from inside its own read or write.
    const auto pass = [this] {
        if (isOpen() && m_port->bytesAvailable() > 0)
            emit received(m_port->readAll());
    };
    const auto checkCable = [this](QSerialPort::SerialPortError error) {
        // Others, such as a port without control lines, do no harm.
        const bool unplugged =
            error == QSerialPort::ResourceError || error == QSerialPort::ReadError || error == QSerialPort::WriteError;
        if (unplugged && isOpen())
            drop(Message("serial", "The device on %1 was unplugged.").with(m_name));
    };
    connect(m_port, &QSerialPort::readyRead, this, pass, Qt::QueuedConnection);
    connect(m_port, &QSerialPort::errorOccurred, this, checkCable, Qt::QueuedConnection);
}

Line::~Line()
{
    m_port->disconnect(this);
    if (isOpen() && m_port->bytesToWrite() > 0 && !m_port->waitForBytesWritten(farewellMilliseconds))
        m_port->clear(QSerialPort::Output);
}

void Line::open()
{
    if (isOpen())
        return;
    if (!m_port->open(QIODevice::ReadWrite))
        return drop(whyNotOpen());
    m_retry.stop();
    m_port->clear(QSerialPort::Input);
    emit opened();
}

bool Line::isOpen() const
{
    return m_port->isOpen();
}

Message Line::whyNotOpen() const
{
    switch (m_port->error()) {
    case QSerialPort::DeviceNotFoundError: return Message("serial", "Nothing is plugged in at %1.").with(m_name);
    case QSerialPort::PermissionError:
        return Message("serial", "Another program is using %1, or you are not in the group that may use it (dialout).")
            .with(m_name);
    default:
        return Message("serial", "%1 cannot be opened as a serial port: %2")
            .with(m_name, m_port->errorString().toStdString());
    }
}

void Line::write(const QByteArray& bytes)
{
    if (!isOpen() || bytes.isEmpty())
        return;
    m_port->write(bytes);
    if (!m_stall.isActive())
        noteProgress();
}

void Line::noteProgress()
{
    if (const qint64 waiting = m_port->bytesToWrite(); waiting > 0) {
        m_stall.start(std::chrono::ceil<std::chrono::milliseconds>(wireTime(waiting) + stallPatience));
    } else if (m_stall.isActive()) {
        m_stall.stop();
        emit drained();
    }
}

void Line::drop(const Message& why)
{
    m_stall.stop();
    if (isOpen()) {
        // Closing would wait for unsent bytes.
        m_port->clear(QSerialPort::Output);
        m_port->close();
    }
    m_retry.start();
    emit lost(why);
}

std::chrono::microseconds Line::wireTime(qsizetype bytes) const
{
    return 1'000'000us * bytes * wireBitsPerByte / m_port->baudRate();
}

std::vector<std::pair<QString, QString>> attachedPorts()
{
    std::vector<std::pair<QString, QString>> found;
    for (const QSerialPortInfo& port : QSerialPortInfo::availablePorts()) {
        if (port.hasVendorIdentifier())
            found.emplace_back(QStringLiteral("port=") + steadyPath(port),
                               QStringLiteral("%1 (%2)").arg(port.description(), port.portName()));
    }
    return found;
}

} // namespace tafla::serial
