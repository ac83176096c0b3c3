// Draws pieces of each material, never quite in the middle of their cells.
#pragma once

#include "device/Device.h"
#include "render/Renderer.h"
#include "simulation/Conditions.h"

namespace tafla::simulation {

/// In the board's millimetres. Tall pieces lean up the picture, so draw the far ones first.
void drawPhysicalPile(QPainter& painter, const device::Setup& setup, const render::Renderer& renderer,
                      Material material, board::Site site, const board::Pile& pile);

} // namespace tafla::simulation
