#include "platform/PseudoTerminal.h"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <tuple>

namespace tafla::platform {
namespace {

/// Sets the host's side raw and closes it again, after which the far side reports a hang-up until the host comes.
bool prepareNearSide(const char* name)
{
    const int near = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
    termios settings{};
    const bool readable = near >= 0 && tcgetattr(near, &settings) == 0;
    cfmakeraw(&settings);
    const bool prepared = readable && tcsetattr(near, TCSANOW, &settings) == 0;
    if (near >= 0)
        close(near);
    return prepared;
}

} // namespace

PseudoTerminal::PseudoTerminal() : m_descriptor(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC))
{
    std::array<char, 128> name{};
    if (m_descriptor < 0 || grantpt(m_descriptor) != 0 || unlockpt(m_descriptor) != 0
        || ptsname_r(m_descriptor, name.data(), name.size()) != 0 || !prepareNearSide(name.data()))
        m_error = {errno, std::generic_category()};
    m_path = name.data();
}

PseudoTerminal::~PseudoTerminal()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

bool PseudoTerminal::hasHost() const
{
    pollfd state{.fd = m_descriptor, .events = POLLIN};
    return poll(&state, 1, 0) >= 0 && (state.revents & POLLHUP) == 0;
}

std::optional<std::string> PseudoTerminal::read()
{
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(m_descriptor, buffer.data(), buffer.size());
    if (count > 0)
        return std::string(buffer.data(), count);
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? std::optional(std::string()) : std::nullopt;
}

void PseudoTerminal::write(std::string_view bytes)
{
    std::ignore = ::write(m_descriptor, bytes.data(), bytes.size());
}

} // namespace tafla::platform
