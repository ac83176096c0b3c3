// What the standard library lacks for files that must not be lost: locks, and waiting for the disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace tafla::platform {

class OpenFile {
public:
    enum class Purpose : std::uint8_t {
        Look,   ///< It must exist, and is not written.
        Change, ///< It is created if need be.
        Create, ///< It must not exist.
    };

    OpenFile(const std::filesystem::path& path, Purpose purpose);
    OpenFile(OpenFile&& other) noexcept : m_handle(std::exchange(other.m_handle, -1)), m_error(other.m_error) {}
    OpenFile& operator=(OpenFile&& other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        std::swap(m_error, other.m_error);
        return *this;
    }
    ~OpenFile();

    /// Why it could not be opened.
    std::error_code error() const { return m_error; }
    /// Not a device, a pipe or a folder.
    bool isOrdinary() const;
    bool isAt(const std::filesystem::path& path) const;
    bool isDeleted() const;

    /// False only if another holds the lock, and so true where there are no locks. The system releases it, so a killed
    /// program leaves none behind.
    bool claim();
    /// Replaces everything from `offset` on, and returns once the disk has it. If not all fits, none of it stays.
    std::error_code writeFrom(std::size_t offset, std::string_view bytes);

private:
    std::intptr_t m_handle = -1;
    std::error_code m_error;
};

/// A new file survives a power cut only once its folder is on the disk too. Not every file system offers that.
void syncFolderOf(const std::filesystem::path& path);

/// Has the system begin to store what it holds of a file in memory, where it can do so without waiting.
void startStoring(const std::filesystem::path& path);

/// How a child program can write to a file that is open here, and that may have no name yet.
struct Handover {
    std::string standardOutput; ///< Where to send the child's.
    std::string path;           ///< What the child is to open.
};
Handover handOver(int descriptor);

} // namespace tafla::platform
