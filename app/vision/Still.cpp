#include "vision/Still.h"

#include "base/Limits.h"
#include "vision/Damage.h"

#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace tafla::vision {
namespace {

/// Enough for the largest picture at 16 bits a channel.
constexpr int decodedMebibytes = 8 * base::limits::pictureMegapixels;

bool holdsPhotograph(QImageReader& reader)
{
    reader.setDecideFormatFromContent(true);
    const QByteArray format = reader.format();
    return !format.isEmpty() && !format.startsWith("svg") && format != "ico" && format != "pdf";
}

Message damaged()
{
    return Message("vision", "This picture is damaged or cut short. Copy it again, or take another.");
}

Result<QImage> decode(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return fail(Message("vision", "There is no such picture."));
    if (!info.isFile())
        return fail(Message("vision", "This is a folder or a device, not a picture."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Message("vision", "This picture cannot be opened: %1.").with(file.errorString().toStdString()));

    const DecoderComplaints complaints;
    QImageReader reader(&file);
    if (!holdsPhotograph(reader))
        return fail(Message("vision", "This is not a picture that Tafla can read. Use a JPEG or PNG file."));
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > qint64{base::limits::pictureMegapixels} * 1'000'000) {
        return fail(Message("vision", "This picture is %1 by %2 pixels, and the limit is %3 megapixels. Scale it down.")
                        .with(size.width(), size.height(), base::limits::pictureMegapixels));
    }
    if (size.isEmpty() || isIncomplete(file))
        return fail(damaged());

    if (QImageReader::allocationLimit() != 0 && QImageReader::allocationLimit() < decodedMebibytes)
        QImageReader::setAllocationLimit(decodedMebibytes);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull() || complaints.ofLostData())
        return fail(damaged());
    return image;
}

QImage onWhite(const QImage& image)
{
    QImage result(image.size(), QImage::Format_RGB888);
    if (!result.isNull()) {
        result.fill(Qt::white);
        QPainter(&result).drawImage(result.rect(), image);
    }
    return result;
}

} // namespace

Result<device::Frame> loadStill(const QString& path)
{
    const Result<QImage> image = decode(path);
    if (!image)
        return fail(image.error().at(path.toStdString()));
    device::Frame frame = toFrame(*image);
    if (frame.empty())
        return fail(Message("vision", "There is not enough memory for this picture.").at(path.toStdString()));
    return frame;
}

bool isStill(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const DecoderComplaints ignored;
    QImageReader reader(&file);
    return holdsPhotograph(reader);
}

device::Frame toFrame(const QImage& image, base::Instant captured)
{
    const auto owner = std::make_shared<const QImage>(
        image.hasAlphaChannel() ? onWhite(image) : image.convertToFormat(QImage::Format_RGB888));
    if (owner->isNull())
        return {};
    return {owner->width(),
            owner->height(),
            static_cast<int>(owner->bytesPerLine()),
            {owner, owner->constBits()},
            captured};
}

QImage toImage(const device::Frame& frame)
{
    if (frame.empty())
        return {};
    const auto release = [](void* owner) { delete static_cast<device::Frame*>(owner); };
    return {frame.pixels.get(),      frame.width, frame.height, frame.stride, QImage::Format_RGB888, release,
            new device::Frame(frame)};
}

} // namespace tafla::vision
