// An Uno with a strip, as its serial port shows it: slow to start, no faster than the wire, and deaf while it latches.
#pragma once

#include "base/Clock.h"
#include "leds/firmware/Controller.h"

#include <QByteArray>

#include <deque>
#include <optional>

namespace tafla::leds {

/// It has no clock of its own, so it acts the same however late it is called.
class SimulatedUno {
public:
    enum class Sketch : std::uint8_t { Sparse, Adalight };

    SimulatedUno(Sketch sketch, std::chrono::milliseconds bootTime) : m_sketch(sketch), m_bootTime(bootTime) {}

    /// The strip keeps its light until the sketch has started.
    void reset(base::Instant now);
    /// Until the next reset.
    void cutPower();

    /// The computer begins to send these now.
    void receive(const QByteArray& bytes, base::Instant now);
    /// Gives what it has sent meanwhile.
    QByteArray runUntil(base::Instant now);
    /// It has more to do than to count the time.
    bool isBusy() const { return !m_wire.empty() || m_latching; }

    /// What the strip shows, as red, green and blue bytes, as far as it has ever been driven.
    const QByteArray& pixels() const { return m_pixels; }
    int lostBytes() const { return m_lost; }

private:
    friend class Controller<SimulatedUno>;
    void send(const std::uint8_t* bytes, std::uint8_t size);
    void latch(const std::uint8_t* levels, std::uint16_t leds);

    void clockOut(QByteArray pixels);
    void wake();
    void tick();
    void takeAdalight(char byte);

    Sketch m_sketch;
    std::chrono::milliseconds m_bootTime;
    enum class Power : std::uint8_t { Off, Booting, Running } m_power = Power::Off;
    base::Instant m_now;
    base::Instant m_nextTick; // Later than usual while it is deaf.
    std::deque<std::pair<base::Instant, char>> m_wire;
    std::optional<QByteArray> m_latching;
    QByteArray m_heldBack; // Sent once the strip has latched.
    QByteArray m_sent;
    QByteArray m_pixels;
    int m_lost = 0;

    std::optional<Controller<SimulatedUno>> m_controller;
    QByteArray m_adalightFrame;
    int m_quietTicks = 0;
};

} // namespace tafla::leds
