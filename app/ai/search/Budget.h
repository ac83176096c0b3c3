// Counts a search's nodes, and says when it has to end.
#pragma once

#include "ai/Player.h"

#include <algorithm>
#include <atomic>

namespace tafla::ai {

/// What the threads of one search spend from.
struct Purse {
    const Request& request;
    base::Instant start;
    std::atomic<std::uint64_t> nodes = 0; ///< Each thread adds its own now and then.
    std::atomic<bool> closed = false;
};

class Budget {
public:
    explicit Budget(Purse& purse) : m_purse(purse), m_limits(purse.request.limits) {}

    /// While a search insists, it may overdraw its limits a little, so that a hiccup of the machine does not make it
    /// blunder. It still stops when asked.
    void insist(bool insisting) { m_insisting = insisting; }

    /// False once there is nothing left, and from then on.
    bool spendNode()
    {
        if (m_spent)
            return false;
        if (m_limits.nodes && nodes() >= *m_limits.nodes && !mayOverdraw())
            m_spent = true;
        else if (m_unreported >= m_stride)
            m_spent = mustEnd();
        m_unreported += m_spent ? 0 : 1;
        return !m_spent;
    }

    bool spent() const { return m_spent; }
    /// Of all threads.
    std::uint64_t nodes() const { return m_known + m_unreported; }

private:
    static constexpr std::uint64_t overdraftNodes = 8000;
    static constexpr std::chrono::milliseconds overdraftTime{10};
    /// The clock is read after so many nodes, or after each where the rules make a node slow.
    static constexpr int longStride = 16;
    static constexpr std::chrono::microseconds slowNode{100};

    bool mayOverdraw() const { return m_insisting && nodes() < overdraftNodes; }

    bool mustEnd()
    {
        m_known = m_purse.nodes.fetch_add(m_unreported, std::memory_order_relaxed) + m_unreported;
        m_unreported = 0;
        if (m_purse.closed.load(std::memory_order_relaxed) || m_purse.request.stop.stop_requested())
            return true;
        const base::Instant now = m_purse.request.clock->now();
        m_stride = now - m_lastLook > slowNode * std::max(m_stride, 1) ? 1 : longStride;
        m_lastLook = now;
        if (!m_limits.time || std::chrono::floor<std::chrono::milliseconds>(now - m_purse.start) < *m_limits.time)
            return false;
        m_lateSince = m_lateSince.value_or(now);
        return !mayOverdraw() || now - *m_lateSince >= overdraftTime;
    }

    Purse& m_purse;
    Limits m_limits;
    std::uint64_t m_known = 0;
    int m_unreported = 0;
    int m_stride = 0;
    base::Instant m_lastLook;
    std::optional<base::Instant> m_lateSince;
    bool m_insisting = false;
    bool m_spent = false;
};

} // namespace tafla::ai
