#include "leds/simulator/Picture.h"

#include "render/Renderer.h"
#include "vision/Still.h"

#include <QImage>
#include <QPainter>

namespace tafla::leds {
namespace {

/// An LED's level is linear, but a screen's is not.
QColor onScreen(board::Colour light)
{
    const auto channel = [](std::uint8_t level) { return std::pow(static_cast<float>(level) / 255, 1 / 2.2F); };
    return QColor::fromRgbF(channel(light.red), channel(light.green), channel(light.blue));
}

} // namespace

device::Frame pictureOf(const board::Board& board, const std::vector<std::optional<board::Colour>>& lights)
{
    constexpr int margin = 16;
    QImage image(640, 480, QImage::Format_RGB32);
    image.fill(QColor(16, 17, 20));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(render::fit({render::toQt(board.bounds().topLeft), render::toQt(board.bounds().bottomRight)},
                                     image.rect().marginsRemoved({margin, margin, margin, margin})));
    painter.setPen(QPen(QColor(60, 63, 70), 0));
    for (int cell = 0; cell < board.cellCount(); ++cell)
        painter.drawPolygon(render::toQt(board[board::Site(cell)].outline));
    for (const board::Segment& link : board.links())
        painter.drawLine(render::toQt(link.from), render::toQt(link.to));

    painter.setPen(Qt::NoPen);
    for (int index = 0; index < std::ssize(lights); ++index) {
        if (!lights[index])
            continue;
        const bool lit = *lights[index] != board::Colour();
        const double radius = board.pitch() * (!lit ? 0.07 : index < board.cellCount() ? 0.36 : 0.18);
        painter.setBrush(lit ? onScreen(*lights[index]) : QColor(70, 72, 78));
        painter.drawEllipse(render::toQt(board[board::Site(index)].centre), radius, radius);
    }
    painter.end();
    return vision::toFrame(image);
}

} // namespace tafla::leds
