// The bytes of the sparse protocol, for the firmware and the computer alike. docs/leds.md describes them.
#pragma once

#include <stdint.h>

namespace tafla {
namespace leds {
namespace wire {

constexpr uint8_t version = 1;
constexpr uint32_t baud = 115200;

// To the controller: mark, sequence, flags, LEDs (2), payload size, payload, checksum (2).
constexpr uint8_t messageMark = 0xA5;
constexpr uint8_t sequenceAt = 1;
constexpr uint8_t flagsAt = 2;
constexpr uint8_t ledCountAt = 3;
constexpr uint8_t payloadSizeAt = 5;
constexpr uint8_t headerSize = 6;
constexpr uint8_t longestPayload = 200;
constexpr uint8_t checksumSize = 2;
constexpr uint8_t clearFlag = 0x01;
constexpr uint8_t latchFlag = 0x02;

// A payload is groups: red, green, blue, how many spans, and the spans. A span is 16 bits: its length less one in the
// top four, and its first LED in the rest.
constexpr uint8_t groupHeaderSize = 4;
constexpr uint8_t spanSize = 2;
constexpr uint8_t ledBits = 12;
constexpr uint16_t mostLeds = 1U << ledBits;
constexpr uint8_t longestSpan = 16;

// To the computer: mark, kind, version or sequence, the most LEDs that it can drive (2), checksum (2).
constexpr uint8_t replyMark = 0xA6;
constexpr uint8_t greeting = 'G';
constexpr uint8_t acknowledgement = 'A';
constexpr uint8_t replySize = 7;

inline uint16_t wordAt(const uint8_t* bytes)
{
    return static_cast<uint16_t>(static_cast<uint16_t>(bytes[0]) << 8 | bytes[1]);
}

inline void putWord(uint8_t* bytes, uint16_t word)
{
    bytes[0] = static_cast<uint8_t>(word >> 8);
    bytes[1] = static_cast<uint8_t>(word);
}

/// CRC-16 with the polynomial 0x1021. Over bytes that end in their own checksum, it comes to 0.
struct Checksum {
    uint16_t value = 0xFFFF;

    void add(uint8_t byte)
    {
        value ^= static_cast<uint16_t>(static_cast<uint16_t>(byte) << 8);
        for (uint8_t bit = 0; bit < 8; ++bit)
            value = static_cast<uint16_t>((value & 0x8000) != 0 ? (value << 1) ^ 0x1021 : value << 1);
    }
};

inline uint16_t checksumOf(const uint8_t* bytes, uint8_t size)
{
    Checksum sum;
    for (uint8_t index = 0; index < size; ++index)
        sum.add(bytes[index]);
    return sum.value;
}

} // namespace wire
} // namespace leds
} // namespace tafla
