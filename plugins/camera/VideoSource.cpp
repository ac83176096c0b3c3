// Every frame of a video file. Qt's player keeps to the clock and drops frames, so OpenCV decodes these.
#include "base/Limits.h"
#include "camera/Source.h"

#include <QFile>
#include <QFileInfo>

#include <opencv2/core/utils/logger.hpp>
#include <opencv2/imgproc.hpp>
#include <opencv2/videoio.hpp>

namespace tafla::camera {
namespace {

class VideoSource final : public Source {
public:
    explicit VideoSource(QString path) : m_path(std::move(path)) {}

    Result<> open()
    {
        // A refusal says what is wrong, once. FFmpeg and OpenCV would add pages of their own.
        if (!qEnvironmentVariableIsSet("OPENCV_FFMPEG_LOGLEVEL"))
            qputenv("OPENCV_FFMPEG_LOGLEVEL", "-8");
        cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);

        // An absolute path cannot be taken for a URL. FFmpeg would play any text file as terminal art.
        if (!m_video.open(QFile::encodeName(QFileInfo(m_path).absoluteFilePath()).toStdString(), cv::CAP_FFMPEG)
            || m_video.get(cv::CAP_PROP_FOURCC) == cv::VideoWriter::fourcc('a', 'n', 's', 'i'))
            return unreadable();
        if (m_video.get(cv::CAP_PROP_FRAME_WIDTH) * m_video.get(cv::CAP_PROP_FRAME_HEIGHT)
            > base::limits::pictureMegapixels * 1e6) {
            return fail(Message("camera", "This video's frames are beyond the limit of %1 megapixels.")
                            .with(base::limits::pictureMegapixels)
                            .at(m_path.toStdString()));
        }
        m_grabbed = m_video.grab();
        return m_grabbed ? Result<>() : unreadable();
    }

    Kind kind() const override { return Kind::Recording; }
    QString name() const override { return m_path; }

    Result<device::Frame> next() override
    {
        try {
            cv::Mat decoded;
            if (!(std::exchange(m_grabbed, false) || m_video.grab()) || !m_video.retrieve(decoded))
                return device::Frame();
            const auto rgb = std::make_shared<cv::Mat>();
            cv::cvtColor(decoded, *rgb, cv::COLOR_BGR2RGB);
            return device::Frame{
                rgb->cols, rgb->rows, static_cast<int>(rgb->step), {rgb, rgb->data}, base::steadyClock().now()};
        } catch (const std::exception&) {
            return unreadable();
        }
    }

    tl::unexpected<Message> unreadable() const
    {
        return fail(Message("camera", "This is not a picture or video that Tafla can read, or it is damaged.")
                        .at(m_path.toStdString()));
    }

private:
    QString m_path;
    cv::VideoCapture m_video;
    bool m_grabbed = false;
};

} // namespace

extern "C" void taflaOpenVideo(const QString& path, Result<std::unique_ptr<Source>>& source)
{
    auto video = std::make_unique<VideoSource>(path);
    try {
        if (const Result<> opened = video->open(); opened)
            source = std::move(video);
        else
            source = fail(opened.error());
    } catch (const std::exception&) {
        source = video->unreadable();
    }
}

static_assert(std::is_same_v<decltype(taflaOpenVideo), VideoOpener>);

} // namespace tafla::camera
