#include "platform/Programs.h"

#include <windows.h>
// This one needs the other first.
#include <psapi.h>

namespace tafla::platform {

void allowOpenFiles(int /*count*/) {} // Windows sets no such limit.

double peakMegabytes(std::int64_t process)
{
    const HANDLE handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(process));
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(handle, &memory, sizeof memory);
    CloseHandle(handle);
    return static_cast<double>(memory.PeakWorkingSetSize) / 1e6;
}

unsigned long backgroundFlags()
{
    return BELOW_NORMAL_PRIORITY_CLASS | CREATE_NEW_PROCESS_GROUP;
}

} // namespace tafla::platform
