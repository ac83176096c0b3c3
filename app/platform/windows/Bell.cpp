#include "platform/windows/Bell.h"

#include <winsock2.h>

namespace tafla::platform {

void ring(const LoopbackPort& bell)
{
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(bell.number())};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    sendto(bell.watchable(), "!", 1, 0, reinterpret_cast<sockaddr*>(&address), sizeof address);
}

} // namespace tafla::platform
