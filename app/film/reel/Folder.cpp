#include "film/reel/Folder.h"

#include "film/reel/Index.h"

#include <QDir>
#include <QLocale>

#include <set>

namespace tafla::film {
namespace {

std::uintmax_t bytesIn(const std::filesystem::path& folder)
{
    std::uintmax_t bytes = 0;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
        bytes += file.size();
    return bytes;
}

} // namespace

std::filesystem::path videoFolderOf(const std::filesystem::path& matchFile)
{
    return std::filesystem::path(matchFile).replace_extension(videoExtension);
}

std::uintmax_t bytesOfVideo(const std::filesystem::path& matchFile)
{
    return bytesIn(videoFolderOf(matchFile));
}

void removeVideoOf(const std::filesystem::path& matchFile)
{
    std::error_code ignored;
    if (matchFile.has_filename())
        std::filesystem::remove_all(videoFolderOf(matchFile), ignored);
}

void shareVideo(const std::filesystem::path& matchFile, const std::filesystem::path& copy)
{
    const std::filesystem::path from = videoFolderOf(matchFile);
    const std::filesystem::path to = videoFolderOf(copy);
    const Result<Index> index = readIndex(from);
    std::error_code error;
    if (!index || index->reels.empty() || !std::filesystem::create_directory(to, error))
        return;
    for (const Reel& reel : index->reels) {
        std::filesystem::create_hard_link(from / reel.file, to / reel.file, error);
        // Copying gigabytes would keep the caller waiting.
        if (error)
            std::filesystem::create_symlink(std::filesystem::absolute(from / reel.file), to / reel.file, error);
    }
    std::filesystem::copy_file(from / indexName, to / indexName, error);
}

std::vector<Message> strandedVideos(const std::filesystem::path& folder)
{
    const QDir dir(folder);
    std::set<std::filesystem::path> owned;
    for (const QFileInfo& file : dir.entryInfoList(QDir::Files))
        owned.insert(videoFolderOf(file.filesystemFilePath()));
    std::vector<Message> found;
    for (const QFileInfo& each : dir.entryInfoList({'*' + QString::fromUtf8(videoExtension.data())}, QDir::Dirs)) {
        const std::filesystem::path video = each.filesystemFilePath();
        if (owned.contains(video))
            continue;
        const QString size =
            QLocale().formattedDataSize(static_cast<qint64>(bytesIn(video)), 0, QLocale::DataSizeSIFormat);
        found.push_back(Message("film", "The match of this video (%1) is gone. Delete the folder, or rename it after "
                                        "its match.")
                            .with(size.toStdString())
                            .at(video.string()));
    }
    return found;
}

} // namespace tafla::film
