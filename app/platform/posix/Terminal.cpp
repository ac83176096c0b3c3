#include "platform/Terminal.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace tafla::platform {

void prepareStandardStreams()
{
    // Otherwise the next file to be opened, such as a journal, would take a closed stream's place.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDWR);
    }
    std::signal(SIGPIPE, SIG_IGN);
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

bool isInBackground()
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground >= 0 && foreground != getpgrp();
}

void keepRunningInBackground()
{
    std::signal(SIGTTIN, SIG_IGN);
}

Watchable watchableInput()
{
    return STDIN_FILENO;
}

std::optional<std::string> readInput()
{
    std::array<char, 4096> buffer{};
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count > 0)
        return std::string(buffer.data(), count);
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? std::optional(std::string()) : std::nullopt;
}

} // namespace tafla::platform
