// The shares of the computer that this program and its helpers get.
#pragma once

#include <cstdint>

namespace tafla::platform {

/// Raises this process's limit on open files and connections towards `count`, as far as it may.
void allowOpenFiles(int count);

/// The most memory that a process has held, in MB; 0 where the system does not say.
double peakMegabytes(std::int64_t process);

/// For a child between fork and exec: see `runInBackground`.
void stepBack();
/// The flags that start a Windows program in the same way.
unsigned long backgroundFlags();

/// Has a QProcess start its program at a lower priority, and out of reach of the terminal's Ctrl-C.
template <typename Process>
void runInBackground(Process& process)
{
#ifdef _WIN32
    process.setCreateProcessArgumentsModifier([](auto* arguments) { arguments->flags |= backgroundFlags(); });
#else
    process.setChildProcessModifier(stepBack);
#endif
}

} // namespace tafla::platform
