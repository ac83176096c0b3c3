// How many threads a piece of work gets.
#pragma once

#include <algorithm>
#include <thread>

namespace tafla::base {

constexpr int mostThreads = 256;

/// As many as are wanted, within reason; for 0, one on each core.
inline int threadCount(int wanted)
{
    return std::clamp(wanted > 0 ? wanted : static_cast<int>(std::thread::hardware_concurrency()), 1, mostThreads);
}

} // namespace tafla::base
