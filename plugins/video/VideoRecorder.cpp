#include "video/VideoRecorder.h"

#include "device/Setting.h"
#include "film/reel/Ffmpeg.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tafla::video {
namespace {

using namespace std::chrono_literals;
using State = device::Status::State;

constexpr std::uintmax_t megabyte = 1'000'000;

/// From a setting to what Recorder::cameras gives.
QString deviceNamed(const QString& setting)
{
    static const QRegularExpression wholeDevice("^(virtual$|[a-z][a-z0-9_-]*:[a-z0-9_-]+=)");
    if (setting == u"table")
        return {};
    return wholeDevice.match(setting).hasMatch() ? setting : "camera:source=" + device::quotedValue(setting);
}

} // namespace

VideoRecorder::~VideoRecorder()
{
    // All at once, before each is waited for.
    for (Track& track : m_tracks)
        track.setFolder({});
}

Result<> VideoRecorder::open(const device::Setup& setup, device::Listener& listener)
{
    m_listener = &listener;
    m_reserve = setup.settings.value("reserve").toULongLong() * megabyte;
    const Quality quality{setup.settings.value("height").toInt(), 1000ms / setup.settings.value("rate").toInt()};
    for (int number = 1; number <= film::mostCameras; ++number) {
        const QString setting = setup.settings.value("camera" + QString::number(number)).toString().trimmed();
        if (setting.isEmpty())
            continue;
        if (std::ranges::count(m_cameras, deviceNamed(setting)) > 0)
            return fail(Message("video", "The camera \"%1\" is named twice.").with(setting.toStdString()));
        m_cameras.push_back(deviceNamed(setting));
        m_tracks.emplace_back(number, quality);
    }
    if (m_tracks.empty())
        return fail(Message("video", "There is no camera to record from. Name one as camera1."));

    m_lingering.setSingleShot(true);
    m_lingering.callOnTimeout(this, [this] { m_listener->shown(m_lastScene); });
    m_reviews.callOnTimeout(this, &VideoRecorder::review);
    m_reviews.start(500ms);
    review();
    return {};
}

void VideoRecorder::show(const device::ScenePtr& scene)
{
    m_lastScene = scene;
    m_lingering.start(scene->over && std::ranges::any_of(m_tracks, &Track::isRecording) ? 2s : 0s);
}

void VideoRecorder::record(const QString& folder)
{
    m_folder = QFileInfo(folder).filesystemAbsoluteFilePath();
    review();
}

void VideoRecorder::stop(const Message& why)
{
    m_folder.clear();
    m_whyStopped = why;
    review();
}

void VideoRecorder::film(int camera, const device::Frame& frame)
{
    m_tracks.at(camera).take(frame);
    report();
}

void VideoRecorder::cameraFault(int camera, const Message& fault)
{
    m_tracks.at(camera).setCameraFault(fault);
    report();
}

void VideoRecorder::caughtUp(Time from, Time to)
{
    // Without it a clip is only cut less well.
    if (!m_folder.empty() && m_obstacle.empty())
        std::ignore = film::notePlacing(m_folder, {from, to});
}

void VideoRecorder::review()
{
    m_obstacle = obstacle();
    for (Track& track : m_tracks) {
        track.setFolder(m_obstacle.empty() ? m_folder : std::filesystem::path());
        track.tend();
    }
    report();
}

Message VideoRecorder::obstacle() const
{
    if (const Result<QString> ffmpeg = film::findFfmpeg(); !ffmpeg)
        return ffmpeg.error();
    std::error_code error;
    const std::uintmax_t free =
        std::filesystem::space(std::filesystem::exists(m_folder, error) ? m_folder : m_folder.parent_path(), error)
            .available;
    // It takes more room to go on than to stop, or recording would stutter at the limit.
    if (!m_folder.empty() && !error && free < m_reserve + (m_obstacle.empty() ? 0 : 20 * megabyte))
        return Message("video", "The disk is nearly full, and its last %1 MB are left for saving matches.")
            .with(m_reserve / megabyte);
    return {};
}

device::Status VideoRecorder::status() const
{
    if (!m_obstacle.empty())
        return {State::Retrying, Message("video", "No video is being recorded. %1").with(m_obstacle)};
    if (m_folder.empty())
        return {State::Connecting, m_whyStopped};

    const auto recording = std::ranges::count_if(m_tracks, &Track::isRecording);
    Message detail = recording == 0   ? Message("video", "No video is being recorded.")
                     : recording == 1 ? Message("video", "Recording video from one camera.")
                                      : Message("video", "Recording video from %1 cameras.").with(recording);
    bool troubled = false;
    for (const Track& track : m_tracks) {
        if (const Message fault = track.fault(); !fault.empty()) {
            detail = Message("video", "%1 Camera %2: %3").with(detail, track.number(), fault);
            troubled = true;
        }
    }
    if (recording > 0)
        return {State::Ready, detail};
    return troubled ? device::Status{State::Retrying, detail} : device::Status{State::Connecting};
}

void VideoRecorder::report()
{
    if (const device::Status now = status(); std::exchange(m_reported, now) != now)
        m_listener->statusChanged(now);
}

} // namespace tafla::video
