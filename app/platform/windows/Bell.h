// Wakes an event loop from another thread, since on Windows a loop can watch nothing but sockets.
#pragma once

#include "platform/Loopback.h"

namespace tafla::platform {

/// Sends one byte to the port.
void ring(const LoopbackPort& bell);

} // namespace tafla::platform
