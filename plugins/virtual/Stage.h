// Draws the board, its pieces and its lights as the virtual camera sees them.
#pragma once

#include "device/Device.h"
#include "render/Renderer.h"
#include "virtual/Scenery.h"
#include "virtual/Strip.h"

namespace tafla::simulation {

class Stage {
public:
    Stage(const device::Setup& setup, std::uint64_t seed);

    QPointF pixelOf(board::Point point) const { return m_scenery.camera().map(render::toQt(point)); }
    /// Drawn again only when something has changed.
    const QImage& picture(const std::vector<board::Pile>& piles, const Lights& lights);

private:
    void drawGlow(QPainter& painter, board::Site cell, board::Colour level, bool covered) const;

    device::Setup m_setup;
    render::Renderer m_renderer;
    Scenery m_scenery;
    QImage m_bare;
    QImage m_falloff;

    std::vector<board::Pile> m_piles;
    Lights m_lights;
    QImage m_picture;
};

} // namespace tafla::simulation
