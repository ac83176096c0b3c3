#include "virtual/Stage.h"

#include <QPainter>

namespace tafla::simulation {
namespace {

void lookThrough(QPainter& painter, const QTransform& camera)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(camera);
}

/// The affine map that agrees with the camera around one point. In perspective QPainter is slow, and fills in rings.
QTransform flattenedAt(const QTransform& camera, QPointF point)
{
    const QPointF at = camera.map(point);
    const QPointF across = camera.map(point + QPointF(1, 0)) - at;
    const QPointF down = camera.map(point + QPointF(0, 1)) - at;
    return QTransform(across.x(), across.y(), down.x(), down.y(), at.x(), at.y()).translate(-point.x(), -point.y());
}

/// Even a dimmed LED outshines the room, so a camera sees its hue at full strength.
QColor glowOf(board::Colour level, double opacity)
{
    const double strongest = std::max({level.red, level.green, level.blue});
    const auto seen = [&](double channel) { return static_cast<float>(std::pow(channel / strongest, 1 / 2.2)); };
    const double strength = std::min(1., 0.45 + strongest / 200);
    return QColor::fromRgbF(seen(level.red), seen(level.green), seen(level.blue),
                            static_cast<float>(opacity * strength));
}

} // namespace

Stage::Stage(const device::Setup& setup, std::uint64_t seed)
    : m_setup(setup),
      m_renderer(*setup.board, *setup.appearance),
      m_scenery(m_renderer.extent(), setup.board->pitch(), *setup.appearance, seed),
      m_bare(m_scenery.backdrop()),
      m_falloff(Scenery::falloff())
{
    QPainter painter(&m_bare);
    lookThrough(painter, m_scenery.camera());
    m_renderer.drawBoard(painter);
}

const QImage& Stage::picture(const std::vector<board::Pile>& piles, const Lights& lights)
{
    if (!m_picture.isNull() && piles == m_piles && lights == m_lights)
        return m_picture;
    m_piles = piles;
    m_lights = lights;

    m_picture = m_bare;
    QPainter painter(&m_picture);
    lookThrough(painter, m_scenery.camera());
    for (int cell = 0; cell < std::ssize(lights); ++cell) {
        if (lights[cell] != board::Colour())
            drawGlow(painter, board::Site(cell), lights[cell], !piles[cell].empty());
    }
    for (int index = 0; index < std::ssize(piles); ++index) {
        const board::Site site(index);
        painter.setTransform(flattenedAt(m_scenery.camera(), render::toQt((*m_setup.board)[site].centre)));
        m_renderer.drawPile(painter, site, piles[index], render::Finish::Physical);
    }
    painter.resetTransform();
    painter.drawImage(0, 0, m_falloff);
    return m_picture;
}

void Stage::drawGlow(QPainter& painter, board::Site cell, board::Colour level, bool covered) const
{
    const QPointF centre = render::toQt((*m_setup.board)[cell].centre);
    const double radius = 0.62 * m_setup.board->pitch();
    QRadialGradient glow(centre, radius);
    if (covered) { // Only what spills round the piece shows.
        glow.setColorAt(0.55, glowOf(level, 0));
        glow.setColorAt(0.7, glowOf(level, 1));
    } else {
        glow.setColorAt(0.1, Qt::white);
        glow.setColorAt(0.2, glowOf(level, 1).lighter(125));
        glow.setColorAt(0.32, glowOf(level, 0.9));
        glow.setColorAt(0.62, glowOf(level, 0.4));
    }
    glow.setColorAt(1, glowOf(level, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(centre, radius, radius);
}

} // namespace tafla::simulation
