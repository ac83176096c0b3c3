#include "arm/simulator/Portrait.h"

#include <QPainter>

namespace tafla::arm {
namespace {

constexpr QSize pictureSize{640, 480};
/// In the bench's millimetres, as a player sees it: the arm behind the board.
constexpr QRectF shownArea{-165, -14, 330, 248};
constexpr double supplyRadius = 5.5;

const QColor tableTop(0x2f, 0x36, 0x40);
const QColor hollow(0x1e, 0x23, 0x2a);
const QColor metal(0xb8, 0xc0, 0xca, 0xd8);
const QColor magnetOn(0xff, 0xb0, 0x20);

QPointF fromAbove(Spot spot)
{
    return {-spot.x, spot.y};
}

QRectF around(QPointF middle, double radius)
{
    return {middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

void drawBoard(QPainter& painter, const Bench& bench, const render::Renderer& renderer)
{
    const board::Point top{0, isFrame(bench.setup()) ? renderer.extent().top() : 0};
    painter.save();
    painter.translate(fromAbove(bench.spotOf(top)));
    painter.scale(bench.scale(), bench.scale());
    painter.translate(-render::toQt(top));
    renderer.drawBoard(painter);
    renderer.drawPieces(painter, bench.piles(), render::Finish::Physical);
    painter.restore();
}

void drawMachine(QPainter& painter, QPointF tip, bool isGantry)
{
    painter.setPen(QPen(metal, 4, Qt::SolidLine, Qt::RoundCap));
    if (isGantry) {
        painter.drawLine(QLineF(-156, 20, -156, 226));
        painter.drawLine(QLineF(156, 20, 156, 226));
        painter.drawLine(QLineF(-156, tip.y() - 7, 156, tip.y() - 7));
        return;
    }
    const double length = std::hypot(tip.x(), tip.y());
    painter.drawLine(QPointF(), tip * (1 - 7 / length));
    painter.setPen(QPen(metal, 9, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(), tip * 0.45);
    painter.setBrush(metal.darker());
    painter.setPen(QPen(metal, 2));
    painter.drawEllipse(around({}, 12));
}

} // namespace

QImage portray(const Bench& bench, Spot magnet, bool isOn, bool isGantry, const render::Renderer& renderer)
{
    QImage image(pictureSize, QImage::Format_RGB32);
    image.fill(tableTop);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(render::fit(shownArea, image.rect()));
    drawBoard(painter, bench, renderer);

    painter.setPen(Qt::NoPen);
    painter.setBrush(hollow);
    painter.drawRoundedRect(around(fromAbove(bench.discard()), 11), 3, 3);
    painter.setBrush(tableTop.lighter(220));
    for (const auto& [spot, piece] : bench.supplies()) {
        painter.drawEllipse(around(fromAbove(spot), supplyRadius + 0.5));
        if (piece.exists())
            renderer.drawIcon(painter, piece, around(fromAbove(spot), supplyRadius));
    }

    const QPointF tip = fromAbove(magnet);
    if (bench.held().exists())
        renderer.drawIcon(painter, bench.held(), around(tip, supplyRadius));
    drawMachine(painter, tip, isGantry);
    // The higher the magnet, the nearer to the eye.
    painter.setPen(QPen(isOn ? magnetOn : metal, 1.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(around(tip, 5 + magnet.z / 30));
    return image;
}

} // namespace tafla::arm
