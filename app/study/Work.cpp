#include "study/Work.h"

#include "base/Random.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <future>

namespace tafla::study {
namespace {

struct Counters {
    std::atomic<std::int64_t> next = 0;
    std::atomic<std::int64_t> done = 0;
};

/// Tickets are fetched in batches that grow while they prove quick, so that threads seldom touch what they share.
class BatchedTickets final : public Tickets {
public:
    BatchedTickets(Counters& counters, std::int64_t count, const std::stop_token& stop)
        : m_counters(counters), m_count(count), m_stop(stop)
    {
    }

    bool take(std::int64_t& index) override
    {
        if (m_next == m_end)
            fetch();
        index = m_next++;
        return index < m_count && !m_stop.stop_requested();
    }

private:
    void fetch()
    {
        constexpr std::chrono::milliseconds quick{1};
        constexpr std::int64_t largestBatch = 4096;
        const auto now = std::chrono::steady_clock::now();
        m_counters.done += m_batch;
        m_batch = now - m_fetched < quick ? std::clamp<std::int64_t>(2 * m_batch, 1, largestBatch)
                                          : std::max<std::int64_t>(m_batch / 2, 1);
        m_fetched = now;
        m_next = m_counters.next.fetch_add(m_batch);
        m_end = m_next + m_batch;
    }

    Counters& m_counters;
    std::int64_t m_count;
    const std::stop_token& m_stop;
    std::int64_t m_batch = 0;
    std::int64_t m_next = 0;
    std::int64_t m_end = 0;
    std::chrono::steady_clock::time_point m_fetched;
};

} // namespace

int Job::threadCount() const
{
    return threads > 0 ? threads : std::max(QThread::idealThreadCount(), 1);
}

std::uint64_t seedOf(std::uint64_t seed, std::uint64_t index)
{
    return base::scramble(base::scramble(seed + 1) + index);
}

void shareOut(std::int64_t count, const Job& job, const Message& stage, const std::function<void(Tickets&)>& worker)
{
    Counters counters;
    const auto work = [&] {
        try {
            BatchedTickets tickets(counters, count, job.stop);
            worker(tickets);
        } catch (...) {
            counters.next = count;
            throw;
        }
    };
    const auto report = [&] {
        if (job.progress)
            job.progress({stage, std::min(counters.done.load(), count), count});
    };
    std::vector<std::future<void>> threads(std::min<std::int64_t>(job.threadCount(), count));
    report();
    std::ranges::generate(threads, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& thread : threads) {
        while (thread.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
            report();
        thread.get();
    }
    report();
}

} // namespace tafla::study
