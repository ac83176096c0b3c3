// What a search may spend, shared by its threads.
#pragma once

#include "ai/Player.h"

#include <atomic>

namespace tafla::ai::mcts {

class Allowance {
public:
    Allowance(const Request& request, std::optional<std::chrono::microseconds> time,
              std::optional<std::uint64_t> playouts)
        : m_request(request),
          m_start(request.clock->now()),
          m_time(time),
          m_mostPlayouts(playouts.value_or(~std::uint64_t{0}))
    {
    }

    /// False if none is left.
    bool takePlayout() { return !isOver() && m_playouts.fetch_add(1, std::memory_order_relaxed) < m_mostPlayouts; }
    /// Whatever is under way should be dropped.
    bool isOver() const { return m_closed.load(std::memory_order_relaxed) || isStopped() || shareOfTimeUsed() >= 1; }
    bool isStopped() const { return m_request.stop.stop_requested(); }
    void close() { m_closed.store(true, std::memory_order_relaxed); }

    std::chrono::nanoseconds elapsed() const { return m_request.clock->now() - m_start; }
    /// 0 if there is no limit of time.
    double shareOfTimeUsed() const
    {
        if (!m_time)
            return 0;
        return m_time->count() <= 0 ? 1 : std::chrono::duration<double>(elapsed()) / *m_time;
    }
    std::uint64_t playouts() const { return std::min(m_playouts.load(std::memory_order_relaxed), m_mostPlayouts); }

private:
    const Request& m_request;
    base::Instant m_start;
    std::optional<std::chrono::microseconds> m_time;
    std::uint64_t m_mostPlayouts;
    std::atomic<std::uint64_t> m_playouts = 0;
    std::atomic<bool> m_closed = false;
};

} // namespace tafla::ai::mcts
