// Time that a test can replace.
#pragma once

#include <atomic>
#include <chrono>

namespace tafla::base {

using Instant = std::chrono::steady_clock::time_point;

class Clock {
public:
    virtual ~Clock() = default;
    virtual Instant now() const = 0;
};

class SteadyClock final : public Clock {
public:
    Instant now() const override { return std::chrono::steady_clock::now(); }
};

/// Stands still until it is advanced.
class ManualClock final : public Clock {
public:
    Instant now() const override { return m_now; }
    void advance(std::chrono::nanoseconds by) { m_now = m_now.load() + by; }

private:
    std::atomic<Instant> m_now;
};

inline const Clock& steadyClock()
{
    static const SteadyClock clock;
    return clock;
}

} // namespace tafla::base
