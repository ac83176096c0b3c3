#include "serial/FarEnd.h"

#include "base/Random.h"

#include <QFile>
#include <QSocketNotifier>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>

namespace tafla::serial {
namespace {

using device::Fault;

// A terminal that nobody has open is always "ready", so it cannot be waited on.
constexpr std::chrono::milliseconds lookoutInterval{10};
constexpr int noiseBytes = 200;

/// Sets the host's side raw and closes it again, after which the far side reports a hang-up until the host comes.
bool prepareNearSide(const char* name)
{
    const int near = ::open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    termios settings{};
    const bool readable = near >= 0 && tcgetattr(near, &settings) == 0;
    cfmakeraw(&settings);
    const bool prepared = readable && tcsetattr(near, TCSANOW, &settings) == 0;
    if (near >= 0)
        ::close(near);
    return prepared;
}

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
    m_terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    std::array<char, 128> name{};
    if (m_terminal < 0 || grantpt(m_terminal) != 0 || unlockpt(m_terminal) != 0
        || ptsname_r(m_terminal, name.data(), name.size()) != 0 || !prepareNearSide(name.data()) || !m_folder.isValid()
        || !QFile::link(QFile::decodeName(name.data()), path())) {
        const Message why =
            Message("serial", "No simulated serial port can be made: %1").with(qt_error_string(errno).toStdString());
        closeTerminal();
        return fail(why);
    }
    m_readable = std::make_unique<QSocketNotifier>(m_terminal, QSocketNotifier::Read);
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
    if (m_terminal >= 0) {
        QFile::remove(path());
        ::close(std::exchange(m_terminal, -1));
    }
}

void FarEnd::lookForHost()
{
    pollfd state{.fd = m_terminal, .events = POLLIN};
    if (poll(&state, 1, 0) >= 0 && (state.revents & POLLHUP) == 0)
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
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(m_terminal, buffer.data(), buffer.size());
    if (count > 0 && m_fault == Fault::None)
        emit received(QByteArray(buffer.data(), count));
    else if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        setConnected(false);
}

void FarEnd::send(const QByteArray& bytes)
{
    // What a host that does not read has no room for is lost, as on a real line.
    if (m_connected && m_fault == Fault::None)
        std::ignore = ::write(m_terminal, bytes.data(), bytes.size());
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
