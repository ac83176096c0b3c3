#include "arm/simulator/Simulation.h"

namespace tafla::arm {
namespace {

using namespace std::chrono_literals;

/// An Uno's boot loader hears nothing for this long after its port has been opened.
constexpr auto bootTime = 1400ms;
constexpr auto busyInterval = 4ms;
constexpr auto idleInterval = 25ms;
/// A computer that has stalled for longer does not make it up.
constexpr qint64 longestStep = 100;

} // namespace

Simulation::Simulation(std::unique_ptr<Model> model, Bench bench, int haste)
    : m_model(std::move(model)), m_bench(std::move(bench)), m_haste(haste)
{
    m_booting.setSingleShot(true);
    m_booting.callOnTimeout([this] {
        m_isRunning = true;
        m_model->boot();
        m_sinceTick.start();
        m_clock.start(idleInterval);
        followModel();
    });
    m_clock.callOnTimeout([this] { passTime(); });
    QObject::connect(&m_port, &serial::FarEnd::connected, &m_clock, [this] { restart(); });
    QObject::connect(&m_port, &serial::FarEnd::restarted, &m_clock, [this] { restart(); });
    QObject::connect(&m_port, &serial::FarEnd::disconnected, &m_clock, [this] {
        if (m_port.fault() == device::Fault::Unplugged)
            switchOff();
    });
    QObject::connect(&m_port, &serial::FarEnd::received, &m_clock, [this](const QByteArray& bytes) {
        if (!m_isRunning)
            return;
        if (!m_model->isBusy())
            passTime();
        m_model->receive(bytes);
        followModel();
    });
}

void Simulation::switchOff()
{
    m_isRunning = false;
    m_booting.stop();
    m_clock.stop();
    m_model->switchOff();
    followModel();
}

void Simulation::restart()
{
    switchOff();
    m_booting.start(bootTime / m_haste);
}

/// Only motion is hastened, or the firmware's time-outs would run out between two polls.
void Simulation::passTime()
{
    for (qint64 left = std::min(m_sinceTick.restart(), longestStep) * m_haste; left > 0;) {
        left -= m_model->isBusy() ? 1 : m_haste;
        m_model->tick();
    }
    followModel();
}

void Simulation::followModel()
{
    if (std::exchange(m_magnet, m_model->magnet()) != m_model->magnet()) {
        if (const auto step = m_bench.switchMagnet(m_model->tip(), m_magnet); step && m_moved)
            m_moved(*step);
    }
    if (const QByteArray said = m_model->takeSaid(); !said.isEmpty())
        m_port.send(said);
    const std::chrono::milliseconds interval = m_model->isBusy() ? busyInterval : idleInterval;
    if (m_isRunning && m_clock.intervalAsDuration() != interval)
        m_clock.start(interval);
}

} // namespace tafla::arm
