// Long work on several threads: how it is shared out, followed and stopped.
#pragma once

#include "base/Message.h"

#include <cstdint>
#include <functional>
#include <stop_token>

namespace tafla::study {

struct Progress {
    Message stage; ///< Such as "Playing".
    std::int64_t done = 0;
    std::int64_t total = 0;
};

/// Every function that takes one blocks until the work is done or stopped.
struct Job {
    std::uint64_t seed = 0;
    int threads = 0; ///< 0 for one on each core.
    /// Ends the work at once, with the results so far.
    std::stop_token stop;
    /// Called about ten times a second, on the thread that asked for the work.
    std::function<void(const Progress&)> progress;

    int threadCount() const;
};

/// The seed of one of many things, which is the same whichever thread takes it.
std::uint64_t seedOf(std::uint64_t seed, std::uint64_t index);

/// Hands out the numbers below a count, in order.
class Tickets {
public:
    virtual ~Tickets() = default;
    /// False when there are no more. Asking counts the ticket before as done.
    virtual bool take(std::int64_t& index) = 0;
};

/// Runs `worker` on each thread. An exception in one stops the handing out, and is thrown again here.
void shareOut(std::int64_t count, const Job& job, const Message& stage, const std::function<void(Tickets&)>& worker);

} // namespace tafla::study
