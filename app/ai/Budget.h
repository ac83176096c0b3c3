// Counts a search's nodes, and says when it has to end.
#pragma once

#include "ai/Player.h"

namespace tafla::ai {

class Budget {
public:
    explicit Budget(const Request& request) : m_request(request), m_start(request.clock->now()) {}

    /// While a search insists, it may overdraw its limits by a fixed amount. It still stops when asked.
    void insist(bool insisting) { m_insisting = insisting; }

    /// False once there is nothing left, and from then on.
    bool spendNode()
    {
        if (m_spent)
            return false;
        const Limits& limits = m_request.limits;
        const bool mayOverdraw = m_insisting && m_nodes < overdraftNodes;
        if (limits.nodes && m_nodes >= *limits.nodes && !mayOverdraw)
            m_spent = true;
        else if (m_nodes % nodesBetweenLooks == 0)
            m_spent = m_request.stop.stop_requested() || isLate(mayOverdraw);
        m_nodes += m_spent ? 0 : 1;
        return !m_spent;
    }

    bool spent() const { return m_spent; }
    std::uint64_t nodes() const { return m_nodes; }

private:
    /// Enough for every reply to every move on a 19 by 19 board, twice over.
    static constexpr std::uint64_t overdraftNodes = 300'000;
    static constexpr std::chrono::seconds overdraftTime{1};
    static constexpr std::uint64_t nodesBetweenLooks = 16;

    bool isLate(bool mayOverdraw) const
    {
        if (!m_request.limits.time)
            return false;
        const auto used = std::chrono::floor<std::chrono::milliseconds>(m_request.clock->now() - m_start);
        return used >= *m_request.limits.time && (!mayOverdraw || used >= overdraftTime);
    }

    const Request& m_request;
    base::Instant m_start;
    std::uint64_t m_nodes = 0;
    bool m_insisting = false;
    bool m_spent = false;
};

} // namespace tafla::ai
