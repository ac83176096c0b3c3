#include "simulation/Scenery.h"

#include "render/Renderer.h"

#include <QPainter>
#include <QtMath>

namespace tafla::simulation {
namespace {

constexpr double footHeight = 46;

/// Looks down on a flat board from its near side, or at a frame from a little to one side.
QTransform aimCamera(const QRectF& extent, bool upright, const Conditions& conditions)
{
    base::Random random(conditions.seed);
    const double foreshortening = upright ? 1 : conditions.material == Material::Tall ? 0.86 : 0.92;
    const double size = std::max(extent.width(), extent.height());
    const double side = random.below(2) == 0 ? -1 : 1;
    const double tilt = upright ? anyBetween(random, 0.03, 0.06) : anyBetween(random, -0.24, -0.18);
    const double swing =
        upright ? side * anyBetween(random, 0.08, 0.13) + 0.45 * std::sin(qDegreesToRadians(conditions.bearing)) : 0;
    const double roll = upright ? 0 : side * anyBetween(random, 1.5, 3.5) + conditions.bearing;
    const QTransform camera = QTransform::fromTranslate(-extent.center().x(), -extent.center().y())
                              * QTransform().rotate(roll)
                              * QTransform(1, 0, swing / size, 0, foreshortening, tilt / size, 0, 0, 1);
    const QRectF room =
        QRectF({}, conditions.size)
            .marginsRemoved(QMarginsF(70, 44, 70, upright ? 70 + footHeight : 56) * (conditions.size.height() / 720.));
    return camera * render::fit(camera.map(QPolygonF(extent)).boundingRect(), room);
}

/// Planks that run across the picture.
void drawWood(QPainter& painter, const QRectF& area, double plankHeight, base::Random random)
{
    const QColor wood(124, 86, 58);
    for (int plank = 0; plank * plankHeight < area.height(); ++plank) {
        const double top = area.top() + plank * plankHeight;
        painter.fillRect(QRectF(area.left(), top, area.width(), plankHeight + 1),
                         wood.lighter(static_cast<int>(anyBetween(random, 92, 110))));
        for (int fibre = 0; fibre < plankHeight / 3; ++fibre) {
            const double y = top + plankHeight * random.fraction();
            const auto wander = [&] { return y + anyBetween(random, -0.06, 0.06) * plankHeight; };
            QPainterPath path({area.left(), y});
            const double first = wander();
            const double second = wander();
            path.cubicTo(area.width() / 3, first, area.width() * 2 / 3, second, area.right(), wander());
            const QColor shade = fibre % 3 == 0 ? QColor(235, 190, 140, 16) : QColor(50, 26, 10, 22);
            painter.strokePath(path, QPen(shade, anyBetween(random, 0.7, 2.6)));
        }
        painter.fillRect(QRectF(area.left(), top, area.width(), 1.5), QColor(35, 20, 10, 110));
    }
}

} // namespace

Scenery::Scenery(const QRectF& extent, double pitch, const board::Appearance& appearance, const Conditions& conditions)
    : m_extent(extent),
      m_pitch(pitch),
      m_picture({}, conditions.size),
      m_glares(conditions.restlessLight),
      m_colour(render::toQt(appearance.background)),
      m_upright(appearance.style == board::BoardStyle::Frame),
      m_seed(conditions.seed),
      m_aim(aimCamera(extent, m_upright, conditions))
{
    displace({}, true);
}

void Scenery::displace(const QTransform& by, bool withRoom)
{
    if (withRoom)
        m_room = by;
    m_camera = m_aim * by;
    m_outline.clear();
    m_outline.addRoundedRect(m_extent, 0.22 * m_pitch, 0.22 * m_pitch);
    m_outline = m_camera.map(m_outline);
}

QImage Scenery::backdrop() const
{
    QImage image(m_picture.size().toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_upright)
        drawUpright(painter);
    else
        drawFlat(painter);
    return image;
}

QImage Scenery::falloff() const
{
    QImage image(m_picture.size().toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QRadialGradient lamp(m_picture.center() - QPointF(70, 60), 0.75 * m_picture.width());
    lamp.setColorAt(0.3, Qt::transparent);
    lamp.setColorAt(0.65, QColor(20, 10, 5, 30));
    lamp.setColorAt(1, QColor(20, 10, 5, 120));
    QPainter painter(&image);
    painter.fillRect(m_picture, lamp);
    if (m_glares) {
        base::Random random(m_seed + 1);
        const double across = anyBetween(random, 0.3, 0.7) * m_picture.width();
        QRadialGradient glare({across, anyBetween(random, 0.3, 0.7) * m_picture.height()}, 0.2 * m_picture.height());
        glare.setStops({{0, QColor(255, 252, 240, 55)}, {1, QColor(255, 252, 240, 0)}});
        painter.fillRect(m_picture, glare);
    }
    return image;
}

void Scenery::drawFlat(QPainter& painter) const
{
    painter.setTransform(m_room);
    drawWood(painter, m_picture.adjusted(-100, -100, 100, 100), 150, base::Random(m_seed));
    painter.resetTransform();
    drawShadow(painter, m_outline.translated(12, 24), 14, 150);
    drawThickness(painter, {0, 14});
}

double Scenery::horizon() const
{
    return std::min(m_camera.map(m_extent.bottomLeft()).y(), m_camera.map(m_extent.bottomRight()).y()) - 70;
}

void Scenery::drawUpright(QPainter& painter) const
{
    const QPointF left = m_camera.map(m_extent.bottomLeft());
    const QPointF right = m_camera.map(m_extent.bottomRight());
    QLinearGradient wall(0, 0, 0, horizon());
    wall.setColorAt(0, QColor(226, 221, 210));
    wall.setColorAt(1, QColor(196, 189, 177));
    painter.fillRect(m_picture, wall);
    drawWood(painter, m_picture.adjusted(0, horizon(), 0, 0), 64, base::Random(m_seed));
    drawShadow(painter, m_outline.translated(30, 18), 20, 85);

    QPainterPath feet;
    for (const double along : {0.06, 0.94}) {
        const QPointF top = left + (right - left) * along;
        feet.addPolygon(QPolygonF({top + QPointF(-13, -20), top + QPointF(13, -20), top + QPointF(17, footHeight - 16),
                                   top + QPointF(44, footHeight), top + QPointF(-44, footHeight),
                                   top + QPointF(-17, footHeight - 16)}));
        feet.closeSubpath();
    }
    QPainterPath beneath;
    beneath.addPolygon(QPolygonF({left + QPointF(-20, footHeight + 14), right + QPointF(30, footHeight + 14),
                                  right + QPointF(50, footHeight - 16), left + QPointF(10, footHeight - 16)}));
    drawShadow(painter, beneath, 10, 120);
    const QColor plastic = m_colour.darker(135);
    painter.setPen(QPen(plastic, 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(plastic);
    painter.drawPath(feet);
    // The side that is nearer to the camera shows.
    drawThickness(painter, {left.y() > right.y() ? -11. : 11., -4});
}

void Scenery::drawThickness(QPainter& painter, QPointF depth) const
{
    constexpr int layers = 7;
    for (int layer = layers; layer > 0; --layer)
        painter.fillPath(m_outline.translated(depth * layer / layers), m_colour.darker(140 + 5 * layer));
}

void drawShadow(QPainter& painter, const QPainterPath& shape, int blur, int darkness)
{
    // Drawn small and enlarged in two smooth steps, which blurs it for next to nothing.
    const QRectF box =
        (shape.boundingRect() & QRectF(painter.viewport())).adjusted(-2 * blur, -2 * blur, 2 * blur, 2 * blur);
    if (box.width() <= 4 * blur)
        return;
    QImage small((box.size() / blur).toSize(), QImage::Format_ARGB32_Premultiplied);
    small.fill(Qt::transparent);
    {
        QPainter onSmall(&small);
        onSmall.setRenderHint(QPainter::Antialiasing);
        onSmall.scale(small.width() / box.width(), small.height() / box.height());
        onSmall.translate(-box.topLeft());
        onSmall.fillPath(shape, QColor(15, 8, 4, darkness));
    }
    painter.drawImage(box, small.scaled(small.size() * 1.5, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace tafla::simulation
