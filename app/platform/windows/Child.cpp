#include "platform/Child.h"

#include <windows.h>

#include <filesystem>
#include <thread>

namespace tafla::platform {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

/// Gives the end to read and the end to write.
std::pair<Handle, Handle> makePipe()
{
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    CreatePipe(&reading, &writing, nullptr, 0);
    return {Handle(reading), Handle(writing)};
}

HANDLE inherited(const Handle& end)
{
    SetHandleInformation(end.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return end.get();
}

/// Quoted as the C runtime unquotes: backslashes are doubled only before a quotation mark.
std::wstring commandLine(const std::vector<std::string>& words)
{
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        std::size_t backslashes = 0;
        for (const char letter : word) {
            line.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        line.append(backslashes, '\\') += '"';
    }
    return std::filesystem::path(line).wstring();
}

/// Nothing once the pipe is closed.
std::optional<DWORD> waitingIn(const Handle& pipe)
{
    DWORD count = 0;
    return PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) ? std::optional(count) : std::nullopt;
}

std::optional<std::string> readWaiting(const Handle& pipe)
{
    std::optional<DWORD> count = waitingIn(pipe);
    std::string bytes(count.value_or(0), '\0');
    if (!count || (*count > 0 && !ReadFile(pipe.get(), bytes.data(), *count, &*count, nullptr)))
        return std::nullopt;
    return bytes.substr(0, *count);
}

} // namespace

struct Child::Parts {
    Handle job{CreateJobObjectW(nullptr, nullptr)};
    Handle process;
    Handle input;
    Handle output;
    Handle errors;
};

Child::Child(const std::vector<std::string>& words) : m_parts(std::make_unique<Parts>())
{
    Handle farInput;
    Handle farOutput;
    Handle farErrors;
    std::tie(farInput, m_parts->input) = makePipe();
    std::tie(m_parts->output, farOutput) = makePipe();
    std::tie(m_parts->errors, farErrors) = makePipe();
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(m_parts->input.get(), &mode, nullptr, nullptr);

    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_parts->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = inherited(farInput),
                         .hStdOutput = inherited(farOutput),
                         .hStdError = inherited(farErrors)};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(nullptr, commandLine(words).data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW,
                        nullptr, nullptr, &startup, &started))
        return;
    m_parts->process.reset(started.hProcess);
    AssignProcessToJobObject(m_parts->job.get(), started.hProcess);
    ResumeThread(Handle(started.hThread).get());
}

Child::~Child() = default;

bool Child::hasStarted() const
{
    return m_parts->process != nullptr;
}

std::optional<Child::Ending> Child::ending() const
{
    DWORD status = 0;
    if (WaitForSingleObject(m_parts->process.get(), 0) == WAIT_TIMEOUT)
        return std::nullopt;
    GetExitCodeProcess(m_parts->process.get(), &status);
    return Ending{.status = static_cast<int>(status)};
}

/// Windows cannot wait on a pipe without a name, so this looks every millisecond.
bool Child::waitFor(Chance chance, std::chrono::milliseconds time)
{
    const auto end = std::chrono::steady_clock::now() + time;
    while (waitingIn(m_parts->output) == 0U) {
        if (waitingIn(m_parts->errors) > 0U || std::chrono::steady_clock::now() >= end)
            return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        if (chance == Chance::ToWrite)
            break;
    }
    return true;
}

std::optional<std::size_t> Child::write(std::string_view bytes)
{
    // A pipe that does not wait takes nothing of a piece that is larger than its room.
    const auto piece = static_cast<DWORD>(bytes.substr(0, 512).size());
    DWORD written = 0;
    if (!WriteFile(m_parts->input.get(), bytes.data(), piece, &written, nullptr))
        return std::nullopt;
    return written;
}

std::optional<std::string> Child::read()
{
    return readWaiting(m_parts->output);
}

std::string Child::readErrors()
{
    return readWaiting(m_parts->errors).value_or("");
}

void Child::closeInput()
{
    m_parts->input.reset();
}

} // namespace tafla::platform
