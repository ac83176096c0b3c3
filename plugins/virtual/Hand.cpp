#include "virtual/Hand.h"

#include "virtual/Scenery.h"

#include <QPainter>

#include <numbers>

namespace tafla::simulation {
namespace {

// The shapes are in pixels, with the fingertips at the origin and the arm along the positive y axis.

QPainterPath limb(const QPolygonF& bones, double thickness)
{
    QPainterPath path;
    path.addPolygon(bones);
    return QPainterPathStroker(QPen(Qt::black, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
        .createStroke(path);
}

/// From the little finger to the thumb, each as three joints.
std::array<QPainterPath, 5> fingers()
{
    return {limb(QPolygonF({{70, 165}, {86, 110}, {82, 66}}), 29), limb(QPolygonF({{42, 150}, {53, 76}, {47, 18}}), 33),
            limb(QPolygonF({{10, 145}, {17, 60}, {13, -8}}), 35),
            limb(QPolygonF({{-24, 150}, {-22, 66}, {-19, 2}}), 35),
            limb(QPolygonF({{-24, 235}, {-70, 170}, {-72, 104}}), 40)};
}

QPainterPath palmAndWrist()
{
    QPainterPath path({-42, 132});
    path.cubicTo(-10, 108, 60, 116, 86, 156);
    path.cubicTo(92, 205, 74, 250, 68, 290);
    path.lineTo(76, 380);
    path.lineTo(-40, 380);
    path.lineTo(-32, 285);
    path.cubicTo(-58, 240, -52, 180, -42, 132);
    return path;
}

QPainterPath sleeve()
{
    QPainterPath path({-50, 345});
    path.quadTo(18, 325, 86, 345);
    path.cubicTo(110, 450, 122, 700, 130, 1300);
    path.lineTo(-94, 1300);
    path.cubicTo(-86, 700, -74, 450, -50, 345);
    return path;
}

QLinearGradient rounded(const QColor& colour)
{
    QLinearGradient shading(-90, 0, 120, 0);
    shading.setColorAt(0, colour.darker(112));
    shading.setColorAt(0.4, colour.lighter(106));
    shading.setColorAt(1, colour.darker(128));
    return shading;
}

} // namespace

Hand::Hand(QPointF target, bool fromAbove)
{
    const double y = fromAbove ? -40 : pictureSize.height() + 40;
    m_way = {QPointF(target.x() + 0.45 * std::abs(y - target.y()), y), target};
}

void Hand::draw(QPainter& painter) const
{
    const QPointF tip = m_way.pointAt(std::sin(std::numbers::pi / 2 * m_frame / framesEachWay));
    const QTransform pose = QTransform::fromTranslate(tip.x(), tip.y()).rotate(90 - m_way.angle()).translate(0, -22);
    static const std::array<QPainterPath, 5> digits = fingers();
    static const QPainterPath whole = [] {
        QPainterPath all = palmAndWrist() | sleeve();
        for (const QPainterPath& digit : digits)
            all |= digit;
        return all;
    }();
    drawShadow(painter, pose.map(whole).translated(14, 18), 9, 80);

    const QColor skin(214, 158, 126);
    painter.save();
    painter.setTransform(pose);
    for (const QPainterPath& digit : digits) {
        painter.strokePath(digit, QPen(skin.darker(135), 2.5));
        painter.fillPath(digit, rounded(skin));
    }
    painter.fillPath(palmAndWrist(), rounded(skin));
    painter.fillPath(sleeve(), rounded(QColor(62, 112, 104)));
    painter.restore();
}

} // namespace tafla::simulation
