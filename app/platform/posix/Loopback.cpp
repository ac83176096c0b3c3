#include "platform/Loopback.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace tafla::platform {

LoopbackPort::LoopbackPort() : m_socket(socket(AF_INET, SOCK_DGRAM, 0))
{
    const int descriptor = static_cast<int>(m_socket);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (descriptor < 0 || fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0 || bind(descriptor, general, size) != 0
        || getsockname(descriptor, general, &size) != 0)
        m_error = {errno, std::generic_category()};
    m_number = ntohs(address.sin_port);
}

LoopbackPort::~LoopbackPort()
{
    close(static_cast<int>(m_socket));
}

std::string LoopbackPort::receive(std::chrono::milliseconds patience)
{
    pollfd state{.fd = static_cast<int>(m_socket), .events = POLLIN};
    poll(&state, 1, static_cast<int>(patience.count()));
    std::array<char, 1500> packet{};
    const ssize_t size = recv(state.fd, packet.data(), packet.size(), MSG_DONTWAIT);
    return {packet.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

} // namespace tafla::platform
