// An Arduino Uno in simavr, for running real firmware cycle by cycle.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tafla::avr {

/// Simulated time, at 16 MHz. Microseconds and coarser units convert to it by themselves.
using Cycles = std::chrono::duration<std::int64_t, std::ratio<1, 16'000'000>>;

struct Edge {
    Cycles at{};
    bool high = false;
};

/// It starts at the firmware's first instruction, without the boot loader. Time passes only in `run` and `runUntil`.
class Uno {
public:
    /// `firmware` is the name given to tafla_firmware, and `baud` the computer's speed. Throws if it is not built.
    explicit Uno(const std::string& firmware, int baud = 115'200);
    ~Uno();

    Cycles now() const;
    /// These throw if the firmware crashes or stops.
    void run(Cycles time);
    /// False if `done`, which is asked every 10 µs, has not come true within the limit.
    bool runUntil(const std::function<bool()>& done, Cycles limit);
    /// As the reset button does. Bytes still on their way keep coming.
    void reset();

    /// The bytes arrive one by one at the wire's speed, after any sent before. Returns when the last will have come.
    /// As on the chip, only three can wait unread; and a firmware at another speed hears none.
    Cycles send(std::string_view bytes);
    int lostBytes() const;
    /// What has wholly arrived at the computer, and has not been taken.
    const std::string& received() const;
    std::string takeReceived();

    /// Every change of a digital pin from the first call on. Pins are 0 to 13, and 14 to 19 for A0 to A5.
    /// The list lives as long as the Uno, and may be cleared.
    std::vector<Edge>& watch(int pin);
    /// Sets the level of an input pin from outside.
    void drive(int pin, bool high);

    /// The least room that there has been between the variables and the stack, in bytes.
    int spareMemory() const;

private:
    struct Chip;
    std::unique_ptr<Chip> m_chip;
};

} // namespace tafla::avr
