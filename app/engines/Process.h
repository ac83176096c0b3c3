// Another program, spoken to in lines, with a deadline on every wait.
#pragma once

#include "base/Clock.h"
#include "base/Result.h"

#include <atomic>
#include <stop_token>
#include <thread>

namespace tafla::engines {

struct Deadline {
    base::Instant at;
    std::stop_token stop;

    static Deadline in(std::chrono::milliseconds time, std::stop_token stop = {})
    {
        return {base::steadyClock().now() + time, std::move(stop)};
    }
};

/// Not a QProcess, which belongs to one thread: a player is made on one and thinks on others.
/// The program and its children form a process group, which ends with this object.
class Process {
public:
    /// `words` begins with the program's path. No shell is involved.
    explicit Process(const std::vector<std::string>& words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Begins an exchange, for which the program may write only so much.
    Result<> send(std::string_view line, const Deadline& deadline);
    /// The next line, trimmed. A refusal says that the program stalled, ended or flooded, or that the wait was stopped.
    Result<std::string> receive(const Deadline& deadline);
    /// Says a last word, and gives the program a moment to end by itself.
    void dismiss(std::string_view line);

private:
    void keep(const std::vector<std::string>& words, int talk, int errors);
    Result<> await(short event, const Deadline& deadline);
    void readErrors();
    bool endsWithin(std::chrono::milliseconds time) const;
    Message lastWords();

    int m_talk = -1; // The program's standard input and output.
    int m_errors = -1;
    std::string m_unread;
    std::string m_errorTail;
    std::size_t m_heard = 0;
    std::atomic<int> m_id = 0; // Negative if it could not be started.
    std::atomic<bool> m_ended = false;
    int m_signal = 0; // These two are set before m_ended.
    int m_status = 0;
    std::thread m_keeper;
};

} // namespace tafla::engines
