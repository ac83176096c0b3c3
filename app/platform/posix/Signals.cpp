#include "platform/Signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace tafla::platform {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

// A handler may do next to nothing, so it wakes the event loop through a pipe.
std::array<int, 2> wakePipe{-1, -1};
std::atomic<int> caught = 0;

void onEndingSignal(int number)
{
    const int errorBefore = errno;
    caught = number;
    [[maybe_unused]] const ssize_t written = write(wakePipe[1], "!", 1);
    errno = errorBefore;
}

void handleEndingSignals(void (*handler)(int))
{
    for (const int number : endingSignals) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN) // As nohup arranges.
            continue;
        action.sa_handler = handler;
        action.sa_flags = SA_RESTART | SA_RESETHAND;
        sigaction(number, &action, nullptr);
    }
}

} // namespace

Watchable catchEndingSignals()
{
    if (wakePipe[0] < 0 && pipe(wakePipe.data()) != 0)
        return -1;
    for (const int end : wakePipe) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    handleEndingSignals(onEndingSignal);
    return wakePipe[0];
}

void releaseEndingSignals()
{
    handleEndingSignals(SIG_DFL);
}

int caughtSignal()
{
    return caught;
}

} // namespace tafla::platform
