#include "platform/windows/Bell.h"

namespace tafla::platform {

Bell::Bell()
{
    WSADATA version{};
    WSAStartup(MAKEWORD(2, 2), &version);
    m_socket = socket(AF_INET, SOCK_DGRAM, 0);
    sockaddr_in address{.sin_family = AF_INET};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    bind(m_socket, general, size);
    getsockname(m_socket, general, &size);
    connect(m_socket, general, size);
    u_long neverWaits = 1;
    ioctlsocket(m_socket, FIONBIO, &neverWaits);
}

void Bell::ring() const
{
    send(m_socket, "!", 1, 0);
}

void Bell::silence() const
{
    char sound = 0;
    recv(m_socket, &sound, 1, 0);
}

} // namespace tafla::platform
