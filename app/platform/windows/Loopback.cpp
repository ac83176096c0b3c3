#include "platform/Loopback.h"

#include <winsock2.h>

#include <algorithm>
#include <array>

namespace tafla::platform {

LoopbackPort::LoopbackPort()
{
    WSADATA version{};
    WSAStartup(MAKEWORD(2, 2), &version);
    m_socket = static_cast<Watchable>(socket(AF_INET, SOCK_DGRAM, 0));
    sockaddr_in address{.sin_family = AF_INET};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (bind(m_socket, general, size) != 0 || getsockname(m_socket, general, &size) != 0)
        m_error = {WSAGetLastError(), std::system_category()};
    m_number = ntohs(address.sin_port);
}

LoopbackPort::~LoopbackPort()
{
    closesocket(m_socket);
    WSACleanup();
}

std::string LoopbackPort::receive(std::chrono::milliseconds patience)
{
    WSAPOLLFD state{.fd = static_cast<SOCKET>(m_socket), .events = POLLIN};
    if (WSAPoll(&state, 1, static_cast<int>(patience.count())) <= 0)
        return {};
    std::array<char, 1500> packet{};
    return {packet.data(), static_cast<std::size_t>(std::max(recv(m_socket, packet.data(), packet.size(), 0), 0))};
}

} // namespace tafla::platform
