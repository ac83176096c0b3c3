#include "platform/Files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>

namespace tafla::platform {
namespace {

std::error_code errorNumbered(int number)
{
    return {number, std::generic_category()};
}

int flagsFor(OpenFile::Purpose purpose)
{
    if (purpose == OpenFile::Purpose::Look)
        return O_RDONLY;
    return O_RDWR | O_CREAT | (purpose == OpenFile::Purpose::Create ? O_EXCL : 0);
}

} // namespace

OpenFile::OpenFile(const std::filesystem::path& path, Purpose purpose)
    : m_handle(open(path.c_str(), flagsFor(purpose) | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0666)),
      m_error(errorNumbered(m_handle < 0 ? errno : 0))
{
}

OpenFile::~OpenFile()
{
    if (m_handle >= 0)
        close(static_cast<int>(m_handle));
}

bool OpenFile::isOrdinary() const
{
    struct stat status = {};
    return fstat(static_cast<int>(m_handle), &status) == 0 && S_ISREG(status.st_mode);
}

bool OpenFile::isAt(const std::filesystem::path& path) const
{
    struct stat opened = {};
    struct stat named = {};
    return fstat(static_cast<int>(m_handle), &opened) == 0 && stat(path.c_str(), &named) == 0
           && opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool OpenFile::isDeleted() const
{
    struct stat status = {};
    return fstat(static_cast<int>(m_handle), &status) == 0 && status.st_nlink == 0;
}

bool OpenFile::claim()
{
    return flock(static_cast<int>(m_handle), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::error_code OpenFile::writeFrom(std::size_t offset, std::string_view bytes)
{
    const int descriptor = static_cast<int>(m_handle);
    auto at = static_cast<off_t>(offset);
    if (ftruncate(descriptor, at) != 0)
        return errorNumbered(errno);
    while (!bytes.empty()) {
        const ssize_t written = pwrite(descriptor, bytes.data(), bytes.size(), at);
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0) {
            const std::error_code error = errorNumbered(written < 0 ? errno : ENOSPC);
            std::ignore = ftruncate(descriptor, static_cast<off_t>(offset));
            return error;
        }
        at += written;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return errorNumbered(fsync(descriptor) == 0 ? 0 : errno);
}

void syncFolderOf(const std::filesystem::path& path)
{
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

void startStoring([[maybe_unused]] const std::filesystem::path& path)
{
#ifdef __linux__
    if (const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
        close(descriptor);
    }
#endif
}

Handover handOver(int descriptor)
{
    return {"/dev/fd/" + std::to_string(descriptor), "/dev/stdout"};
}

} // namespace tafla::platform
