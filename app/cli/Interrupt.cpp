#include "cli/Interrupt.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace tafla::cli {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

// A handler may do next to nothing, so it wakes the event loop through a pipe.
std::array<int, 2> wakePipe{-1, -1};
std::atomic<int> caughtSignal = 0;

void onEndingSignal(int number)
{
    const int errorBefore = errno;
    caughtSignal = number;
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

Interrupt::Interrupt(const std::function<void()>& stop)
{
    if (wakePipe[0] < 0 && pipe2(wakePipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    m_notifier.setSocket(wakePipe[0]);
    m_notifier.setEnabled(true);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, stop] {
        m_notifier.setEnabled(false);
        stop();
    });
    handleEndingSignals(onEndingSignal);
}

Interrupt::~Interrupt()
{
    handleEndingSignals(SIG_DFL);
}

int Interrupt::caught()
{
    return caughtSignal;
}

} // namespace tafla::cli
