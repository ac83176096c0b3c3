// The lines that pass between Tafla and the MeArm's firmware, which both compile: a letter, numbers and a checksum.
#pragma once

#include <stdint.h>

namespace mearm {

constexpr uint16_t wireVersion = 1;
/// Acts wherever it comes, even inside a line.
constexpr char stopByte = '!';
constexpr uint8_t longestLine = 48;
constexpr uint8_t mostNumbers = 6;

constexpr uint8_t jointCount = 3;
/// Microseconds for the base, the shoulder and the forearm: 49° to 145°, 22° to 118° and 36° to 144° of their servos.
constexpr uint16_t shortestPulse[jointCount] = {1049, 771, 915};
constexpr uint16_t longestPulse[jointCount] = {2039, 1761, 2029};

/// Why the firmware takes no move.
enum class Lock : uint8_t { None, Restarted, Told, Button };

struct Words {
    char letter;
    uint8_t count;
    uint16_t numbers[mostNumbers];
};

/// CRC-8 with the polynomial 0x07.
inline uint8_t checksum(const char* text, uint8_t length)
{
    uint8_t sum = 0;
    for (uint8_t index = 0; index < length; ++index) {
        sum ^= static_cast<uint8_t>(text[index]);
        for (uint8_t bit = 0; bit < 8; ++bit)
            sum = static_cast<uint8_t>((sum << 1) ^ ((sum & 0x80) != 0 ? 0x07 : 0));
    }
    return sum;
}

inline char hexDigit(uint8_t value)
{
    return static_cast<char>(value < 10 ? '0' + value : 'A' + value - 10);
}

/// Writes a line such as `M 7 1544 1266 1472 50*C4`, with its newline, and gives its length.
inline uint8_t spell(const Words& words, char (&line)[longestLine])
{
    uint8_t length = 0;
    line[length++] = words.letter;
    for (uint8_t index = 0; index < words.count; ++index) {
        line[length++] = ' ';
        for (uint16_t place = 10000; place > 0; place /= 10) {
            if (words.numbers[index] >= place || place == 1)
                line[length++] = static_cast<char>('0' + words.numbers[index] / place % 10);
        }
    }
    const uint8_t sum = checksum(line, length);
    line[length++] = '*';
    line[length++] = hexDigit(sum >> 4);
    line[length++] = hexDigit(sum & 15);
    line[length++] = '\n';
    return length;
}

/// `line` is without its newline. False for a damaged one.
inline bool understand(const char* line, uint8_t length, Words& words)
{
    if (length < 4)
        return false;
    length -= 3;
    const uint8_t sum = checksum(line, length);
    if (line[length] != '*' || line[length + 1] != hexDigit(sum >> 4) || line[length + 2] != hexDigit(sum & 15))
        return false;
    words = {line[0], 0, {}};
    for (uint8_t index = 1; index < length; ++index) {
        const char sign = line[index];
        if (sign == ' ' && words.count < mostNumbers)
            ++words.count;
        else if (sign >= '0' && sign <= '9' && words.count > 0 && words.numbers[words.count - 1] < 6000)
            words.numbers[words.count - 1] = static_cast<uint16_t>(words.numbers[words.count - 1] * 10 + sign - '0');
        else
            return false;
    }
    return true;
}

} // namespace mearm
