#include "editor/board/Pictures.h"

#include "base/Limits.h"
#include "base/TextFile.h"
#include "record/Paths.h"
#include "render/Picture.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>

namespace tafla::editor {
namespace {

constexpr std::size_t largestPictureFile = 256 * base::limits::mebibyte;
constexpr qint64 mostPixelsToImport = 100'000'000;

std::string addressOf(const char* type, const QByteArray& bytes)
{
    return "data:image/" + std::string(type) + ";base64," + bytes.toBase64().toStdString();
}

QByteArray encoded(const QImage& image, const char* format, int quality = -1)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

std::string smallestAddress(const QImage& picture)
{
    const QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb));
    if (std::ranges::any_of(pixels, [](QRgb pixel) { return qAlpha(pixel) < 255; }))
        return addressOf("png", encoded(image, "png"));
    const QImage opaque = image.convertToFormat(QImage::Format_RGB32);
    const QByteArray png = encoded(opaque, "png");
    const QByteArray jpeg = encoded(opaque, "jpeg", 85);
    return jpeg.isEmpty() || png.size() <= jpeg.size() ? addressOf("png", png) : addressOf("jpeg", jpeg);
}

/// Null if it is damaged.
QImage drawn(std::string_view bytes, int side)
{
    const render::Picture picture(bytes, Qt::black);
    if (picture.size().isEmpty())
        return {};
    QImage image(picture.size().scaled(side, side, Qt::KeepAspectRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        image.fill(Qt::transparent);
        QPainter painter(&image);
        picture.draw(painter, image.rect());
    }
    return image;
}

} // namespace

Result<std::string> embedPicture(const QString& file, int longestSide)
{
    const std::string name = QFileInfo(file).fileName().toStdString();
    const Result<std::string> bytes = base::readFile(toPath(file), largestPictureFile);
    if (!bytes)
        return fail(bytes.error());
    const Message unreadable =
        Message("editor", "\"%1\" is not a picture that Tafla can read. Use PNG, JPEG or SVG.").with(name);

    if (file.endsWith(".svg", Qt::CaseInsensitive) || base::decodeText(bytes->substr(0, 64)).starts_with('<')) {
        // The text is UTF-8 from here on, whatever its first line said.
        static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*\?>\s*)");
        const QByteArray svg = QString::fromStdString(base::decodeText(*bytes)).remove(declaration).toUtf8();
        const QImage image = drawn(svg.toStdString(), longestSide);
        if (image.isNull())
            return fail(unreadable);
        return svg.size() <= longestSide * 256 ? addressOf("svg+xml", svg) : smallestAddress(image);
    }

    QByteArray data = QByteArray::fromStdString(*bytes);
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray format = reader.format();
    if (format.startsWith("svg"))
        return fail(unreadable);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > mostPixelsToImport)
        return fail(Message("editor", "\"%1\" is larger than the limit of 100 megapixels.").with(name));
    QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), 1024));
    if (std::max(size.width(), size.height()) > longestSide)
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        return fail(!format.isEmpty() ? Message("editor", "The picture \"%1\" is damaged or incomplete.").with(name)
                                      : unreadable);
    return smallestAddress(image);
}

double aspectOf(const std::string& address)
{
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(address.substr(address.find(',') + 1)));
    const QSizeF size = render::Picture(bytes.toStdString(), Qt::black).size();
    return size.isEmpty() ? 1 : size.height() / size.width();
}

QString picturePatterns()
{
    QStringList patterns{"*.svg"};
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        if (!format.startsWith("svg"))
            patterns << "*." + format;
    }
    return patterns.join(' ');
}

} // namespace tafla::editor
