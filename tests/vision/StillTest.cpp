#include "support/Photos.h"

#include <QBuffer>
#include <QTemporaryDir>
#include <QtEndian>

#include <gmock/gmock.h>

namespace tafla::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

QByteArray encoded(const QImage& image, const char* format)
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

Result<device::Frame> loadBytes(const QByteArray& bytes, const QString& name = "Zoë's board.JPG")
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(bytes);
    file.close();
    return vision::loadStill(file.fileName());
}

QImage busyPicture()
{
    return photograph(frameSet(), scattered(frameSet(), 1));
}

TEST(Still, everyPixelFormatGivesTheSameColour)
{
    for (const QImage::Format format :
         {QImage::Format_RGB32, QImage::Format_ARGB32, QImage::Format_RGBA64, QImage::Format_Grayscale8,
          QImage::Format_Grayscale16, QImage::Format_Indexed8}) {
        QImage grey(5, 3, QImage::Format_RGB32);
        grey.fill(QColor(100, 100, 100));
        const device::Frame frame = must(loadBytes(encoded(grey.convertToFormat(format), "PNG")));
        EXPECT_EQ(vision::toImage(frame).pixelColor(4, 2), QColor(100, 100, 100)) << format;
    }
}

TEST(Still, transparentPartsBecomeWhite)
{
    QImage clear(2, 2, QImage::Format_ARGB32);
    clear.fill(Qt::transparent);
    EXPECT_EQ(vision::toImage(vision::toFrame(clear)).pixelColor(1, 1), QColor(Qt::white));
}

TEST(Still, isTurnedAsItsExifDataAsks)
{
    QImage wide(64, 32, QImage::Format_RGB32);
    wide.fill(Qt::black);
    QPainter(&wide).fillRect(0, 0, 32, 32, Qt::white);
    const QByteArray quarterTurnRight =
        QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
    const QImage upright = vision::toImage(must(loadBytes(encoded(wide, "JPEG").insert(20, quarterTurnRight))));
    ASSERT_EQ(upright.size(), QSize(32, 64));
    EXPECT_GT(upright.pixelColor(16, 8).value(), 240);
    EXPECT_LT(upright.pixelColor(16, 56).value(), 15);
}

TEST(Still, dataAfterAJpegIsHarmless)
{
    EXPECT_EQ(must(loadBytes(encoded(busyPicture(), "JPEG") + "a motion photo's video")).width, 640);
}

TEST(Still, badFilesAreRefusedByName)
{
    const QByteArray jpeg = encoded(busyPicture(), "JPEG");
    const QByteArray png = encoded(busyPicture(), "PNG");
    const QByteArray bmp = encoded(busyPicture(), "BMP");
    QByteArray vast = jpeg;
    qToBigEndian<quint32>(60'000U << 16 | 60'000U, vast.data() + vast.indexOf("\xFF\xC0") + 5);

    for (const auto& [bytes, cause] : std::vector<std::pair<QByteArray, const char*>>{
             {"", "not a picture"},
             {"not a picture", "not a picture"},
             {"<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>", "not a picture"},
             {jpeg.left(jpeg.size() / 2), "cut short"},
             {jpeg.left(jpeg.size() / 2) + "\xFF\xD9", "damaged"},
             {jpeg.left(30), "cut short"},
             {png.left(png.size() / 2), "cut short"},
             {QByteArray(png).replace(3000, 4, "oops"), "damaged"},
             {bmp.left(bmp.size() / 2), "cut short"},
             {vast, "100 megapixels"},
         })
        EXPECT_THAT(refusal(loadBytes(bytes, "bad.jpg")), AllOf(HasSubstr("bad.jpg"), HasSubstr(cause)));

    const QTemporaryDir folder;
    EXPECT_THAT(refusal(vision::loadStill(folder.path())), HasSubstr("folder"));
    EXPECT_THAT(refusal(vision::loadStill(folder.filePath("gone.png"))),
                AllOf(HasSubstr("gone.png"), HasSubstr("no such")));
}

} // namespace
} // namespace tafla::test
