#include "camera/PictureSource.h"

#include "vision/Still.h"

#include <QCollator>
#include <QDir>

namespace tafla::camera {

bool isPictureFile(const QFileInfo& file)
{
    const QString suffix = file.suffix().toLower();
    if (suffix == "mjpg" || suffix == "mjpeg") // A video that begins as a JPEG picture does.
        return false;
    static const QStringList suffixes{"jpg", "jpeg", "png", "bmp", "webp", "tif", "tiff", "heic", "heif", "avif"};
    return suffixes.contains(suffix) || vision::isStill(file.filePath());
}

Result<std::unique_ptr<Source>> PictureSource::ofFile(const QString& path)
{
    return std::make_unique<PictureSource>(QStringList(path));
}

Result<std::unique_ptr<Source>> PictureSource::ofFolder(const QString& path)
{
    QStringList files;
    for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files, QDir::Name)) {
        if (!file.fileName().startsWith('.') && isPictureFile(file))
            files << file.filePath();
    }
    if (files.isEmpty())
        return fail(Message("camera", "This folder holds no JPEG or PNG pictures.").at(path.toStdString()));

    // A fixed language, so that the order is the same for everybody. The C locale would ignore the numeric mode.
    QCollator collator((QLocale(QLocale::English)));
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(files, collator);
    return std::make_unique<PictureSource>(std::move(files));
}

Result<device::Frame> PictureSource::next()
{
    return m_taken < m_files.size() ? vision::loadStill(m_files[m_taken++]) : device::Frame();
}

} // namespace tafla::camera
