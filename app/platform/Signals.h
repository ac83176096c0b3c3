// Ctrl-C, and the system's other requests to end.
#pragma once

#include "platform/Watchable.h"

namespace tafla::platform {

/// The first request makes what this gives ready to read. A second is not caught.
Watchable catchEndingSignals();
void releaseEndingSignals();

/// The number of the signal that came, or 0.
int caughtSignal();

} // namespace tafla::platform
