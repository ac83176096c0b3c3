#include "hextiles/simulator/Picture.h"

#include "hextiles/simulator/Fingers.h"
#include "render/Renderer.h"
#include "vision/Still.h"

#include <QImage>
#include <QPainter>

namespace tafla::hextiles {
namespace {

using render::toQt;

constexpr QSize pictureSize{660, 610};
constexpr double pixelsPerTile = 126;

/// Levels are linear, but a screen's colours are not.
double onScreen(double level)
{
    return std::pow(level, 1 / 2.2);
}

QPolygonF outlineOf(const Island::Tile& tile, double scale)
{
    QPolygonF outline;
    for (const int corner : tile.corners)
        outline << toQt(tile.centre + (island().corners[corner] - tile.centre) * scale);
    return outline;
}

/// Several lamps lie in rings, the last one innermost.
void paintLamps(QPainter& painter, const Island::Tile& tile, const Face& face)
{
    painter.setBrush(QColor(38, 40, 46));
    painter.drawPolygon(outlineOf(tile, 0.88));
    const auto lit = std::count_if(face.begin(), face.begin() + lampCount, [](int duty) { return duty > 0; });
    double scale = 0.88;
    for (const Lamp lamp : {Green, Orange, Red, Blue, Yellow, White, Violet}) {
        if (face[lamp] == 0)
            continue;
        const double strength = 0.55 * onScreen(std::min(1.0, static_cast<double>(face[lamp]) / lampDuty));
        painter.setBrush(toQt(lampColours[lamp]).darker(static_cast<int>(100 / strength)));
        painter.drawPolygon(outlineOf(tile, scale));
        scale -= 0.5 / static_cast<double>(lit);
    }
}

void paintDisplay(QPainter& painter, QPointF centre, const Face& face)
{
    // In half widths of the digit, in the order of the channels.
    static const std::array<QLineF, 8> segments{{{-1, 0.3, -1, 1.5},
                                                 {-0.6, 1.8, 0.6, 1.8},
                                                 {1, 0.3, 1, 1.5},
                                                 {1.7, 1.8, 1.71, 1.8},
                                                 {1, -1.5, 1, -0.3},
                                                 {-0.6, -1.8, 0.6, -1.8},
                                                 {-1, -1.5, -1, -0.3},
                                                 {-0.6, 0, 0.6, 0}}};
    painter.save();
    painter.translate(centre);
    painter.scale(0.065, 0.065);
    painter.setBrush(QColor(12, 12, 14));
    painter.drawRoundedRect(QRectF(-2.2, -2.6, 4.4, 5.2), 0.5, 0.5);
    for (int channel = firstSegmentChannel; const QLineF& segment : segments) {
        const QColor colour = face[channel++] > 0 ? QColor(255, 240, 220) : QColor(30, 30, 34);
        painter.setPen(QPen(colour, 0.45, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(segment);
    }
    painter.restore();
}

void paintStrip(QPainter& painter, const QByteArray& pixels)
{
    const auto level = [&](int index) {
        return index < pixels.size() ? static_cast<float>(onScreen(static_cast<uchar>(pixels[index]) / 255.0)) : 0.0F;
    };
    for (int led = 0; led < ledCount; ++led) {
        const QColor colour = QColor::fromRgbF(level(3 * led), level(3 * led + 1), level(3 * led + 2));
        const double radius = colour.value() > 0 ? 0.03 + 0.02 * colour.valueF() : 0.012;
        painter.setBrush(colour.value() > 0 ? colour : QColor(52, 54, 60));
        painter.drawEllipse(toQt(island().along(led / ledsPerEdge, (led % ledsPerEdge + 0.6) / (ledsPerEdge + 0.2))),
                            radius, radius);
    }
}

} // namespace

device::Frame pictureOf(const Sight& sight)
{
    QImage image(pictureSize, QImage::Format_RGB32);
    image.fill(QColor(16, 17, 20));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(pixelsPerTile, pixelsPerTile);
    painter.setPen(Qt::NoPen);
    for (int tile = 0; tile < tileCount; ++tile) {
        painter.setOpacity(tile == sight.unplugged ? 0.3 : 1);
        paintLamps(painter, island().tiles[tile], sight.faces[tile]);
        paintDisplay(painter, toQt(island().tiles[tile].centre), sight.faces[tile]);
        for (int button = tile * sideCount; button < (tile + 1) * sideCount; ++button) {
            painter.setBrush(std::ranges::count(sight.held, button) > 0 ? QColor(Qt::white) : QColor(20, 21, 24));
            painter.drawRoundedRect(QRectF(-0.035, -0.035, 0.07, 0.07).translated(toQt(placeOfButton(button))), 0.015,
                                    0.015);
        }
    }
    painter.setOpacity(1);
    paintStrip(painter, sight.pixels);
    painter.end();
    return vision::toFrame(image);
}

board::Point pointInPicture(double x, double y)
{
    return board::Point{(x - 0.5) * pictureSize.width(), (y - 0.5) * pictureSize.height()} * (1 / pixelsPerTile);
}

} // namespace tafla::hextiles
