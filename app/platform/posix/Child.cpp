#include "platform/Child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <thread>
#include <utility>

namespace tafla::platform {
namespace {

constexpr int couldNotRun = 127;

/// Runs between fork and exec, where only calls that are safe in a signal handler may be made.
[[noreturn]] void become(char* const* words, int talk, int errors)
{
    // In a group of its own, it is spared the terminal's Ctrl-C, and can be ended together with its children.
    setpgid(0, 0);
    dup2(talk, STDIN_FILENO);
    dup2(talk, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close_range(STDERR_FILENO + 1, ~0U, 0);
#endif
    std::signal(SIGPIPE, SIG_DFL);
    execv(words[0], words);
    _exit(couldNotRun);
}

/// Sockets, since writing to a pipe whose reader has died raises a signal.
bool connectEnds(std::array<int, 2>& ends)
{
#ifdef SOCK_CLOEXEC
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
#else
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0
           && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#endif
}

std::optional<std::string> receiveSome(int socket)
{
    std::array<char, 16384> bytes; // NOLINT(*-member-init): only what is received is read.
    const ssize_t count = recv(socket, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count > 0)
        return std::string(bytes.data(), count);
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? std::optional(std::string()) : std::nullopt;
}

} // namespace

struct Child::Parts {
    int talk = -1; // The program's standard input and output.
    int errors = -1;
    std::atomic<int> id = 0; // Negative if it could not be started.
    std::atomic<bool> ended = false;
    Ending ending; // Set before `ended`.
    std::thread keeper;

    /// Linux ends the program with the thread that started it, so this one stays for as long as the program does.
    void keep(const std::vector<std::string>& words, int farTalk, int farErrors)
    {
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(),
                               [](const auto& word) { return const_cast<char*>(word.c_str()); });
        const pid_t forked = fork();
        if (forked == 0)
            become(arguments.data(), farTalk, farErrors);
        if (forked > 0)
            setpgid(forked, forked);
        id = forked;
        id.notify_one();

        // It is not reaped yet, so that its number cannot pass to a stranger before the group is ended.
        siginfo_t info{};
        while (forked > 0 && waitid(P_PID, forked, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
        }
        (info.si_code == CLD_EXITED ? ending.status : ending.signal) = info.si_status;
        ended = true;
    }
};

Child::Child(const std::vector<std::string>& words) : m_parts(std::make_unique<Parts>())
{
    std::array talk{-1, -1};
    std::array errors{-1, -1};
    const bool connected = connectEnds(talk) && connectEnds(errors);
    m_parts->talk = talk[0];
    m_parts->errors = errors[0];
    if (connected) {
        m_parts->keeper = std::thread(&Parts::keep, m_parts.get(), std::cref(words), talk[1], errors[1]);
        m_parts->id.wait(0);
    } else {
        m_parts->id = -1;
    }
    close(talk[1]);
    close(errors[1]);
}

Child::~Child()
{
    const pid_t id = m_parts->id;
    if (id > 0) {
        kill(-id, SIGKILL);
        kill(id, SIGKILL); // In case it has left its group.
    }
    if (m_parts->keeper.joinable())
        m_parts->keeper.join();
    if (id > 0)
        waitpid(id, nullptr, 0);
    close(m_parts->talk);
    close(m_parts->errors);
}

bool Child::hasStarted() const
{
    return m_parts->id > 0;
}

std::optional<Child::Ending> Child::ending() const
{
    return m_parts->ended ? std::optional(m_parts->ending) : std::nullopt;
}

bool Child::waitFor(Chance chance, std::chrono::milliseconds time)
{
    const short event = chance == Chance::ToRead ? POLLIN : POLLOUT;
    std::array<pollfd, 2> watched{{{m_parts->talk, event, 0}, {m_parts->errors, POLLIN, 0}}};
    poll(watched.data(), watched.size(), static_cast<int>(time.count()));
    return watched[0].revents != 0;
}

std::optional<std::size_t> Child::write(std::string_view bytes)
{
    const ssize_t sent = send(m_parts->talk, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN && errno != EINTR)
        return std::nullopt;
    return std::max<ssize_t>(sent, 0);
}

std::optional<std::string> Child::read()
{
    return receiveSome(m_parts->talk);
}

std::string Child::readErrors()
{
    const std::optional<std::string> bytes = m_parts->errors >= 0 ? receiveSome(m_parts->errors) : std::string();
    if (!bytes)
        close(std::exchange(m_parts->errors, -1));
    return bytes.value_or("");
}

void Child::closeInput()
{
    shutdown(m_parts->talk, SHUT_WR);
}

} // namespace tafla::platform
