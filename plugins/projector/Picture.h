// Draws a scene as the projector shows it: light for what is not there, and darkness on what is.
#pragma once

#include "projector/Keystone.h"
#include "projector/SeatText.h"
#include "render/Renderer.h"

#include <QImage>

namespace tafla::projector {

/// Whether light stands in for a site's pile. It always does for walls, which few tables can build or sense.
bool isProjected(const board::Board& board, const device::Scene& scene, board::Site site);

class Picture {
public:
    Picture(device::Setup setup, Surface surface);

    void setScreen(QSize size);
    void setKeystone(Keystone keystone);
    /// May change where everything lies.
    void seatBy(const device::Scene& scene);

    const device::Setup& setup() const { return m_setup; }
    const Surface& surface() const { return m_surface; }
    /// Always with corners.
    Keystone keystone() const;
    const render::Renderer& renderer() const { return m_renderer; }
    QSize screen() const { return m_screen; }
    /// From the board's millimetres to the screen's pixels.
    QTransform fromBoard() const;
    /// Whether every cell's centre is on the screen.
    bool fits() const;
    board::Site siteAt(QPointF pixel) const;

    QImage blank(const QColor& colour = Qt::black) const;
    QImage draw(const device::Scene& scene) const;

private:
    void drawErrands(QPainter& painter, const device::Scene& scene) const;

    device::Setup m_setup;
    Surface m_surface;
    render::Renderer m_renderer;
    SeatText m_text;
    Keystone m_keystone;
    QSize m_screen;
    mutable QImage m_backdrop;
};

} // namespace tafla::projector
