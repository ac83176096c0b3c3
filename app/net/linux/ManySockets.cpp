#include "net/ManySockets.h"

#include "base/Clock.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QSocketNotifier>
#include <QThread>

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

namespace tafla::net {
namespace {

class EpollDispatcher final : public QAbstractEventDispatcher {
public:
    EpollDispatcher()
    {
        epoll_event wanted{.events = EPOLLIN, .data = {.fd = m_bell}};
        m_works = epoll_ctl(m_epoll, EPOLL_CTL_ADD, m_bell, &wanted) == 0;
    }

    ~EpollDispatcher() override
    {
        close(m_bell);
        close(m_epoll);
    }

    bool works() const { return m_works; }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override
    {
        m_interrupted = false;
        emit awake();
        QCoreApplication::sendPostedEvents();
        const bool mayWait = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_interrupted;
        if (mayWait)
            emit aboutToBlock();
        std::array<epoll_event, 64> ready{};
        const int patience = !mayWait ? 0 : m_schedule.empty() ? -1 : remainingTime(m_schedule.begin()->second);
        const int count = std::max(0, epoll_wait(m_epoll, ready.data(), ready.size(), patience));
        for (const epoll_event& event : std::span(ready).first(count))
            activate(event.data.fd, event.events);
        return fireTimers() || count > 0;
    }

    void wakeUp() override
    {
        if (!m_rung.exchange(true))
            eventfd_write(m_bell, 1);
    }

    void interrupt() override
    {
        m_interrupted = true;
        wakeUp();
    }

    void registerSocketNotifier(QSocketNotifier* notifier) override { assign(*notifier, notifier); }
    void unregisterSocketNotifier(QSocketNotifier* notifier) override { assign(*notifier, nullptr); }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) override
    {
        const std::chrono::milliseconds period(interval);
        const Timer& timer = m_timers[id] = {object, period, type, base::steadyClock().now() + period};
        m_schedule.emplace(timer.due, id);
    }

    bool unregisterTimer(int id) override
    {
        const auto timer = m_timers.extract(id);
        return timer && m_schedule.erase({timer.mapped().due, id}) > 0;
    }

    bool unregisterTimers(QObject* object) override
    {
        const QList<TimerInfo> own = registeredTimers(object);
        for (const TimerInfo& timer : own)
            unregisterTimer(timer.timerId);
        return !own.empty();
    }

    QList<TimerInfo> registeredTimers(QObject* object) const override
    {
        QList<TimerInfo> own;
        for (const auto& [id, timer] : m_timers) {
            if (timer.object == object)
                own.emplace_back(id, static_cast<int>(timer.period.count()), timer.type);
        }
        return own;
    }

    int remainingTime(int id) override
    {
        const auto timer = m_timers.find(id);
        if (timer == m_timers.end())
            return -1;
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(timer->second.due - base::steadyClock().now());
        return std::max(0, static_cast<int>(left.count()));
    }

private:
    struct Timer {
        QObject* object = nullptr;
        std::chrono::milliseconds period{};
        Qt::TimerType type = Qt::CoarseTimer;
        base::Instant due;
    };

    /// By QSocketNotifier::Type.
    static constexpr std::array<std::uint32_t, 3> eventsOfType{EPOLLIN, EPOLLOUT, EPOLLPRI};

    void assign(const QSocketNotifier& place, QSocketNotifier* notifier)
    {
        const int descriptor = static_cast<int>(place.socket());
        std::array<QSocketNotifier*, 3>& notifiers = m_notifiers[descriptor];
        notifiers.at(place.type()) = notifier;
        epoll_event wanted{.events = 0, .data = {.fd = descriptor}};
        for (std::size_t type = 0; type < notifiers.size(); ++type)
            wanted.events |= notifiers[type] ? eventsOfType[type] : 0;
        if (wanted.events == 0) {
            m_notifiers.erase(descriptor);
            epoll_ctl(m_epoll, EPOLL_CTL_DEL, descriptor, nullptr);
        } else if (epoll_ctl(m_epoll, EPOLL_CTL_MOD, descriptor, &wanted) != 0) {
            epoll_ctl(m_epoll, EPOLL_CTL_ADD, descriptor, &wanted);
        }
    }

    void activate(int descriptor, std::uint32_t events)
    {
        if (descriptor == m_bell) {
            eventfd_t rings = 0;
            eventfd_read(m_bell, &rings);
            m_rung = false;
            return;
        }
        // Looked up each time, since any of them may remove the others.
        for (std::size_t type = 0; type < eventsOfType.size(); ++type) {
            const auto found = m_notifiers.find(descriptor);
            if (found != m_notifiers.end() && found->second[type]
                && (events & (eventsOfType[type] | EPOLLERR | EPOLLHUP)) != 0) {
                QEvent activation(QEvent::SockAct);
                QCoreApplication::sendEvent(found->second[type], &activation);
            }
        }
    }

    bool fireTimers()
    {
        const base::Instant moment = base::steadyClock().now();
        bool fired = false;
        while (!m_schedule.empty() && m_schedule.begin()->first <= moment) {
            const int id = m_schedule.extract(m_schedule.begin()).value().second;
            Timer& timer = m_timers.at(id);
            timer.due = std::max(timer.due + timer.period, moment + std::chrono::nanoseconds(1));
            m_schedule.emplace(timer.due, id);
            QTimerEvent event(id);
            QCoreApplication::sendEvent(timer.object, &event);
            fired = true;
        }
        return fired;
    }

    int m_epoll = epoll_create1(EPOLL_CLOEXEC);
    int m_bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    bool m_works = false;
    std::atomic<bool> m_rung = false;
    std::atomic<bool> m_interrupted = false;
    std::map<int, std::array<QSocketNotifier*, 3>> m_notifiers; // By descriptor.
    std::map<int, Timer> m_timers;                              // By id.
    std::set<std::pair<base::Instant, int>> m_schedule;
};

} // namespace

void prepareForManySockets(QThread& thread)
{
    if (auto dispatcher = std::make_unique<EpollDispatcher>(); dispatcher->works())
        thread.setEventDispatcher(dispatcher.release());
}

} // namespace tafla::net
