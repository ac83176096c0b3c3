#include "table/Filming.h"

#include "device/Recorder.h"
#include "film/reel/Folder.h"
#include "record/Paths.h"
#include "table/DeviceThread.h"
#include "table/Hands.h"
#include "table/Rig.h"
#include "table/Session.h"

#include <QFile>
#include <QPointer>

#include <atomic>

namespace tafla::table {
namespace {

using namespace std::chrono_literals;
using device::Recorder;

/// How long recording goes on after the last move: once that stands on the table, and if it never does.
constexpr auto afterLastMove = 3s;
constexpr auto longestAfterLastMove = 60s;

Recorder::Time timeOfDayNow()
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

/// Leaving the source out chooses the first camera.
QString sourceIn(const QVariantMap& settings)
{
    const QString source = settings.value("source").toString();
    return source.isEmpty() ? QStringLiteral("0") : source;
}

/// It is the child of its recorder's thread, and goes with it.
class Filming final : public QObject {
public:
    Filming(Session& session, DeviceThread& recorder, device::Catalogue catalogue)
        : QObject(&recorder), m_session(session), m_recorder(recorder), m_catalogue(std::move(catalogue))
    {
        connect(&session, &Session::positionSet, this, [this] { runAhead(timeOfDayNow()); });
        connect(&session, &Session::moved, this, [this] {
            const record::Record& record = m_session.match()->record();
            runAhead(record.tree[record.current].time.value_or(timeOfDayNow()));
        });
        connect(&session, &Session::sceneChanged, this, &Filming::refresh);
        connect(session.hands(), &Hands::changed, this, &Filming::arrange);
        connect(session.rig(), &Rig::started, this, &Filming::watch);
        for (DeviceThread* input : session.rig()->threadsWith(device::Ability::Input))
            watch(input);
        m_ticks.callOnTimeout(this, &Filming::refresh);
        m_ticks.start(1s);

        recorder.post<Recorder>([this, relay = recorder.relayTo(this)](Recorder& device) {
            relay([this, named = device.cameras()] {
                for (const QString& each : named)
                    m_cameras.push_back({.device = isTracking(each) ? QString() : each});
                refresh();
            });
        });
    }

private:
    struct Camera {
        QString device; ///< Empty for the one that follows the board.
        std::unique_ptr<DeviceThread> thread;
        std::optional<base::Instant> reopenAt;
        /// A frame is on its way to the recorder.
        std::shared_ptr<std::atomic_bool> busy = std::make_shared<std::atomic_bool>(false);
    };

    /// A camera cannot be opened twice.
    bool isTracking(const QString& device) const
    {
        const Result<device::DeviceChoice> choice = m_catalogue.parse(device);
        return choice && std::ranges::any_of(m_session.rig()->threadsWith(device::Ability::Input), [&](auto* input) {
                   return input->info().name == choice->plugin
                          && sourceIn(input->setup().settings) == sourceIn(choice->settings);
               });
    }

    /// The pictures that come with the readings cost the tracking nothing, while asking for frames would take some.
    void watch(DeviceThread* input)
    {
        if (m_tracking || !input->info().can(device::Ability::Input)
            || !input->info().can(device::Ability::FrameSource))
            return;
        m_tracking = input;
        connect(input, &DeviceThread::sensed, this, [this](const device::Reading& reading) {
            const auto shared = std::ranges::find(m_cameras, QString(), &Camera::device);
            if (reading.picture && shared != m_cameras.end())
                pass(static_cast<int>(shared - m_cameras.begin()), reading.picture->frame);
        });
    }

    void pass(int camera, const device::Frame& frame)
    {
        const auto busy = m_cameras[camera].busy;
        if (m_folder.isEmpty() || busy->exchange(true))
            return;
        m_recorder.post<Recorder>([=](Recorder& device) {
            *busy = false;
            device.film(camera, frame);
        });
    }

    void reportFault(int camera, const Message& fault)
    {
        m_recorder.post<Recorder>([=](Recorder& device) { device.cameraFault(camera, fault); });
    }

    void openCamera(int index)
    {
        Camera& camera = m_cameras[index];
        const Result<device::DeviceChoice> choice = m_catalogue.parse(camera.device);
        if (!choice)
            return reportFault(index, choice.error());
        device::Setup setup = m_session.table()->setup();
        setup.settings = choice->settings;
        camera.reopenAt.reset();
        camera.thread = std::make_unique<DeviceThread>(m_catalogue, choice->plugin, setup);
        connect(camera.thread.get(), &DeviceThread::captured, this,
                [this, index](const device::Frame& frame) { pass(index, frame); });
        connect(camera.thread.get(), &DeviceThread::statusChanged, this, [this, index](const device::Status& status) {
            using State = device::Status::State;
            reportFault(index, status.state == State::Ready ? Message() : status.detail);
            // Such as one that was not plugged in when the match began.
            if (status.state == State::Failed)
                m_cameras[index].reopenAt = base::steadyClock().now() + 3s;
        });
        camera.thread->arrange(m_session.hands()->piles());
        // Twice as often as they are recorded, since a camera gives its next picture and not its last.
        camera.thread->streamFrames(500ms / std::max(1, m_recorder.setup().settings.value("rate", 15).toInt()));
    }

    void arrange()
    {
        for (const Camera& camera : m_cameras) {
            if (camera.thread)
                camera.thread->arrange(m_session.hands()->piles());
        }
    }

    /// The match has changed, and the table may have yet to follow.
    void runAhead(Recorder::Time time)
    {
        const std::vector<match::Played>& moves = m_session.match()->moves();
        // A roll or a pass does not end the placing of the move before it.
        if (m_aheadSince && (m_session.isRestoring() || moves.empty() || !moves.back().transfers.empty()))
            notePlaced(time);
        if (!m_aheadSince && !m_session.isInStep())
            m_aheadSince = time;
        refresh();
    }

    void notePlaced(Recorder::Time time)
    {
        m_recorder.post<Recorder>([from = *m_aheadSince, time](Recorder& device) { device.caughtUp(from, time); });
        m_aheadSince.reset();
    }

    /// Empty if the match is to be recorded now.
    Message reasonToStop()
    {
        const match::Match* match = m_session.match();
        if (!match)
            return Message("table", "Video will be recorded once a match begins.");
        if (match->journalPath().empty())
            return Message("table", "No video is being recorded, because the match is not being saved.");
        const base::Instant now = base::steadyClock().now();
        if (!match->over())
            m_stopAt = now + longestAfterLastMove;
        else if (m_session.isInStep())
            m_stopAt = std::min(m_stopAt, now + afterLastMove);
        return now < m_stopAt ? Message() : Message("table", "The match is over, and video is no longer recorded.");
    }

    void refresh()
    {
        if (m_aheadSince && m_session.isInStep())
            notePlaced(timeOfDayNow());
        if (m_cameras.empty())
            return;
        const Message why = reasonToStop();
        const QString folder =
            why.empty() ? fromPath(film::videoFolderOf(m_session.match()->journalPath())) : QString();
        const bool moved = std::exchange(m_folder, folder) != folder;
        if (std::exchange(m_whyStopped, why) != why || moved)
            m_recorder.post<Recorder>(
                [=](Recorder& device) { why.empty() ? device.record(folder) : device.stop(why); });

        // Cameras are open only while they record, so that their lamps tell the truth.
        for (int index = 0; index < std::ssize(m_cameras); ++index) {
            Camera& camera = m_cameras[index];
            if (folder.isEmpty())
                camera.thread.reset();
            else if (camera.device.isEmpty() && !m_tracking && !m_session.rig()->hasSimulator())
                reportFault(index, Message("table", "No camera follows this board. Name one by its number instead."));
            else if (!camera.device.isEmpty()
                     && (!camera.thread || (camera.reopenAt && *camera.reopenAt < base::steadyClock().now())))
                openCamera(index);
        }
    }

    Session& m_session;
    DeviceThread& m_recorder;
    device::Catalogue m_catalogue;
    std::vector<Camera> m_cameras; // Empty until the recorder has named them.
    QPointer<DeviceThread> m_tracking;
    QString m_folder; // Empty while nothing is to be recorded.
    Message m_whyStopped;
    base::Instant m_stopAt;
    std::optional<Recorder::Time> m_aheadSince;
    QTimer m_ticks;
};

} // namespace

void serveRecorders(Session& session, const device::Catalogue& catalogue)
{
    QObject::connect(session.rig(), &Rig::started, session.rig(), [&session, catalogue](DeviceThread* thread) {
        if (thread->info().can(device::Ability::Recorder))
            new Filming(session, *thread, catalogue);
    });
}

std::optional<device::Status> recordingStatus(const Session& session)
{
    std::optional<device::Status> status;
    const std::vector<DeviceState> states = session.devices();
    for (std::size_t index = 0; index < states.size(); ++index) {
        const DeviceThread* thread = session.rig()->threadAt(index);
        if (thread && thread->info().can(device::Ability::Recorder)
            && (!status || states[index].status.state == device::Status::State::Ready))
            status = states[index].status;
    }
    return status;
}

} // namespace tafla::table
