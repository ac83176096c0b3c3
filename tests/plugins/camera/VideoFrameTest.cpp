#include "camera/VideoFrame.h"

#include "vision/Still.h"

#include <QImage>

#include <gtest/gtest.h>

namespace tafla::test {
namespace {

TEST(VideoFrame, everyCameraFormatGivesTheSameRed)
{
    using enum QVideoFrameFormat::PixelFormat;
    // The bytes that repeat in each plane. By BT.601, red has Y 81, U 90 and V 240.
    using Planes = std::vector<std::vector<uchar>>;
    for (const auto& [format, planes] : std::vector<std::pair<QVideoFrameFormat::PixelFormat, Planes>>{
             {Format_YUYV, {{81, 90, 81, 240}}},
             {Format_UYVY, {{90, 81, 240, 81}}},
             {Format_NV12, {{81}, {90, 240}}},
             {Format_NV21, {{81}, {240, 90}}},
             {Format_YUV420P, {{81}, {90}, {240}}},
             {Format_YV12, {{81}, {240}, {90}}},
             {Format_BGRX8888, {{0, 0, 255, 255}}},
         }) {
        QVideoFrame video(QVideoFrameFormat({64, 48}, format));
        ASSERT_TRUE(video.map(QVideoFrame::WriteOnly));
        for (int plane = 0; plane < std::ssize(planes); ++plane) {
            for (int at = 0; at < video.mappedBytes(plane); ++at)
                video.bits(plane)[at] = planes[plane][at % planes[plane].size()];
        }
        video.unmap();

        EXPECT_TRUE(camera::canConvert(format));
        const QImage image = vision::toImage(camera::convertFrame(video, {}));
        ASSERT_EQ(image.size(), QSize(64, 48)) << format;
        const QColor colour = image.pixelColor(63, 47);
        EXPECT_TRUE(colour.red() > 250 && colour.green() < 5 && colour.blue() < 5) << format;
    }
}

TEST(VideoFrame, anInvalidFrameGivesNothing)
{
    EXPECT_TRUE(camera::convertFrame({}, {}).empty());
}

} // namespace
} // namespace tafla::test
