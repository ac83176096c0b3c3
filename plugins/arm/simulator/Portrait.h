// A picture of a simulated arm at work, from above.
#pragma once

#include "arm/simulator/Bench.h"
#include "arm/simulator/Model.h"
#include "render/Renderer.h"

#include <QImage>

namespace tafla::arm {

/// An upright frame is drawn lying down, with its top under the magnet's path.
QImage portray(const Bench& bench, const Model& model, bool isGantry, const render::Renderer& renderer);

} // namespace tafla::arm
