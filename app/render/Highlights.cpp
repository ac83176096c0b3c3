#include "render/Highlights.h"

#include "render/Shapes.h"

namespace tafla::render {
namespace {

constexpr QColor targetGreen(110, 231, 150);

/// A light stroke in a dark casing shows on every board.
void casedStroke(QPainter& painter, const QPainterPath& path, const QColor& colour, double width,
                 const QList<qreal>& dashes = {})
{
    for (const bool casing : {true, false}) {
        QPen pen = casing ? roundPen(QColor(20, 22, 28, 200), width + 0.08) : roundPen(colour, width);
        if (!dashes.empty())
            pen.setDashPattern({dashes[0] / pen.widthF(), dashes[1] / pen.widthF()});
        painter.strokePath(path, pen);
    }
}

void casedFill(QPainter& painter, const QPainterPath& path, const QColor& colour)
{
    painter.strokePath(path, roundPen(QColor(20, 22, 28, 200), 0.1));
    painter.fillPath(path, colour);
}

QPainterPath arrowDown()
{
    return closedPath(
        QList<QPointF>{{-0.15, -0.48}, {0.15, -0.48}, {0.15, 0}, {0.42, 0}, {0, 0.5}, {-0.42, 0}, {-0.15, 0}});
}

} // namespace

void drawHighlightMark(QPainter& painter, device::Highlight role, const QPolygonF& face, QPointF centre, double radius)
{
    using enum device::Highlight;
    const PainterScope scope(painter, centre, radius);
    const QPainterPath edge = closedPath(scaledAbout(face.translated(-centre), {}, 0.95 / radius));
    const QColor gold(255, 214, 64);
    const QColor orange(255, 170, 70);
    const QColor red(255, 92, 92);
    switch (role) {
    case None: break;
    case LastMove: casedStroke(painter, edge, Qt::white, 0.06); break;
    case Target: casedFill(painter, circlePath({}, 0.22), targetGreen); break;
    case Selected: casedStroke(painter, edge, QColor(90, 200, 255), 0.2); break;
    case Hint:
        casedStroke(painter, edge, targetGreen, 0.12, {0.01, 0.32});
        casedFill(painter, starPath(4, 0.5, 0.16), targetGreen);
        break;
    case Winning:
        casedStroke(painter, edge, Qt::white, 0.13);
        casedFill(painter, starPath(5, 0.58, 0.26), gold.lighter(150));
        break;
    case Put:
        casedStroke(painter, edge, Qt::white, 0.1, {0.3, 0.3});
        casedFill(painter, arrowDown(), Qt::white);
        break;
    case Take:
        casedStroke(painter, edge, orange, 0.1, {0.3, 0.3});
        casedFill(painter, QTransform::fromScale(1, -1).map(arrowDown()), orange);
        break;
    case Wrong:
        casedStroke(painter, edge, red, 0.14);
        casedFill(painter, QTransform::fromScale(0.66, 0.66).map(piecePath(board::PieceShape::Cross)), Qt::white);
        break;
    }
}

void drawTargetRing(QPainter& painter, QPointF centre, double radius)
{
    const PainterScope scope(painter, centre, radius);
    casedStroke(painter, circlePath({}, 1.08), targetGreen, 0.11);
}

void drawTargetPlace(QPainter& painter, const QPolygonF& face, double pitch, bool hollow)
{
    const double unit = 0.3 * pitch;
    const PainterScope scope(painter, {}, unit);
    const QPainterPath path = closedPath(scaledAbout(face, {}, 1 / unit));
    casedStroke(painter, path, targetGreen, 0.11);
    if (!hollow)
        painter.fillPath(path, QColor(225, 255, 232));
}

void drawHintStar(QPainter& painter, QPointF centre, double radius)
{
    const PainterScope scope(painter, centre, radius);
    casedFill(painter, starPath(4, 1.15, 0.4), QColor(255, 120, 220));
}

void drawGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    const PainterScope scope(painter, centre, radius);
    QRadialGradient light(QPointF(), 1.6);
    light.setColorAt(0, colour.lighter(170));
    light.setColorAt(0.55, faded(colour.lighter(120), 0.9));
    light.setColorAt(1, faded(colour, 0));
    painter.fillPath(circlePath({}, 1.6), light);
}

} // namespace tafla::render
