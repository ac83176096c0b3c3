#include "match/LockedFile.h"

namespace tafla::match {
namespace {

auto cannotWrite(const std::filesystem::path& path, std::error_code error)
{
    return fail(Message("match", "The match cannot be saved: %1.").with(error.message()).at(path.string()));
}

} // namespace

Result<LockedFile> LockedFile::open(const std::filesystem::path& path)
{
    LockedFile locked(path);
    if (locked.m_file.error())
        return cannotWrite(path, locked.m_file.error());
    if (!locked.m_file.isOrdinary())
        return fail(Message("match", "A match can be kept only in an ordinary file.").at(path.string()));
    if (!locked.m_file.claim() || !locked.m_file.isAt(path))
        return fail(Message("match", "This match is already being played. Close it there first, or choose another "
                                     "file.")
                        .at(path.string()));
    platform::syncFolderOf(path);
    return locked;
}

Result<> LockedFile::writeFrom(std::size_t offset, std::string_view bytes)
{
    if (const std::error_code error = m_file.writeFrom(offset, bytes))
        return cannotWrite(m_path, error);
    if (m_file.isDeleted())
        return fail(
            Message("match", "The match cannot be saved: its file was deleted or replaced.").at(m_path.string()));
    return {};
}

} // namespace tafla::match
