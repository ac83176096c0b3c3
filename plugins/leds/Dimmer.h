// From lights to the bytes for a strip: brightness, the current cap, and the order of the colours.
#pragma once

#include "leds/Lighting.h"

#include <QByteArray>

namespace tafla::leds {

class Dimmer {
public:
    /// Refuses a cap that so many LEDs could exceed even at their dimmest.
    static Result<Dimmer> create(const QVariantMap& settings, int leds);

    /// Three bytes for each LED. Dimming never puts a light out.
    QByteArray pixels(const Lights& lights) const;
    /// An estimate.
    double milliamps(const QByteArray& pixels) const;

private:
    QByteArray scaled(const Lights& lights, double scale) const;

    double m_brightness = 1;
    double m_cap = 0; // With 0, there is none.
    double m_whiteMilliamps = 0;
    std::string m_order;
};

} // namespace tafla::leds
