// Another program, spoken to in lines, with a deadline on every wait.
#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "platform/Child.h"

#include <stop_token>

namespace tafla::engines {

struct Deadline {
    base::Instant at;
    std::stop_token stop;

    static Deadline in(std::chrono::milliseconds time, std::stop_token stop = {})
    {
        return {base::steadyClock().now() + time, std::move(stop)};
    }
};

/// It may be made on one thread and used on others. The program ends with it.
class Process {
public:
    /// `words` begins with the program's path. No shell is involved.
    explicit Process(const std::vector<std::string>& words) : m_child(words) {}

    /// Begins an exchange, for which the program may write only so much.
    Result<> send(std::string_view line, const Deadline& deadline);
    /// The next line, trimmed. A refusal says that the program stalled, ended or flooded, or that the wait was stopped.
    Result<std::string> receive(const Deadline& deadline);
    /// Says a last word, and gives the program a moment to end by itself.
    void dismiss(std::string_view line);

private:
    Result<> await(platform::Child::Chance chance, const Deadline& deadline);
    void readErrors();
    void awaitEnd(std::chrono::milliseconds time) const;
    Message lastWords();

    platform::Child m_child;
    std::string m_unread;
    std::string m_errorTail;
    std::size_t m_heard = 0;
};

} // namespace tafla::engines
