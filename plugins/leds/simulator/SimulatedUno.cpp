#include "leds/simulator/SimulatedUno.h"

#include "leds/Timing.h"

#include <utility>

namespace tafla::leds {
namespace {

using namespace std::chrono_literals;

constexpr auto byteTime = std::chrono::nanoseconds(10s) / wire::baud;
constexpr QByteArrayView adalightMark = "Ada";

} // namespace

void SimulatedUno::reset(base::Instant now)
{
    m_power = Power::Booting;
    m_nextTick = now + m_bootTime;
    m_latching.reset();
    m_heldBack.clear();
    m_adalightFrame.clear();
    m_quietTicks = 0;
}

void SimulatedUno::cutPower()
{
    m_power = Power::Off;
    m_wire.clear();
    m_latching.reset();
    m_pixels.fill(0);
}

void SimulatedUno::receive(const QByteArray& bytes, base::Instant now)
{
    if (m_power == Power::Off)
        return;
    for (const char byte : bytes)
        m_wire.emplace_back((m_wire.empty() ? now : std::max(now, m_wire.back().first)) + byteTime, byte);
}

QByteArray SimulatedUno::runUntil(base::Instant now)
{
    while (m_power != Power::Off) {
        const bool byteComes = !m_wire.empty() && m_wire.front().first < m_nextTick;
        m_now = byteComes ? m_wire.front().first : m_nextTick;
        if (m_now > now)
            break;
        const bool deaf = m_power == Power::Booting || m_latching;
        if (!byteComes) {
            m_nextTick += 1ms;
            deaf ? wake() : tick();
            continue;
        }
        const char byte = m_wire.front().second;
        m_wire.pop_front();
        if (deaf)
            ++m_lost;
        else if (m_sketch == Sketch::Sparse)
            m_controller->take(static_cast<std::uint8_t>(byte));
        else
            takeAdalight(byte);
    }
    return std::exchange(m_sent, {});
}

void SimulatedUno::wake()
{
    if (const std::optional<QByteArray> latched = std::exchange(m_latching, std::nullopt)) {
        m_pixels = *latched + m_pixels.mid(latched->size());
        m_sent += std::exchange(m_heldBack, {});
        return;
    }
    m_power = Power::Running;
    if (m_sketch == Sketch::Sparse) {
        m_controller.emplace(*this).start();
    } else {
        m_pixels.fill(0);
        m_sent += "Ada\n";
    }
}

void SimulatedUno::tick()
{
    constexpr int greetEvery = 1000;
    constexpr int blankAfter = 15'000;
    if (m_sketch == Sketch::Sparse)
        return m_controller->tick();
    if (++m_quietTicks % greetEvery == 0)
        m_sent += "Ada\n";
    if (m_quietTicks == blankAfter) {
        m_pixels.fill(0);
        m_quietTicks = 0;
    }
}

/// As in the original, nothing ends a frame but its last byte, so a short one swallows the start of the next.
void SimulatedUno::takeAdalight(char byte)
{
    constexpr qsizetype headerSize = 6;
    QByteArray& frame = m_adalightFrame;
    const auto at = [&](int index) { return static_cast<std::uint8_t>(frame[index]); };
    m_quietTicks = 0;
    frame += byte;
    while (!frame.startsWith(adalightMark.first(std::min(frame.size(), adalightMark.size())))
           || (frame.size() == headerSize && at(5) != (at(3) ^ at(4) ^ 0x55)))
        frame.remove(0, 1);
    if (frame.size() > headerSize && frame.size() == headerSize + 3 * (256 * at(3) + at(4) + 1))
        clockOut(std::exchange(frame, {}).mid(headerSize));
}

void SimulatedUno::send(const std::uint8_t* bytes, std::uint8_t size)
{
    (m_latching ? m_heldBack : m_sent).append(reinterpret_cast<const char*>(bytes), size);
}

void SimulatedUno::latch(const std::uint8_t* levels, std::uint16_t leds)
{
    QByteArray pixels(reinterpret_cast<const char*>(levels), 3 * leds);
    for (qsizetype green = 0; green < pixels.size(); green += 3)
        std::swap(pixels[green], pixels[green + 1]);
    clockOut(std::move(pixels));
}

void SimulatedUno::clockOut(QByteArray pixels)
{
    m_nextTick = m_now + latchTime(pixels.size() / 3);
    m_latching = std::move(pixels);
}

} // namespace tafla::leds
