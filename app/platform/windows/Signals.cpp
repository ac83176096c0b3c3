#include "platform/Signals.h"

#include "platform/windows/Bell.h"

#include <atomic>
#include <csignal>

namespace tafla::platform {
namespace {

std::atomic<int> caught = 0;

const Bell& signalBell()
{
    static const Bell bell;
    return bell;
}

/// Windows calls this on a thread of its own, and has already put the default back.
void onEndingSignal(int number)
{
    caught = number;
    signalBell().ring();
}

} // namespace

Watchable catchEndingSignals()
{
    const Watchable watchable = signalBell().watchable();
    std::signal(SIGINT, onEndingSignal);
    std::signal(SIGBREAK, onEndingSignal);
    return watchable;
}

void releaseEndingSignals()
{
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGBREAK, SIG_DFL);
}

int caughtSignal()
{
    return caught;
}

} // namespace tafla::platform
