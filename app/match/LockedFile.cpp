// The POSIX form.
#include "match/LockedFile.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace tafla::match {
namespace {

auto cannotWrite(const std::filesystem::path& path, int error)
{
    return fail(Message("match", "The match cannot be saved: %1.")
                    .with(std::generic_category().message(error))
                    .at(path.string()));
}

/// A new file survives a power cut only once its folder is on the disk too. Not every file system offers that.
void syncFolderOf(const std::filesystem::path& path)
{
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
}

} // namespace

Result<LockedFile> LockedFile::open(const std::filesystem::path& path)
{
    LockedFile file(path, ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0666));
    struct stat status = {};
    if (file.m_descriptor < 0 || ::fstat(file.m_descriptor, &status) != 0)
        return cannotWrite(path, errno);
    if (!S_ISREG(status.st_mode))
        return fail(Message("match", "A match can be kept only in an ordinary file.").at(path.string()));
    // A file system without locks gives another error, and is still good for a journal.
    const bool held = ::flock(file.m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (held || !file.isStillAtPath())
        return fail(Message("match", "This match is already being played. Close it there first, or choose another "
                                     "file.")
                        .at(path.string()));
    syncFolderOf(path);
    return file;
}

LockedFile::LockedFile(LockedFile&& other) noexcept
    : m_path(std::move(other.m_path)), m_descriptor(std::exchange(other.m_descriptor, -1))
{
}

LockedFile& LockedFile::operator=(LockedFile&& other) noexcept
{
    std::swap(m_path, other.m_path);
    std::swap(m_descriptor, other.m_descriptor);
    return *this;
}

LockedFile::~LockedFile()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

Result<> LockedFile::writeFrom(std::size_t offset, std::string_view bytes)
{
    auto at = static_cast<off_t>(offset);
    if (::ftruncate(m_descriptor, at) != 0)
        return cannotWrite(m_path, errno);
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(m_descriptor, bytes.data(), bytes.size(), at);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0) {
            const int error = written < 0 ? errno : ENOSPC;
            // Half a line would do no harm at the end, but half a header would make the file unusable.
            std::ignore = ::ftruncate(m_descriptor, static_cast<off_t>(offset));
            return cannotWrite(m_path, error);
        }
        at += written;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    if (::fsync(m_descriptor) != 0)
        return cannotWrite(m_path, errno);
    struct stat status = {};
    if (::fstat(m_descriptor, &status) == 0 && status.st_nlink == 0)
        return fail(
            Message("match", "The match cannot be saved: its file was deleted or replaced.").at(m_path.string()));
    return {};
}

bool LockedFile::isStillAtPath() const
{
    struct stat opened = {};
    struct stat named = {};
    return ::fstat(m_descriptor, &opened) == 0 && ::stat(m_path.c_str(), &named) == 0 && opened.st_dev == named.st_dev
           && opened.st_ino == named.st_ino;
}

} // namespace tafla::match
