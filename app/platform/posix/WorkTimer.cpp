#include "platform/WorkTimer.h"

#include <ctime>

namespace tafla::platform {

std::chrono::nanoseconds WorkTimer::sinceThreadBegan()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace tafla::platform
