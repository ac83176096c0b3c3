// What one tile shows: seven lamps, and a display of seven segments and a dot.
#pragma once

#include "board/Appearance.h"
#include "hextiles/Island.h"

namespace tafla::hextiles {

/// In the order of the PCA9685's channels.
enum Lamp : std::uint8_t { Green, Orange, Red, Blue, Violet, White, Yellow };
constexpr int lampCount = 7;

/// By lamp.
constexpr std::array<board::Colour, lampCount> lampColours{
    {{0, 255, 60}, {255, 150, 40}, {255, 20, 20}, {40, 110, 255}, {170, 60, 255}, {255, 255, 255}, {255, 230, 0}}};

constexpr int channelCount = 16;
/// From here on, the channels drive the segments e, d, c, dot, b, a, f and g.
constexpr int firstSegmentChannel = 8;

/// Of a PWM period.
constexpr int fullDuty = 4096;
constexpr int lampDuty = fullDuty * 7 / 10;

/// By channel: for how much of each period it is on.
using Face = std::array<int, channelCount>;
/// By tile.
using Faces = std::array<Face, tileCount>;

/// Bit 0 is the first segment channel. 10 to 15 are hexadecimal digits, and what has no digit is a dash.
constexpr std::uint8_t segmentsOf(int number)
{
    // 6, 9 and b have a dot, since they are read from every side of the table.
    constexpr std::array<std::uint8_t, 16> digits{0x77, 0x14, 0xB3, 0xB6, 0xD4, 0xE6, 0xEF, 0x34,
                                                  0xF7, 0xFE, 0xF5, 0xCF, 0x63, 0x97, 0xE3, 0xE1};
    return number >= 0 && number < std::ssize(digits) ? digits[number] : 0x80;
}

constexpr void showNumber(Face& face, int number)
{
    for (int segment = 0; firstSegmentChannel + segment < channelCount; ++segment)
        face[firstSegmentChannel + segment] = (segmentsOf(number) >> segment & 1) != 0 ? fullDuty : 0;
}

} // namespace tafla::hextiles
