#include "camera/LiveSource.h"

#include "camera/Attached.h"
#include "camera/ExposureLock.h"
#include "camera/VideoFrame.h"

#include <QCamera>
#include <QMediaCaptureSession>
#include <QVideoSink>

namespace tafla::camera {
namespace {

using namespace std::chrono_literals;

/// Of the formats that can be converted: the preferred proportions, then a fluent rate, then the nearest size.
std::optional<QCameraFormat> bestFormat(const QCameraDevice& camera, QSize preferred)
{
    QList<QCameraFormat> formats = camera.videoFormats();
    formats.removeIf([](const QCameraFormat& format) { return !canConvert(format.pixelFormat()); });
    if (formats.isEmpty())
        return std::nullopt;
    return *std::ranges::min_element(formats, {}, [&](const QCameraFormat& format) {
        const QSize size = format.resolution();
        return std::tuple(size.width() * preferred.height() != size.height() * preferred.width(),
                          format.maxFrameRate() < 14, std::abs(size.width() - preferred.width()),
                          format.pixelFormat() == QVideoFrameFormat::Format_Jpeg);
    });
}

} // namespace

struct LiveSource::Capture {
    QVideoSink sink;
    QCamera camera;
    QMediaCaptureSession session;
    std::optional<ExposureLock> lock;
};

LiveSource::LiveSource(const QCameraDevice& camera, CaptureWishes wishes, SourceEvents events)
    : m_camera(camera), m_wishes(wishes), m_events(std::move(events))
{
    m_silence.setSingleShot(true);
    m_silence.setInterval(4s);
    m_silence.callOnTimeout([this] {
        retrySoon(Message("camera", "The camera \"%1\" sends no pictures. Check its cable, and close other programs "
                                    "that use it.")
                      .with(name().toStdString()));
    });
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout([this] { start(); });
    m_retry.start(0s);
}

LiveSource::~LiveSource()
{
    m_newest = {}; // It borrows a buffer from the capture.
}

void LiveSource::start()
{
    m_newest = {};
    m_capture.reset();

    // A camera that was plugged in again may have another id.
    const QList<QCameraDevice> cameras = attachedCameras();
    const auto found = std::ranges::max_element(cameras, {}, [this](const QCameraDevice& camera) {
        return std::pair(camera.description() == name(), camera.id() == m_camera.id());
    });
    if (found == cameras.end() || found->description() != name()) {
        retrySoon(Message("camera", "The camera \"%1\" is unplugged.").with(name().toStdString()));
        return;
    }
    m_camera = *found;
    const std::optional<QCameraFormat> format = bestFormat(m_camera, m_wishes.size);
    if (!format) {
        m_events.statusChanged({device::Status::State::Failed,
                                Message("camera", "The camera \"%1\" offers no picture format that Tafla can read.")
                                    .with(name().toStdString())});
        return;
    }

    m_capture = std::make_unique<Capture>();
    QCamera& camera = m_capture->camera;
    QObject::connect(&m_capture->sink, &QVideoSink::videoFrameChanged, &camera,
                     [this](const QVideoFrame& frame) { take(frame); });
    QObject::connect(&camera, &QCamera::errorOccurred, &camera, [this](QCamera::Error, const QString& text) {
        retrySoon(
            Message("camera", "The camera \"%1\" has stopped: %2").with(name().toStdString(), text.toStdString()));
    });
    camera.setCameraDevice(m_camera);
    camera.setCameraFormat(*format);
    m_capture->session.setCamera(&camera);
    m_capture->session.setVideoSink(&m_capture->sink);
    m_silence.start();
    camera.start();
}

void LiveSource::take(const QVideoFrame& frame)
{
    if (!frame.isValid())
        return;
    m_newest = frame;
    m_arrived = base::steadyClock().now();
    m_retry.stop();
    m_silence.start();
    if (m_wishes.lock)
        advanceLock(frame);
    m_events.statusChanged({device::Status::State::Ready, m_capture->lock ? m_capture->lock->report() : Message()});
    m_events.frameArrived();
}

void LiveSource::advanceLock(const QVideoFrame& frame)
{
    std::optional<ExposureLock>& lock = m_capture->lock;
    if (!lock)
        lock.emplace(controlsOf(m_camera.id()), m_arrived);
    if (lock->isDue(m_arrived))
        lock->step(brightnessOf(convertFrame(frame, m_arrived)), m_arrived);
}

void LiveSource::retrySoon(const Message& why)
{
    m_silence.stop();
    m_retry.start(1s);
    m_events.statusChanged({device::Status::State::Retrying, why});
}

Result<device::Frame> LiveSource::next()
{
    return convertFrame(std::exchange(m_newest, {}), m_arrived);
}

} // namespace tafla::camera
