// All that the MeArm's firmware decides. It touches no register, so the simulator runs this very code.
#pragma once

#include "arm/firmware/Wire.h"

namespace mearm {

/// `Port` has `void write(const char* bytes, uint8_t count)`.
template <typename Port>
class Controller {
public:
    /// About 190° a second, however little time a move is given.
    static constexpr uint16_t mostMicrosecondsPerTick = 2;
    /// Servos tell nothing of where they are, so the first move is a jump, and this long is allowed for it.
    static constexpr uint16_t wakingTicks = 1000;
    static constexpr uint16_t debounceTicks = 20;
    /// A magnet that the host has left on would overheat.
    static constexpr uint16_t silentTicksToRelease = 10000;

    explicit Controller(Port& port) : m_port(port) {}

    /// In microseconds. 0 means no pulse, which leaves the servo limp.
    uint16_t pulse(uint8_t joint) const { return m_pulse[joint]; }
    bool magnet() const { return m_magnet; }
    bool isBusy() const { return m_elapsed < m_duration; }

    void greet() { say({'H', 1, {wireVersion}}); }

    void receive(char byte)
    {
        if (byte == stopByte) {
            stop(Lock::Told);
        } else if (byte == '\n') {
            Words words{};
            if (m_length < longestLine && understand(m_line, m_length, words))
                obey(words);
            m_length = 0;
        } else if (byte != '\r' && m_length < longestLine) {
            m_line[m_length++] = byte;
        }
    }

    /// Once a millisecond, with whether each button is down.
    void tick(bool stopButton, bool confirmButton)
    {
        // Stopping waits for no debouncing.
        m_stopButton = stopButton;
        if (stopButton && m_lock != Lock::Button)
            stop(Lock::Button);
        debounce(confirmButton);
        if (m_magnet && ++m_silence >= silentTicksToRelease)
            m_magnet = false;
        if (isBusy())
            advance();
    }

private:
    void obey(const Words& words)
    {
        m_silence = 0;
        const uint16_t* numbers = words.numbers;
        // The host repeats a command until it sees its number in a report.
        const bool isNew = words.count > 0 && numbers[0] != m_command;
        const bool isFree = m_lock == Lock::None && !isBusy();
        if (isNew && words.letter == 'R' && words.count == 1) {
            m_command = numbers[0];
            m_lock = m_stopButton ? Lock::Button : Lock::None;
        } else if (isNew && isFree && words.letter == 'G' && words.count == 3) {
            m_magnet = numbers[1] != 0;
            begin(numbers[0], m_pulse, numbers[2]);
        } else if (isNew && isFree && words.letter == 'M' && words.count == 2 + jointCount) {
            for (uint8_t joint = 0; joint < jointCount; ++joint) {
                if (numbers[1 + joint] < shortestPulse[joint] || numbers[1 + joint] > longestPulse[joint])
                    return say({'E', 2, {numbers[0], joint}});
            }
            begin(numbers[0], numbers + 1, numbers[1 + jointCount]);
        }
        report();
    }

    void begin(uint16_t command, const uint16_t* target, uint16_t ticks)
    {
        m_command = command;
        m_elapsed = 0;
        m_duration = ticks > 0 ? ticks : 1;
        for (uint8_t joint = 0; joint < jointCount; ++joint) {
            const uint16_t from = m_pulse[joint];
            const uint16_t to = target[joint];
            const uint16_t way = to > from ? to - from : from - to;
            const uint16_t least = from == 0 && to != 0 ? wakingTicks : way / mostMicrosecondsPerTick;
            m_duration = least > m_duration ? least : m_duration;
            m_from[joint] = from;
            m_to[joint] = to;
        }
    }

    void advance()
    {
        ++m_elapsed;
        for (uint8_t joint = 0; joint < jointCount; ++joint) {
            const int32_t way = static_cast<int32_t>(m_to[joint]) - m_from[joint];
            if (m_from[joint] != 0)
                m_pulse[joint] = static_cast<uint16_t>(m_from[joint] + way * m_elapsed / m_duration);
            else if (joint > 0 || m_elapsed >= m_duration / 2) // It rises before it swings.
                m_pulse[joint] = m_to[joint];
        }
        if (!isBusy())
            report();
    }

    /// The servos hold their place and the magnet its piece.
    void stop(Lock why)
    {
        m_duration = m_elapsed = 0;
        if (m_lock != Lock::Button)
            m_lock = why;
        report();
    }

    void debounce(bool down)
    {
        m_bouncing = down == m_confirmButton ? 0 : m_bouncing + 1;
        if (m_bouncing < debounceTicks)
            return;
        m_confirmButton = down;
        m_bouncing = 0;
        if (down) {
            ++m_presses;
            report();
        }
    }

    void report() { say({'S', 5, {m_command, isBusy(), static_cast<uint16_t>(m_lock), m_magnet, m_presses}}); }

    void say(const Words& words)
    {
        char line[longestLine];
        m_port.write(line, spell(words, line));
    }

    Port& m_port;
    char m_line[longestLine] = {};
    uint8_t m_length = 0;
    uint16_t m_command = 0;
    Lock m_lock = Lock::Restarted;
    uint16_t m_pulse[jointCount] = {};
    uint16_t m_from[jointCount] = {};
    uint16_t m_to[jointCount] = {};
    uint16_t m_elapsed = 0;
    uint16_t m_duration = 0;
    uint16_t m_silence = 0;
    bool m_magnet = false;
    bool m_stopButton = false;
    bool m_confirmButton = false;
    uint8_t m_bouncing = 0;
    uint8_t m_presses = 0;
};

} // namespace mearm
