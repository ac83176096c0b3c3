// A file that one program at a time may write, durably. All that a journal needs from the operating system.
#pragma once

#include "base/Result.h"

#include <filesystem>
#include <utility>

namespace tafla::match {

/// The system holds the lock, so a killed program leaves none behind. Refusals name the file.
class LockedFile {
public:
    /// Creates the file if there is none. It changes nothing in one that exists.
    static Result<LockedFile> open(const std::filesystem::path& path);

    LockedFile(LockedFile&& other) noexcept;
    LockedFile& operator=(LockedFile&& other) noexcept;
    ~LockedFile();

    const std::filesystem::path& path() const { return m_path; }

    /// Replaces everything from `offset` on, and returns once the disk has it.
    Result<> writeFrom(std::size_t offset, std::string_view bytes);

private:
    LockedFile(std::filesystem::path path, int descriptor) : m_path(std::move(path)), m_descriptor(descriptor) {}

    bool isStillAtPath() const;

    std::filesystem::path m_path;
    int m_descriptor = -1;
};

} // namespace tafla::match
