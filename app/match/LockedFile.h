// A file that one program at a time may write, durably.
#pragma once

#include "base/Result.h"
#include "platform/Files.h"

#include <filesystem>

namespace tafla::match {

/// The system holds the lock, so a killed program leaves none behind. Refusals name the file.
class LockedFile {
public:
    /// Creates the file if there is none. It changes nothing in one that exists.
    static Result<LockedFile> open(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return m_path; }

    /// Replaces everything from `offset` on, and returns once the disk has it.
    Result<> writeFrom(std::size_t offset, std::string_view bytes);

private:
    explicit LockedFile(const std::filesystem::path& path)
        : m_path(path), m_file(path, platform::OpenFile::Purpose::Change)
    {
    }

    std::filesystem::path m_path;
    platform::OpenFile m_file;
};

} // namespace tafla::match
