#include "simulation/Hand.h"

#include "simulation/Scenery.h"

#include <QPainter>

#include <numbers>

namespace tafla::simulation {
namespace {

// The shapes are in the pixels of a picture 720 high, with the fingertips at the origin and the arm along the positive
// y axis.

constexpr QRectF armBox(-150, -60, 340, 1360);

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

const QPainterPath& wholeArm()
{
    // Copies of a path share caches that Qt fills without a lock.
    thread_local const QPainterPath whole = [] {
        QPainterPath all = palmAndWrist() | sleeve();
        for (const QPainterPath& digit : fingers())
            all |= digit;
        return all;
    }();
    return whole;
}

} // namespace

Hand::Hand(QPointF target, bool fromAbove, const Conditions& conditions)
    : m_picture(conditions.size), m_framesEachWay(conditions.handFrames)
{
    const double y = m_picture.height() * (fromAbove ? -0.06 : 1.06);
    m_way = {QPointF(target.x() + 0.45 * std::abs(y - target.y()), y), target};
}

bool Hand::isOver(const QPolygonF& area) const
{
    const QPolygonF outline(
        {{13, -25}, {-36, -10}, {-92, 95}, {-50, 345}, {-74, 500}, {110, 500}, {86, 345}, {98, 60}, {62, 5}});
    return std::ranges::any_of(pose().map(outline),
                               [&](QPointF point) { return area.containsPoint(point, Qt::OddEvenFill); });
}

QTransform Hand::pose() const
{
    const QPointF tip = m_way.pointAt(std::sin(std::numbers::pi / 2 * m_frame / m_framesEachWay));
    const double size = m_picture.height() / 720.;
    return QTransform::fromTranslate(tip.x(), tip.y()).rotate(90 - m_way.angle()).scale(size, size).translate(0, -22);
}

void Hand::draw(QPainter& painter, const QImage& arm) const
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setTransform(pose());
    painter.drawImage(armBox, arm);
    painter.restore();
}

QImage Hand::paintArm(const Conditions& conditions)
{
    constexpr std::array<QRgb, 4> skins{0xEEC6AC, 0xD69E7E, 0xA8744E, 0x5E3C2A};
    constexpr std::array<QRgb, 5> sleeves{0x222226, 0x3E7068, 0xEEECE6, 0xC83232, 0x2A5CC8};
    thread_local const std::array<QPainterPath, 5> digits = fingers();
    const double size = conditions.size.height() / 720.;
    const QTransform toImage = QTransform::fromScale(size, size).translate(-armBox.left(), -armBox.top());
    QImage arm((armBox.size() * size).toSize(), QImage::Format_ARGB32_Premultiplied);
    arm.fill(Qt::transparent);
    QPainter painter(&arm);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    drawShadow(painter, toImage.map(wholeArm().translated(24, 12)), 9, 80);

    const QColor skin(skins[conditions.seed % skins.size()]);
    painter.setTransform(toImage);
    for (const QPainterPath& digit : digits) {
        painter.strokePath(digit, QPen(skin.darker(135), 2.5));
        painter.fillPath(digit, rounded(skin));
    }
    painter.fillPath(palmAndWrist(), rounded(skin));
    painter.fillPath(sleeve(), rounded(QColor(sleeves[conditions.seed % sleeves.size()])));
    return arm;
}

} // namespace tafla::simulation
