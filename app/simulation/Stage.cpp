#include "simulation/Stage.h"

#include "simulation/Pieces.h"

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

Stage::Stage(const device::Setup& setup, const Conditions& conditions)
    : m_setup(setup),
      m_conditions(conditions),
      m_renderer(*setup.board, *setup.appearance),
      m_scenery(m_renderer.extent(), setup.board->pitch(), *setup.appearance, conditions),
      m_falloff(m_scenery.falloff())
{
    drawBare();
}

void Stage::displace(const QTransform& by, bool withRoom)
{
    m_scenery.displace(by, withRoom);
    drawBare();
}

QPolygonF Stage::face() const
{
    const board::Box bounds = m_setup.board->bounds();
    return m_scenery.camera().map(QPolygonF(QRectF(render::toQt(bounds.topLeft), render::toQt(bounds.bottomRight))));
}

void Stage::drawBare()
{
    m_picture = {};
    m_bare = m_scenery.backdrop();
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

    m_foreground = {};
    m_picture = m_bare;
    QPainter painter(&m_picture);
    lookThrough(painter, m_scenery.camera());
    const auto turnTo = [&](int index) {
        painter.setTransform(
            flattenedAt(m_scenery.camera(), render::toQt((*m_setup.board)[board::Site(index)].centre)));
        return board::Site(index);
    };
    // Lights for a pit go round it, since they would hide what has to be counted.
    const bool pits = m_setup.appearance->style == board::BoardStyle::Pits;
    const bool projects = m_conditions.projector && !pits;
    for (int cell = 0; cell < std::ssize(lights) && !projects; ++cell) {
        if (lights[cell] != board::Colour())
            drawGlow(painter, turnTo(cell), lights[cell], pits || !piles[cell].empty());
    }
    for (int index = 0; index < std::ssize(piles); ++index) {
        if (!piles[index].empty() && (*m_setup.board)[board::Site(index)].kind != board::SiteKind::OffBoard)
            drawPhysicalPile(painter, m_setup, m_renderer, m_conditions.material, turnTo(index), piles[index]);
    }
    for (int cell = 0; cell < std::ssize(lights) && projects; ++cell) {
        if (lights[cell] != board::Colour())
            drawBeam(painter, turnTo(cell), lights[cell]);
    }
    painter.resetTransform();
    painter.drawImage(0, 0, m_falloff);
    return m_picture;
}

const QImage& Stage::foreground()
{
    if (!m_foreground.isNull())
        return m_foreground;
    m_foreground = m_picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainterPath open;
    open.addRect(QRectF(0, 0, size().width(), m_scenery.horizon()));
    open -= m_scenery.outline();
    for (int cell = 0; cell < m_setup.board->cellCount(); ++cell) {
        if (m_piles[cell].empty() && m_lights[cell] == board::Colour())
            open.addPolygon(m_scenery.camera().map(m_renderer.face(board::Site(cell))));
    }
    QPainter painter(&m_foreground);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillPath(open, Qt::black);
    return m_foreground;
}

void Stage::drawBeam(QPainter& painter, board::Site cell, board::Colour level) const
{
    const double radius = 0.44 * m_setup.board->pitch();
    painter.setPen(Qt::NoPen);
    painter.setBrush(glowOf(level, 0.4));
    painter.drawEllipse(render::toQt((*m_setup.board)[cell].centre), radius, radius);
}

void Stage::drawGlow(QPainter& painter, board::Site cell, board::Colour level, bool covered) const
{
    const QPointF centre = render::toQt((*m_setup.board)[cell].centre);
    const double radius = 0.62 * m_setup.board->pitch();
    QRadialGradient glow(centre, radius);
    if (covered) { // Only what spills round the piece shows.
        const double inner = m_setup.appearance->style == board::BoardStyle::Pits ? 0.66 : 0.55;
        glow.setColorAt(inner, glowOf(level, 0));
        glow.setColorAt(inner + 0.15, glowOf(level, 1));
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
