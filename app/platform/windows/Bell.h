// Wakes an event loop from another thread. It is a loopback socket, since on Windows a loop can watch nothing else.
#pragma once

#include "platform/Watchable.h"

#include <winsock2.h>

namespace tafla::platform {

/// It lasts as long as the program.
class Bell {
public:
    Bell();

    /// Ready from a `ring` until it is silenced.
    Watchable watchable() const { return static_cast<Watchable>(m_socket); }
    void ring() const;
    void silence() const;

private:
    SOCKET m_socket;
};

} // namespace tafla::platform
