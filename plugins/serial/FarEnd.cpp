#include "serial/FarEnd.h"

#include "base/Random.h"
#include "platform/PseudoTerminal.h"

#include <QFile>
#include <QSocketNotifier>

namespace tafla::serial {
namespace {

using device::Fault;

// A terminal that nobody has open is always "ready", so it cannot be waited on.
constexpr std::chrono::milliseconds lookoutInterval{10};
constexpr int noiseBytes = 200;

} // namespace

FarEnd::FarEnd(QObject* parent) : QObject(parent)
{
    m_lookout.setInterval(lookoutInterval);
    connect(&m_lookout, &QTimer::timeout, this, &FarEnd::lookForHost);
}

FarEnd::~FarEnd()
{
    m_readable.reset();
    closeTerminal();
}

QString FarEnd::path() const
{
    return m_folder.filePath(QStringLiteral("port"));
}

Result<> FarEnd::open()
{
    auto terminal = std::make_unique<platform::PseudoTerminal>();
    QFile near(QFile::decodeName(terminal->path().c_str()));
    std::string why;
    if (terminal->error())
        why = terminal->error().message();
    else if (!m_folder.isValid() || !near.link(path()))
        why = (m_folder.isValid() ? near.errorString() : m_folder.errorString()).toStdString();
    if (!why.empty())
        return fail(Message("serial", "No simulated serial port can be made: %1").with(why));
    m_terminal = std::move(terminal);
    m_readable = std::make_unique<QSocketNotifier>(m_terminal->watchable(), QSocketNotifier::Read);
    m_readable->setEnabled(false);
    connect(m_readable.get(), &QSocketNotifier::activated, this, &FarEnd::readFromHost);
    m_lookout.start();
    return {};
}

void FarEnd::closeTerminal()
{
    m_lookout.stop();
    if (m_readable) {
        // This may be called from a slot of its signal.
        m_readable->setEnabled(false);
        m_readable.release()->deleteLater();
    }
    if (m_terminal) {
        QFile::remove(path());
        m_terminal.reset();
    }
}

void FarEnd::lookForHost()
{
    if (m_terminal->hasHost())
        setConnected(true);
}

void FarEnd::setConnected(bool now)
{
    if (m_readable) {
        m_readable->setEnabled(now);
        now ? m_lookout.stop() : m_lookout.start();
    }
    if (std::exchange(m_connected, now) != now)
        emit now ? connected() : disconnected();
}

void FarEnd::readFromHost()
{
    const std::optional<std::string> bytes = m_terminal->read();
    if (!bytes)
        setConnected(false);
    else if (!bytes->empty() && m_fault == Fault::None)
        emit received(QByteArray::fromStdString(*bytes));
}

void FarEnd::send(const QByteArray& bytes)
{
    if (m_connected && m_terminal && m_fault == Fault::None)
        m_terminal->write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

void FarEnd::suffer(Fault fault)
{
    if (fault == Fault::Garbage) {
        base::Random random(++m_bursts);
        QByteArray noise;
        while (noise.size() < noiseBytes)
            noise += static_cast<char>(random.next());
        return send(noise);
    }
    if (fault == Fault::Reset) {
        emit restarted();
        return;
    }
    const Fault before = std::exchange(m_fault, fault);
    if (fault == Fault::Unplugged) {
        closeTerminal();
        setConnected(false);
    } else if (before == Fault::Unplugged) {
        if (open())
            emit restarted();
        else
            m_fault = before;
    }
}

} // namespace tafla::serial
