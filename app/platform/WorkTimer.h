// A thread's processor time.
#pragma once

#include <chrono>

namespace tafla::platform {

/// Measures this thread's work, which other threads, other programs and the disk do not lengthen.
class WorkTimer {
public:
    std::chrono::nanoseconds elapsed() const { return sinceThreadBegan() - m_start; }

private:
    static std::chrono::nanoseconds sinceThreadBegan();

    std::chrono::nanoseconds m_start = sinceThreadBegan();
};

} // namespace tafla::platform
