#include "platform/Terminal.h"

#include "platform/windows/Bell.h"

#include <io.h>
#include <windows.h>

#include <array>
#include <semaphore>
#include <thread>

namespace tafla::platform {
namespace {

/// Reads on a thread of its own, one piece ahead.
struct InputReader {
    Bell bell;
    std::binary_semaphore wanted{1};
    std::binary_semaphore filled{0};
    std::array<char, 4096> buffer{};
    int count = 0;

    void run()
    {
        do {
            wanted.acquire();
            count = _read(0, buffer.data(), buffer.size());
            filled.release();
            bell.ring();
        } while (count > 0);
    }
};

InputReader& inputReader()
{
    // Never destroyed, since its thread cannot be called back from a read.
    static InputReader* const reader = [] {
        auto* made = new InputReader;
        std::thread(&InputReader::run, made).detach();
        return made;
    }();
    return *reader;
}

} // namespace

void prepareStandardStreams()
{
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode))
            SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

bool isTerminal(std::FILE* stream)
{
    return _isatty(_fileno(stream)) != 0;
}

bool isInBackground()
{
    return false; // Its shells have no such jobs.
}

void keepRunningInBackground() {}

Watchable watchableInput()
{
    return inputReader().bell.watchable();
}

std::optional<std::string> readInput()
{
    InputReader& reader = inputReader();
    reader.bell.silence();
    if (!reader.filled.try_acquire())
        return std::string();
    if (reader.count <= 0)
        return std::nullopt;
    std::string bytes(reader.buffer.data(), reader.count);
    reader.wanted.release();
    return bytes;
}

} // namespace tafla::platform
