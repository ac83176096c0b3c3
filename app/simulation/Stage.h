// Draws the board, its pieces and its lights as the virtual camera sees them.
#pragma once

#include "device/Device.h"
#include "render/Renderer.h"
#include "simulation/Scenery.h"

namespace tafla::simulation {

class Stage {
public:
    Stage(const device::Setup& setup, const Conditions& conditions);

    /// As Scenery::displace.
    void displace(const QTransform& by, bool withRoom);
    QSize size() const { return m_conditions.size; }
    /// The part of the picture that the board's sites take up.
    QPolygonF face() const;
    QPointF pixelOf(board::Point point) const { return m_scenery.camera().map(render::toQt(point)); }
    /// Drawn again only when something has changed.
    const QImage& picture(const std::vector<board::Pile>& piles, const Lights& lights);
    /// The last picture, but transparent where one sees what is behind an upright frame.
    const QImage& foreground();

private:
    void drawBare();
    void drawGlow(QPainter& painter, board::Site cell, board::Colour level, bool covered) const;
    void drawBeam(QPainter& painter, board::Site cell, board::Colour level) const;

    device::Setup m_setup;
    Conditions m_conditions;
    render::Renderer m_renderer;
    Scenery m_scenery;
    QImage m_bare;
    QImage m_falloff;

    std::vector<board::Pile> m_piles;
    Lights m_lights;
    QImage m_picture;
    QImage m_foreground;
};

} // namespace tafla::simulation
