#include "camera/Camera.h"

namespace tafla::camera {

using State = device::Status::State;

Result<> Camera::open(const device::Setup& setup, device::Listener& listener)
{
    m_listener = &listener;
    const Result<vision::Calibration> calibration = vision::calibrationFromJson(setup.calibration);
    m_reader = calibration ? vision::Reader::create(setup, *calibration) : fail(calibration.error());
    if (!m_reader && !setup.calibration.isEmpty())
        return fail(m_reader.error());

    const QString choice = setup.settings.value("source").toString();
    if (choice == FeedSource::choice) {
        auto feed = std::make_unique<FeedSource>();
        m_feed = feed.get();
        m_source = std::move(feed);
    } else {
        const QSize preferred = calibration ? QSize(calibration->width, calibration->height) : QSize(1280, 720);
        Result<std::unique_ptr<Source>> source =
            openSource(choice, {preferred, setup.settings.value("lock").toBool()},
                       {[this] { serve(); }, [this](const device::Status& status) { reportSource(status); }});
        if (!source)
            return fail(source.error());
        m_source = std::move(*source);
    }
    m_stills = setup.settings.value("stills").toBool() || m_source->kind() == Source::Kind::Picture;
    if (m_feed || m_source->kind() != Source::Kind::Live)
        reportSource({State::Ready});
    return {};
}

void Camera::requestReading(const device::ScenePtr& scene)
{
    if (!m_reader) {
        report({State::Failed, m_reader.error()});
        return;
    }
    m_scene = scene;
    m_readingWanted = m_everRead = true;
    serve();
}

void Camera::requestFrame()
{
    m_frameWanted = true;
    serve();
}

void Camera::takeFrame(const device::Frame& frame)
{
    if (!m_feed)
        return;
    m_feed->put(frame);
    serve();
}

void Camera::serve()
{
    if (!m_source || m_status.state == State::Ended || m_status.state == State::Failed)
        return;
    // A preview must not use up the frames of a recording that is being read. It gets those that are read.
    const bool live = m_source->kind() == Source::Kind::Live;
    const bool previewing = m_frameWanted && (live || !m_everRead);
    if (!m_readingWanted && !previewing)
        return;

    const Result<device::Frame> frame = m_source->next();
    if (!frame) {
        report({State::Failed, frame.error()});
    } else if (!frame->empty()) {
        if (std::exchange(m_frameWanted, false))
            m_listener->captured(*frame);
        if (std::exchange(m_readingWanted, false))
            read(*frame);
    } else if (!live) {
        report({State::Ended});
    }
}

void Camera::read(const device::Frame& frame)
{
    Result<device::Reading> reading =
        m_stills ? m_reader->readStill(frame, m_scene.get()) : m_reader->readNext(frame, m_scene.get());
    if (!reading)
        return report({State::Failed, reading.error().at(m_source->name().toStdString())});
    if (std::exchange(m_hasLostBoard, m_reader->hasLostBoard()) != m_reader->hasLostBoard())
        reportSource(m_sourceStatus);
    m_listener->sensed(std::move(*reading));
}

/// A live source says with every frame that it is ready, which must not hide a lost board.
void Camera::reportSource(const device::Status& status)
{
    m_sourceStatus = status;
    if (status.state != State::Ready || !m_hasLostBoard)
        return report(status);
    const Message advice("camera", "The camera cannot find the board. Uncover it, switch the light on, or put the "
                                   "board and the camera back where they were. Otherwise calibrate again.");
    report({State::Retrying, advice});
}

void Camera::report(const device::Status& status)
{
    if (m_status.state != State::Failed && std::exchange(m_status, status) != status)
        m_listener->statusChanged(status);
}

} // namespace tafla::camera
