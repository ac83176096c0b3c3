#pragma once

#include <cstdint>

namespace tafla::platform {

/// What a QSocketNotifier can wait on: any descriptor under POSIX, but only a socket on Windows. Negative for none.
using Watchable = std::intptr_t;

} // namespace tafla::platform
