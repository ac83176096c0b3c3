// Writes pictures as an MP4 film that any player or browser shows. Its calls wait for FFmpeg.
#pragma once

#include "film/reel/Index.h"

#include <QImage>
#include <QProcess>
#include <QSaveFile>

namespace tafla::film {

/// Refuses a wrong extension, a place that cannot be written, and a computer without FFmpeg.
Result<> checkFilmPath(const std::filesystem::path& path);

/// Nothing is at the path, and what was there stays, until `finish` succeeds.
class Encoder {
public:
    ~Encoder();

    /// Both sides must be even.
    Result<> open(const std::filesystem::path& path, QSize size);
    /// It is shown for so long.
    Result<> add(const QImage& picture, Duration duration);
    Result<> finish();

    Duration length() const { return m_length; }

private:
    Result<> send(Duration time);
    tl::unexpected<Message> unwritable() const;
    tl::unexpected<Message> failure();

    std::filesystem::path m_path;
    QSaveFile m_partial;
    QProcess m_process;
    QImage m_picture;
    Duration m_length{};
};

} // namespace tafla::film
