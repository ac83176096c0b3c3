#include "platform/WorkTimer.h"

#include <windows.h>

#include <cstdint>

namespace tafla::platform {

std::chrono::nanoseconds WorkTimer::sinceThreadBegan()
{
    FILETIME created{};
    FILETIME ended{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    const auto lengthOf = [](FILETIME time) {
        return std::chrono::nanoseconds(100) * ((std::int64_t{time.dwHighDateTime} << 32) + time.dwLowDateTime);
    };
    return lengthOf(kernel) + lengthOf(user);
}

} // namespace tafla::platform
