#include "engines/Process.h"

#include "base/Limits.h"
#include "base/Text.h"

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
#include <csignal>

namespace tafla::engines {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longestReplyLine = base::limits::mebibyte;
constexpr std::size_t longestReply = 16 * base::limits::mebibyte;
constexpr std::size_t keptOfErrors = 1024;
constexpr auto timeToQuit = 500ms;
constexpr auto betweenLooks = 20ms; ///< How soon a stop is noticed.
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

} // namespace

Process::Process(const std::vector<std::string>& words)
{
    // Sockets, since writing to a pipe whose reader has died raises a signal.
    std::array talk{-1, -1};
    std::array errors{-1, -1};
    const bool connected = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, talk.data()) == 0
                           && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, errors.data()) == 0;
    m_talk = talk[0];
    m_errors = errors[0];
    if (connected) {
        m_keeper = std::thread([&] { keep(words, talk[1], errors[1]); });
        m_id.wait(0);
    } else {
        m_id = -1;
    }
    close(talk[1]);
    close(errors[1]);
}

/// Linux ends the program with the thread that started it, so this one stays for as long as the program does.
void Process::keep(const std::vector<std::string>& words, int talk, int errors)
{
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](const auto& word) { return const_cast<char*>(word.c_str()); });
    const pid_t id = fork();
    if (id == 0)
        become(arguments.data(), talk, errors);
    if (id > 0)
        setpgid(id, id);
    m_id = id;
    m_id.notify_one();

    // It is not reaped yet, so that its number cannot pass to a stranger before the group is ended.
    siginfo_t info{};
    while (id > 0 && waitid(P_PID, id, &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
    }
    (info.si_code == CLD_EXITED ? m_status : m_signal) = info.si_status;
    m_ended = true;
}

Process::~Process()
{
    if (m_id > 0) {
        kill(-m_id, SIGKILL);
        kill(m_id, SIGKILL); // In case it has left its group.
    }
    if (m_keeper.joinable())
        m_keeper.join();
    if (m_id > 0)
        waitpid(m_id, nullptr, 0);
    close(m_talk);
    close(m_errors);
}

Result<> Process::send(std::string_view line, const Deadline& deadline)
{
    if (m_id < 0)
        return fail(Message("engines", "It could not be started."));
    m_heard = 0;
    const std::string whole = std::string(line) + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        const ssize_t sent = ::send(m_talk, rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0)
            rest.remove_prefix(sent);
        else if (errno != EAGAIN && errno != EINTR)
            return fail(lastWords());
        else if (Result<> ready = await(POLLOUT, deadline); !ready)
            return ready;
    }
    return {};
}

Result<std::string> Process::receive(const Deadline& deadline)
{
    std::size_t end = m_unread.find('\n');
    while (end == std::string::npos) {
        if (m_unread.size() > longestReplyLine || m_heard > longestReply)
            return fail(Message("engines", "It flooded its output without answering."));
        if (const Result<> ready = await(POLLIN, deadline); !ready)
            return fail(ready.error());
        std::array<char, 4096> bytes{};
        const ssize_t count = recv(m_talk, bytes.data(), bytes.size(), MSG_DONTWAIT);
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            continue;
        if (count <= 0)
            return fail(lastWords());
        m_heard += count;
        m_unread.append(bytes.data(), count);
        end = m_unread.find('\n', m_unread.size() - count);
    }
    std::string line(base::trimmed(std::string_view(m_unread).substr(0, end)));
    m_unread.erase(0, end + 1);
    return line;
}

Result<> Process::await(short event, const Deadline& deadline)
{
    for (;;) {
        if (deadline.stop.stop_requested())
            return fail(Message("engines", "It was stopped."));
        if (base::steadyClock().now() > deadline.at)
            return fail(Message("engines", "It did not answer in time."));
        const bool hadEnded = m_ended;
        std::array<pollfd, 2> watched{{{m_talk, event, 0}, {m_errors, POLLIN, 0}}};
        poll(watched.data(), watched.size(), betweenLooks.count());
        if (watched[1].revents != 0)
            readErrors();
        if (watched[0].revents != 0)
            return {};
        if (hadEnded) // A child of its own may be holding the line open.
            return fail(lastWords());
    }
}

void Process::readErrors()
{
    std::array<char, 16384> bytes{};
    const ssize_t count = recv(m_errors, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count == 0)
        close(std::exchange(m_errors, -1));
    m_errorTail.append(bytes.data(), std::max<ssize_t>(count, 0));
    m_errorTail.erase(0, m_errorTail.size() - std::min(m_errorTail.size(), keptOfErrors));
}

bool Process::endsWithin(std::chrono::milliseconds time) const
{
    const base::Instant end = base::steadyClock().now() + time;
    while (!m_ended && base::steadyClock().now() < end)
        std::this_thread::sleep_for(1ms);
    return m_ended;
}

Message Process::lastWords()
{
    Message what = Message("engines", "It closed its input or output.");
    if (endsWithin(4 * timeToQuit))
        what = m_signal != 0 ? Message("engines", "It crashed with signal %1.").with(m_signal)
                             : Message("engines", "It ended with status %1.").with(m_status);
    readErrors();
    const std::vector<std::string_view> lines = base::split(m_errorTail, "\r\n");
    if (lines.empty())
        return what;
    return Message("engines", "%1 Its last words: \"%2\"").with(what, base::excerpt(lines.back(), 200));
}

void Process::dismiss(std::string_view line)
{
    if (!m_ended && send(line, Deadline::in(timeToQuit))) {
        shutdown(m_talk, SHUT_WR);
        endsWithin(timeToQuit);
    }
}

} // namespace tafla::engines
