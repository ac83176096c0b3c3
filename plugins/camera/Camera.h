// The camera device: it answers requests for frames and readings from its source.
#pragma once

#include "camera/FeedSource.h"
#include "vision/Reader.h"

namespace tafla::camera {

class Camera final : public QObject,
                     public device::Device,
                     public device::Input,
                     public device::FrameSource,
                     public device::FrameSink {
    Q_OBJECT
    Q_INTERFACES(tafla::device::Device tafla::device::Input tafla::device::FrameSource tafla::device::FrameSink)

public:
    /// Without a calibration it gives frames, and fails when asked for a reading.
    Result<> open(const device::Setup& setup, device::Listener& listener) override;
    void requestReading(const device::ScenePtr& scene) override;
    void requestFrame() override;
    /// Ignored unless the source is `feed`.
    void takeFrame(const device::Frame& frame) override;

private:
    void serve();
    void read(const device::Frame& frame);
    void reportSource(const device::Status& status);
    void report(const device::Status& status);

    device::Listener* m_listener = nullptr;
    device::Status m_status;
    device::Status m_sourceStatus;
    Result<vision::Reader> m_reader = fail({});
    std::unique_ptr<Source> m_source;
    FeedSource* m_feed = nullptr;
    bool m_hasLostBoard = false;
    bool m_stills = false;

    device::ScenePtr m_scene;
    bool m_readingWanted = false;
    bool m_frameWanted = false;
    bool m_everRead = false;
};

} // namespace tafla::camera
