// A picture of a simulated arm at work, from above.
#pragma once

#include "arm/simulator/Bench.h"
#include "render/Renderer.h"

#include <QImage>

namespace tafla::arm {

/// An upright frame is drawn lying down, with its top under the magnet's path.
QImage portray(const Bench& bench, Spot magnet, bool isOn, bool isGantry, const render::Renderer& renderer);

} // namespace tafla::arm
