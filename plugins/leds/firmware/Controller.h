// The controller's side of the sparse protocol. It touches no register, so the simulator runs this very code.
#pragma once

#include "leds/firmware/Wire.h"

#include <string.h>

namespace tafla {
namespace leds {

/// Three quarters of an Uno's memory.
constexpr uint16_t unoCapacity = 512;

/// `Hardware` has `send(bytes, size)`, and `latch(levels, leds)`, which takes green, red and blue for each LED and
/// returns once the strip shows them.
template <typename Hardware, uint16_t capacity = unoCapacity>
class Controller {
public:
    explicit Controller(Hardware& hardware) : m_hardware(hardware) {}

    /// A strip keeps its light through a reset, however long it is.
    void start()
    {
        m_length = capacity;
        blank();
    }

    void take(uint8_t byte)
    {
        m_quietFor = 0;
        if (m_damaged)
            return;
        if (m_size == 0)
            m_checksum = {};
        m_checksum.add(byte);
        m_message[m_size++] = byte;

        const uint8_t payload = m_size > wire::payloadSizeAt ? m_message[wire::payloadSizeAt] : 0;
        if (m_message[0] != wire::messageMark || payload > wire::longestPayload) {
            m_damaged = true;
        } else if (m_size == wire::headerSize + payload + wire::checksumSize) {
            m_size = 0;
            m_damaged = m_checksum.value != 0 || !obey();
        }
    }

    /// Call it every millisecond.
    void tick()
    {
        if (m_length > 0 && ++m_sinceMessage >= blankAfter) {
            blank();
        } else if (++m_quietFor >= (m_damaged || m_size > 0 ? messageGap : greetEvery)) {
            // Only a pause tells where the next message begins.
            if (m_damaged || m_size > 0 || !m_inStep)
                greet();
            m_quietFor = 0;
        }
    }

private:
    // In milliseconds.
    static constexpr uint16_t messageGap = 30;
    static constexpr uint16_t greetEvery = 1000;
    static constexpr uint16_t blankAfter = 2500;

    bool obey()
    {
        const uint8_t sequence = m_message[wire::sequenceAt];
        const uint8_t flags = m_message[wire::flagsAt];
        const uint16_t leds = wire::wordAt(m_message + wire::ledCountAt);
        const bool clears = (flags & wire::clearFlag) != 0;
        // A change means nothing without all those before it.
        const bool follows = m_inStep && sequence == static_cast<uint8_t>(m_sequence + 1);
        if (leds > capacity || !(clears || follows))
            return false;

        if (clears)
            memset(m_levels, 0, sizeof m_levels);
        if (!paint(leds))
            return false;
        if ((flags & wire::latchFlag) != 0) {
            // A strip that has become shorter has its end put out.
            m_hardware.latch(m_levels, leds > m_length ? leds : m_length);
            m_length = leds;
        }
        m_inStep = true;
        m_sequence = sequence;
        m_sinceMessage = 0;
        reply(wire::acknowledgement, sequence);
        return true;
    }

    bool paint(uint16_t leds)
    {
        const uint8_t* next = m_message + wire::headerSize;
        const uint8_t* const end = next + m_message[wire::payloadSizeAt];
        while (next < end) {
            const uint8_t* const group = next;
            if (end - group < wire::groupHeaderSize || end - group < wire::groupHeaderSize + wire::spanSize * group[3])
                return false;
            next += wire::groupHeaderSize;
            for (uint8_t spans = group[3]; spans > 0; --spans, next += wire::spanSize) {
                const uint16_t first = wire::wordAt(next) % wire::mostLeds;
                const uint16_t last = first + wire::wordAt(next) / wire::mostLeds;
                if (last >= leds)
                    return false;
                for (uint8_t* led = m_levels + 3 * first; led <= m_levels + 3 * last; led += 3) {
                    led[0] = group[1];
                    led[1] = group[0];
                    led[2] = group[2];
                }
            }
        }
        return true;
    }

    void blank()
    {
        memset(m_levels, 0, sizeof m_levels);
        m_hardware.latch(m_levels, m_length);
        m_length = 0;
        greet();
    }

    /// Asks for everything to be sent again.
    void greet()
    {
        m_inStep = m_damaged = false;
        m_size = 0;
        m_quietFor = 0;
        reply(wire::greeting, wire::version);
    }

    void reply(uint8_t kind, uint8_t value)
    {
        constexpr uint8_t summed = wire::replySize - wire::checksumSize;
        uint8_t bytes[wire::replySize] = {wire::replyMark, kind, value};
        wire::putWord(bytes + 3, capacity);
        wire::putWord(bytes + summed, wire::checksumOf(bytes, summed));
        m_hardware.send(bytes, wire::replySize);
    }

    Hardware& m_hardware;
    uint16_t m_length = 0; // How many LEDs may be lit.
    uint16_t m_quietFor = 0;
    uint16_t m_sinceMessage = 0;
    wire::Checksum m_checksum;
    uint8_t m_size = 0;
    uint8_t m_sequence = 0;
    bool m_inStep = false;  // The levels are what the computer takes them to be.
    bool m_damaged = false; // Bytes are ignored until the line is quiet.
    uint8_t m_message[wire::headerSize + wire::longestPayload + wire::checksumSize] = {};
    uint8_t m_levels[3 * capacity] = {};
};

} // namespace leds
} // namespace tafla
