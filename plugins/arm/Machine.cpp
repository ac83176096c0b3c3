#include "arm/Machine.h"

#include <algorithm>

namespace tafla::arm {
namespace {

constexpr std::chrono::milliseconds pollInterval{250};
// Counted in polls, so that a computer that stalls does not take the machine for dead.
constexpr int pollsToGreet = 24;
constexpr int pollsToAnswer = 8;
constexpr int pollsToTrustAgain = 6;
constexpr qsizetype longestUnread = 256;

} // namespace

Machine::Machine(const QString& port, int baud, Pace pace) : m_line(port, baud), m_pace(pace)
{
    m_poll.setInterval(pollInterval);
    connect(&m_poll, &QTimer::timeout, this, &Machine::checkLife);
    connect(&m_line, &serial::Line::opened, &m_poll, qOverload<>(&QTimer::start));
    connect(&m_line, &serial::Line::received, this, &Machine::receive);
    connect(&m_line, &serial::Line::lost, this, [this](const Message& why) {
        m_poll.stop();
        m_unread.clear();
        lose(why);
    });
}

void Machine::run(const Route& route)
{
    m_route.resize(m_acting ? 1 : 0);
    m_route.insert(m_route.end(), route.begin(), route.end());
    startNext();
}

void Machine::halt()
{
    m_halted = true;
    sendHalt();
}

void Machine::proceed()
{
    if (!std::exchange(m_halted, false) || !m_ready)
        return;
    sendProceed();
    startNext();
}

void Machine::startNext()
{
    if (m_acting || m_halted || m_route.empty())
        return;
    m_acting = true;
    prepare();
    const Action action = m_route.front();
    m_heading = m_at;
    switch (action.kind) {
    case Action::Kind::Go: m_heading = action.to; return go(m_heading);
    case Action::Kind::Rise:
        for (double height = action.to.z; height > m_at.z && m_heading == m_at; --height)
            m_heading = reaches(m_at.atHeight(height)) ? m_at.atHeight(height) : m_at;
        return go(m_heading);
    case Action::Kind::Grip: emit gripped(); [[fallthrough]];
    case Action::Kind::Release: m_holding = action.kind == Action::Kind::Grip; return setMagnet(m_holding);
    }
}

void Machine::arrive()
{
    if (!std::exchange(m_acting, false))
        return;
    m_at = m_heading;
    m_route.pop_front();
    if (m_route.empty())
        emit finished();
    else
        startNext();
}

void Machine::becomeReady()
{
    if (!std::exchange(m_ready, true))
        emit ready();
}

void Machine::stopBecause(const Message& why)
{
    halt();
    emit stopped(why);
}

void Machine::noticeRestart()
{
    if (m_ready)
        lose(Message("arm", "The arm on %1 has restarted.").with(m_line.name()));
    else
        forget();
}

void Machine::lose(const Message& why)
{
    m_ready = false;
    forget();
    m_route.clear();
    m_acting = m_holding = false;
    m_silentPolls = m_troubledPolls = 0;
    emit lost(why);
}

void Machine::receive(const QByteArray& bytes)
{
    m_unread += bytes;
    for (qsizetype end = 0; (end = m_unread.indexOf('\n')) >= 0;) {
        const QByteArray text = m_unread.first(end).trimmed();
        m_unread.remove(0, end + 1);
        if (text.isEmpty())
            continue;
        if (read(text))
            m_silentPolls = 0;
        else if (m_ready && std::exchange(m_troubledPolls, pollsToTrustAgain) == 0)
            emit troubled(Message("arm", "Damaged data is coming from %1. Check the cable.").with(m_line.name()));
    }
    m_unread = m_unread.right(longestUnread);
}

void Machine::checkLife()
{
    if (std::exchange(m_troubledPolls, std::max(m_troubledPolls - 1, 0)) == 1)
        emit troubled({});
    if (!poll() || ++m_silentPolls <= (m_ready ? pollsToAnswer : pollsToGreet))
        return;
    m_line.drop(m_ready ? Message("arm", "The arm on %1 has fallen silent.").with(m_line.name())
                        : Message("arm", "No arm answers on %1. Check the kind of machine, its firmware and the speed.")
                              .with(m_line.name()));
}

} // namespace tafla::arm
