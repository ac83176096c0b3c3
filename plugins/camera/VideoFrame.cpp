#include "camera/VideoFrame.h"

#include "vision/Damage.h"
#include "vision/Still.h"

#include <QImage>

#include <opencv2/imgproc.hpp>

namespace tafla::camera {
namespace {

using Format = QVideoFrameFormat;

/// Null if the format is not one of the YUV layouts that cameras use.
QImage fromYuv(QVideoFrame& video)
{
    const auto plane = [&](int index, int type) {
        const int divisor = index == 0 ? 1 : 2;
        return cv::Mat(video.height() / divisor, video.width() / divisor, type, video.bits(index),
                       video.bytesPerLine(index));
    };
    const auto interleaved = [&](int u, int v) {
        cv::Mat both;
        cv::merge(std::array{plane(u, CV_8UC1), plane(v, CV_8UC1)}, both);
        return both;
    };
    QImage image(video.size(), QImage::Format_RGB888);
    if (image.isNull())
        return {};
    cv::Mat rgb(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine());
    const auto withChroma = [&](const cv::Mat& chroma, int code = cv::COLOR_YUV2RGB_NV12) {
        cv::cvtColorTwoPlane(plane(0, CV_8UC1), chroma, rgb, code);
    };
    switch (video.pixelFormat()) {
    case Format::Format_YUYV: cv::cvtColor(plane(0, CV_8UC2), rgb, cv::COLOR_YUV2RGB_YUYV); break;
    case Format::Format_UYVY: cv::cvtColor(plane(0, CV_8UC2), rgb, cv::COLOR_YUV2RGB_UYVY); break;
    case Format::Format_NV12: withChroma(plane(1, CV_8UC2)); break;
    case Format::Format_NV21: withChroma(plane(1, CV_8UC2), cv::COLOR_YUV2RGB_NV21); break;
    case Format::Format_YUV420P: withChroma(interleaved(1, 2)); break;
    case Format::Format_YV12: withChroma(interleaved(2, 1)); break;
    default: return {};
    }
    return image;
}

QImage decodeMapped(QVideoFrame& video)
{
    if (video.pixelFormat() == Format::Format_Jpeg) {
        const vision::DecoderComplaints complaints;
        QImage image = QImage::fromData(video.bits(0), video.mappedBytes(0), "JPEG");
        return complaints.ofLostData() ? QImage() : image;
    }
    if (const QImage::Format plain = Format::imageFormatFromPixelFormat(video.pixelFormat());
        plain != QImage::Format_Invalid)
        return QImage(video.bits(0), video.width(), video.height(), video.bytesPerLine(0), plain).copy();
    try {
        return fromYuv(video);
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace

bool canConvert(Format::PixelFormat format)
{
    constexpr std::array known{Format::Format_Jpeg, Format::Format_YUYV,    Format::Format_UYVY, Format::Format_NV12,
                               Format::Format_NV21, Format::Format_YUV420P, Format::Format_YV12};
    return std::ranges::count(known, format) > 0
           || Format::imageFormatFromPixelFormat(format) != QImage::Format_Invalid;
}

device::Frame convertFrame(QVideoFrame video, base::Instant captured)
{
    if (!video.map(QVideoFrame::ReadOnly))
        return {};
    const QImage image = decodeMapped(video);
    video.unmap();
    return vision::toFrame(image, captured);
}

} // namespace tafla::camera
