// The colour of each LED for a scene.
#pragma once

#include "device/Scene.h"

#include <QByteArray>

namespace tafla::leds {

struct Lighting {
    std::vector<board::Site> leds; ///< As layOut gives them.
    std::shared_ptr<const board::Appearance> appearance;
    double brightness = 1;

    /// Red, green and blue bytes for each LED.
    QByteArray pixels(const device::Scene& scene) const;
};

} // namespace tafla::leds
