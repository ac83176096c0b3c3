// Lets one thread wait on thousands of sockets.
#pragma once

#include "net/Limits.h"
#include "platform/Programs.h"

class QThread;

namespace tafla::net {

/// Qt hands every socket to the kernel anew at each turn of its event loop, which with 2,000 of them takes most of a
/// core. Where the system has epoll, a thread that is given this before it starts does not. It cannot have windows.
void prepareForManySockets(QThread& thread);

/// Raises this process's limit on open files as far as it may, since each connection is one.
inline void allowManyConnections()
{
    platform::allowOpenFiles(2 * limits::connections);
}

} // namespace tafla::net
