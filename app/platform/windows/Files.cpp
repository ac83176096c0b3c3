#include "platform/Files.h"

#include <io.h>
#include <windows.h>

#include <algorithm>
#include <array>

namespace tafla::platform {
namespace {

HANDLE handleOf(std::intptr_t number)
{
    return reinterpret_cast<HANDLE>(number);
}

std::error_code lastError()
{
    return {static_cast<int>(GetLastError()), std::system_category()};
}

BY_HANDLE_FILE_INFORMATION factsOf(std::intptr_t file)
{
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(handleOf(file), &facts);
    return facts;
}

bool cutAt(HANDLE file, std::size_t offset)
{
    return SetFilePointerEx(file, {.QuadPart = static_cast<LONGLONG>(offset)}, nullptr, FILE_BEGIN)
           && SetEndOfFile(file);
}

} // namespace

OpenFile::OpenFile(const std::filesystem::path& path, Purpose purpose)
{
    const bool looks = purpose == Purpose::Look;
    const DWORD creation = purpose == Purpose::Create ? CREATE_NEW : OPEN_ALWAYS;
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_READ | (looks ? 0 : GENERIC_WRITE),
                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    looks ? OPEN_EXISTING : creation, FILE_ATTRIBUTE_NORMAL, nullptr);
    m_handle = reinterpret_cast<std::intptr_t>(file);
    if (file == INVALID_HANDLE_VALUE)
        m_error = lastError();
}

OpenFile::~OpenFile()
{
    if (m_handle != -1)
        CloseHandle(handleOf(m_handle));
}

bool OpenFile::isOrdinary() const
{
    return GetFileType(handleOf(m_handle)) == FILE_TYPE_DISK;
}

bool OpenFile::isAt(const std::filesystem::path& path) const
{
    const OpenFile other(path, Purpose::Look);
    const BY_HANDLE_FILE_INFORMATION opened = factsOf(m_handle);
    const BY_HANDLE_FILE_INFORMATION named = factsOf(other.m_handle);
    return !other.error() && opened.dwVolumeSerialNumber == named.dwVolumeSerialNumber
           && opened.nFileIndexHigh == named.nFileIndexHigh && opened.nFileIndexLow == named.nFileIndexLow;
}

bool OpenFile::isDeleted() const
{
    return factsOf(m_handle).nNumberOfLinks == 0;
}

bool OpenFile::claim()
{
    // A lock keeps readers from its bytes, so it is put on one far past the end.
    return LockFile(handleOf(m_handle), 0, MAXLONG, 1, 0) || GetLastError() != ERROR_LOCK_VIOLATION;
}

std::error_code OpenFile::writeFrom(std::size_t offset, std::string_view bytes)
{
    const HANDLE file = handleOf(m_handle);
    DWORD written = 0;
    if (cutAt(file, offset) && WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr)
        && FlushFileBuffers(file))
        return {};
    const std::error_code error = lastError();
    cutAt(file, offset);
    return error;
}

void syncFolderOf(const std::filesystem::path& /*path*/) {} // NTFS journals its folders.

void startStoring(const std::filesystem::path& /*path*/) {} // Windows starts within seconds by itself.

Handover handOver(int descriptor)
{
    std::array<wchar_t, 32768> name{};
    GetFinalPathNameByHandleW(handleOf(_get_osfhandle(descriptor)), name.data(), name.size(), 0);
    return {"NUL", std::filesystem::path(name.data()).string()};
}

} // namespace tafla::platform
