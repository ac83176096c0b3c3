// Frames of 400 LEDs for the tests of the sparse protocol.
#pragma once

#include "base/Random.h"

#include <QByteArray>

namespace tafla::leds {

constexpr int tableLeds = 400;

inline QByteArray painted(QByteArray frame, std::initializer_list<int> leds, const char* hex)
{
    for (const int led : leds)
        frame.replace(3 * led, 3, QByteArray::fromHex(hex));
    return frame;
}

inline QByteArray darkFrame(int leds = tableLeds)
{
    return QByteArray(3 * leds, 0);
}

/// Every LED in its own colour, which is the worst case.
inline QByteArray motleyFrame(std::uint64_t seed, int leds = tableLeds)
{
    base::Random random(seed);
    QByteArray frame = darkFrame(leds);
    for (char& level : frame)
        level = static_cast<char>(random.next());
    return frame;
}

} // namespace tafla::leds
