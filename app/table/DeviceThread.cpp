#include "table/DeviceThread.h"

#include "base/Text.h"

#include <QPointer>
#include <QThread>

#include <mutex>

namespace tafla::table {
namespace {

using namespace std::chrono_literals;

constexpr auto closingDeadline = 3s;

} // namespace

/// What the two threads share. It outlives both the device and, if the device hangs, the owner.
class DeviceThread::Link final : public device::Listener {
public:
    Link(DeviceThread* owner, device::Catalogue catalogue) : m_owner(owner), m_catalogue(std::move(catalogue)) {}

    void statusChanged(const device::Status& status) override { relay(&DeviceThread::statusChanged, status); }
    void sensed(device::Reading reading) override { relay(&DeviceThread::sensed, std::move(reading)); }
    void captured(device::Frame frame) override { relay(&DeviceThread::captured, std::move(frame)); }
    void shown(const device::ScenePtr& scene) override { relay(&DeviceThread::shown, scene); }

    void disown()
    {
        const std::scoped_lock lock(m_mutex);
        m_owner = nullptr;
    }

    /// Puts a value in a slot, or with none empties it. Gives what was there.
    template <typename Value>
    std::optional<Value> exchange(std::optional<Value> Link::* slot, std::optional<Value> value)
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(this->*slot, std::move(value));
    }

    void toOwner(std::function<void(DeviceThread&)> call)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_owner)
            QMetaObject::invokeMethod(
                m_owner, [owner = m_owner, call = std::move(call)] { call(*owner); }, Qt::QueuedConnection);
    }

    std::vector<std::shared_ptr<void>> kept; ///< For the owner's thread.

    // The rest is for the device's thread.

    void open(const QString& plugin, const device::Setup& setup)
    {
        auto created = m_catalogue.create(plugin);
        if (!created)
            return giveUp(created.error());
        m_object = std::move(*created);
        if (const auto result = ability<device::Device>()->open(setup, *this); !result)
            return giveUp(result.error());
        auto* simulator = ability<device::Simulated>();
        relay(&DeviceThread::opened, simulator ? simulator->companions() : std::vector<device::Companion>());
    }

    void close() { m_object.reset(); }

    template <typename Ability>
    Ability* ability() const
    {
        return qobject_cast<Ability*>(m_object.get());
    }

    /// A plug-in must not throw, but one that does should cost only itself.
    void guarded(const std::function<void()>& call)
    {
        try {
            call();
        } catch (const std::exception& error) {
            giveUp(Message("table", "The device's plug-in failed: %1").with(base::excerpt(error.what(), 200)));
        }
    }

    std::optional<device::ScenePtr> newestScene;
    std::optional<device::Frame> newestFrame;
    std::optional<std::vector<board::Pile>> newestPiles;

private:
    void giveUp(const Message& why)
    {
        close();
        statusChanged({device::Status::State::Failed, why});
    }

    template <typename Value>
    void relay(void (DeviceThread::*signal)(const Value&), Value value)
    {
        toOwner([signal, sent = std::move(value)](DeviceThread& owner) { (owner.*signal)(sent); });
    }

    std::mutex m_mutex;
    DeviceThread* m_owner;
    device::Catalogue m_catalogue; // Keeps the plug-in alive.
    std::unique_ptr<QObject> m_object;
};

void DeviceThread::postToObject(std::function<void(QObject&)> call)
{
    QMetaObject::invokeMethod(m_context, [link = m_link, call = std::move(call)] {
        if (auto* object = link->ability<QObject>())
            link->guarded([&] { call(*object); });
    });
}

DeviceThread::Relay DeviceThread::relayTo(QObject* receiver) const
{
    // Weak, since the link keeps the listeners that hold this.
    return [weak = std::weak_ptr(m_link), alive = QPointer(receiver)](std::function<void()> call) {
        if (const std::shared_ptr<Link> link = weak.lock())
            link->toOwner([alive, call = std::move(call)](DeviceThread&) {
                if (alive)
                    call();
            });
    };
}

void DeviceThread::keep(std::shared_ptr<void> companion)
{
    m_link->kept.push_back(std::move(companion));
}

template <typename Ability, typename Value>
void DeviceThread::postNewest(std::optional<Value> Link::* slot, const Value& value,
                              void (Ability::*call)(const Value&))
{
    if (const bool callIsWaiting = m_link->exchange<Value>(slot, value).has_value(); callIsWaiting)
        return;
    post<Ability>([link = m_link, slot, call](Ability& ability) { (ability.*call)(*link->exchange<Value>(slot, {})); });
}

DeviceThread::DeviceThread(const device::Catalogue& catalogue, const QString& plugin, const device::Setup& setup)
    : m_setup(setup),
      m_link(std::make_shared<Link>(this, catalogue)),
      m_thread(std::make_unique<QThread>()),
      m_context(new QObject)
{
    if (const auto found = catalogue.find(plugin))
        m_info = **found;
    connect(this, &DeviceThread::captured, this, [this](const device::Frame& frame) { m_lastFrame = frame; });
    // A camera's next reading is never long in coming, and copying each would cost time.
    if (!m_info.can(device::Ability::FrameSource))
        connect(this, &DeviceThread::sensed, this, [this](const device::Reading& reading) { m_lastReading = reading; });
    m_thread->setObjectName(plugin);
    m_context->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::finished, m_context, &QObject::deleteLater);
    QMetaObject::invokeMethod(m_context,
                              [link = m_link, plugin, setup] { link->guarded([&] { link->open(plugin, setup); }); });
    m_thread->start();
}

DeviceThread::~DeviceThread()
{
    m_link->disown();
    QMetaObject::invokeMethod(m_context, [link = m_link] {
        link->close();
        QThread::currentThread()->quit();
    });
    if (!m_thread->wait(QDeadlineTimer(closingDeadline))) {
        QThread* abandoned = m_thread.release();
        connect(abandoned, &QThread::finished, abandoned, &QObject::deleteLater);
    }
}

void DeviceThread::requestReading(const device::ScenePtr& scene)
{
    post<device::Input>([scene](device::Input& input) { input.requestReading(scene); });
}

void DeviceThread::streamFrames(std::chrono::milliseconds period)
{
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setInterval(period);
    const auto askIfDue = [this] {
        if (m_frameIsDue || m_frameTimer.isActive() || m_frameHold.isActive())
            return;
        m_frameIsDue = true;
        m_frameTimer.start();
        post<device::FrameSource>([](device::FrameSource& source) { source.requestFrame(); });
    };
    m_frameHold.setSingleShot(true);
    for (QTimer* timer : {&m_frameTimer, &m_frameHold})
        connect(timer, &QTimer::timeout, this, askIfDue);
    connect(this, &DeviceThread::captured, this, [this, askIfDue] {
        m_frameIsDue = false;
        askIfDue();
    });
    askIfDue();
}

void DeviceThread::holdFrames()
{
    m_frameHold.start(std::chrono::seconds(1));
}

void DeviceThread::resumeFrames()
{
    if (m_frameHold.isActive())
        m_frameHold.start(0);
}

void DeviceThread::suffer(device::Fault fault)
{
    if (fault != device::Fault::Garbage && fault != device::Fault::Reset)
        m_fault = fault;
    post<device::Wired>([fault](device::Wired& wired) { wired.suffer(fault); });
}

void DeviceThread::show(const device::ScenePtr& scene)
{
    postNewest(&Link::newestScene, scene, &device::Output::show);
}

void DeviceThread::takeFrame(const device::Frame& frame)
{
    postNewest(&Link::newestFrame, frame, &device::FrameSink::takeFrame);
}

void DeviceThread::arrange(const std::vector<board::Pile>& piles)
{
    postNewest(&Link::newestPiles, piles, &device::Simulated::arrange);
}

} // namespace tafla::table
