#include "engines/Process.h"

#include "base/Limits.h"
#include "base/Text.h"

#include <algorithm>
#include <thread>

namespace tafla::engines {
namespace {

using namespace std::chrono_literals;
using Chance = platform::Child::Chance;

constexpr std::size_t longestReplyLine = base::limits::mebibyte;
constexpr std::size_t longestReply = 16 * base::limits::mebibyte;
constexpr std::size_t keptOfErrors = 1024;
constexpr auto timeToQuit = 500ms;
constexpr auto betweenLooks = 20ms; ///< How soon a stop is noticed.

} // namespace

Result<> Process::send(std::string_view line, const Deadline& deadline)
{
    if (!m_child.hasStarted())
        return fail(Message("engines", "It could not be started."));
    m_heard = 0;
    const std::string whole = std::string(line) + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        const std::optional<std::size_t> sent = m_child.write(rest);
        if (!sent)
            return fail(lastWords());
        rest.remove_prefix(*sent);
        if (Result<> ready = *sent > 0 ? Result<>() : await(Chance::ToWrite, deadline); !ready)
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
        if (const Result<> ready = await(Chance::ToRead, deadline); !ready)
            return fail(ready.error());
        const std::optional<std::string> bytes = m_child.read();
        if (!bytes)
            return fail(lastWords());
        m_heard += bytes->size();
        m_unread += *bytes;
        end = m_unread.find('\n', m_unread.size() - bytes->size());
    }
    std::string line(base::trimmed(std::string_view(m_unread).substr(0, end)));
    m_unread.erase(0, end + 1);
    return line;
}

Result<> Process::await(Chance chance, const Deadline& deadline)
{
    for (;;) {
        if (deadline.stop.stop_requested())
            return fail(Message("engines", "It was stopped."));
        if (base::steadyClock().now() > deadline.at)
            return fail(Message("engines", "It did not answer in time."));
        const bool hadEnded = m_child.ending().has_value();
        const bool ready = m_child.waitFor(chance, betweenLooks);
        readErrors();
        if (ready)
            return {};
        if (hadEnded) // A child of its own may be holding the line open.
            return fail(lastWords());
    }
}

void Process::readErrors()
{
    m_errorTail += m_child.readErrors();
    m_errorTail.erase(0, m_errorTail.size() - std::min(m_errorTail.size(), keptOfErrors));
}

void Process::awaitEnd(std::chrono::milliseconds time) const
{
    const base::Instant end = base::steadyClock().now() + time;
    while (!m_child.ending() && base::steadyClock().now() < end)
        std::this_thread::sleep_for(1ms);
}

Message Process::lastWords()
{
    Message what = Message("engines", "It closed its input or output.");
    awaitEnd(4 * timeToQuit);
    if (const auto ending = m_child.ending())
        what = ending->signal != 0 ? Message("engines", "It crashed with signal %1.").with(ending->signal)
                                   : Message("engines", "It ended with status %1.").with(ending->status);
    readErrors();
    const std::vector<std::string_view> lines = base::split(m_errorTail, "\r\n");
    if (lines.empty())
        return what;
    return Message("engines", "%1 Its last words: \"%2\"").with(what, base::excerpt(lines.back(), 200));
}

void Process::dismiss(std::string_view line)
{
    if (!m_child.ending() && send(line, Deadline::in(timeToQuit))) {
        m_child.closeInput();
        awaitEnd(timeToQuit);
    }
}

} // namespace tafla::engines
