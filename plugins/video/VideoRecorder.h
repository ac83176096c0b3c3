// The video recorder: a track for each camera, for as long as there is FFmpeg and room on the disk.
#pragma once

#include "device/Recorder.h"
#include "video/Track.h"

#include <QTimer>

namespace tafla::video {

class VideoRecorder final : public QObject, public device::Device, public device::Output, public device::Recorder {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Output tafla::device::Recorder)

public:
    ~VideoRecorder() override;

    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    /// Takes its time over the last scene, so that a program that ends with the match has filmed how it ended.
    void show(const device::ScenePtr& scene) override;

    std::vector<QString> cameras() override { return m_cameras; }
    void record(const QString& folder) override;
    void stop(const Message& why) override;
    void film(int camera, const device::Frame& frame) override;
    void cameraFault(int camera, const Message& fault) override;
    void caughtUp(Time from, Time to) override;

private:
    void review();
    Message obstacle() const;
    device::Status status() const;
    void report();

    device::Listener* m_listener = nullptr;
    device::Status m_reported;
    std::vector<QString> m_cameras;
    std::vector<Track> m_tracks;
    std::uintmax_t m_reserve = 0; // In bytes.
    std::filesystem::path m_folder;
    Message m_whyStopped;
    Message m_obstacle;
    QTimer m_reviews;
    QTimer m_lingering;
    device::ScenePtr m_lastScene;
};

} // namespace tafla::video
