// A camera on this computer, which may be unplugged and plugged in again.
#pragma once

#include "camera/Source.h"

#include <QCameraDevice>
#include <QTimer>
#include <QVideoFrame>

namespace tafla::camera {

class LiveSource final : public Source {
public:
    LiveSource(const QCameraDevice& camera, CaptureWishes wishes, SourceEvents events);
    ~LiveSource() override;

    Kind kind() const override { return Kind::Live; }
    Result<device::Frame> next() override;
    QString name() const override { return m_camera.description(); }

private:
    struct Capture;

    void start();
    void take(const QVideoFrame& frame);
    void advanceLock(const QVideoFrame& frame);
    void retrySoon(const Message& why);

    QCameraDevice m_camera;
    CaptureWishes m_wishes;
    SourceEvents m_events;
    std::unique_ptr<Capture> m_capture;
    QVideoFrame m_newest; ///< Converted only if it is asked for.
    base::Instant m_arrived;
    QTimer m_silence;
    QTimer m_retry;
};

} // namespace tafla::camera
