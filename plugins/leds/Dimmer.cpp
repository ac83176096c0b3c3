#include "leds/Dimmer.h"

#include <cmath>

namespace tafla::leds {
namespace {

constexpr double darkMilliamps = 1;
// Dimming goes in steps, so that one more piece seldom changes every LED.
constexpr double dimmingStep = 0.85;
constexpr double fullLevel = 255;

} // namespace

Result<Dimmer> Dimmer::create(const QVariantMap& settings, int leds)
{
    Dimmer dimmer;
    dimmer.m_brightness = settings.value("brightness").toInt() / 100.0;
    dimmer.m_cap = settings.value("current").toInt();
    dimmer.m_whiteMilliamps = settings.value("white").toInt();
    dimmer.m_order = settings.value("colours").toString().toStdString();
    const double least = std::ceil(dimmer.milliamps(QByteArray(3 * leds, 1)));
    if (dimmer.m_cap > 0 && dimmer.m_cap < least)
        return fail(Message("leds", "%1 LEDs need %2 mA at their dimmest, but the setting current allows %3 mA.")
                        .with(leds, static_cast<int>(least), static_cast<int>(dimmer.m_cap)));
    return dimmer;
}

QByteArray Dimmer::pixels(const Lights& lights) const
{
    for (double scale = m_brightness;; scale *= dimmingStep) {
        QByteArray bytes = scaled(lights, scale);
        if (m_cap == 0 || milliamps(bytes) <= m_cap || scale * fullLevel <= 1)
            return bytes;
    }
}

double Dimmer::milliamps(const QByteArray& pixels) const
{
    int sum = 0;
    for (const char level : pixels)
        sum += static_cast<std::uint8_t>(level);
    return (darkMilliamps * static_cast<double>(pixels.size()) + m_whiteMilliamps * sum / fullLevel) / 3;
}

QByteArray Dimmer::scaled(const Lights& lights, double scale) const
{
    QByteArray bytes(3 * std::ssize(lights), 0);
    char* next = bytes.data();
    for (const board::Colour light : lights) {
        for (const char channel : m_order) {
            const std::uint8_t level = channel == 'r' ? light.red : channel == 'g' ? light.green : light.blue;
            *next++ = static_cast<char>(level == 0 ? 0 : static_cast<int>(std::ceil(level * scale)));
        }
    }
    return bytes;
}

} // namespace tafla::leds
