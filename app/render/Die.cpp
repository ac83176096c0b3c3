#include "render/Die.h"

#include "render/Shapes.h"

namespace tafla::render {

void drawDie(QPainter& painter, int face, const QRectF& box)
{
    const QColor ink(32, 34, 40);
    const PainterScope scope(painter, box.center(), std::min(box.width(), box.height()) / 2);
    painter.setPen(roundPen(QColor(110, 114, 126), 0.09));
    painter.setBrush(QColor(252, 250, 244));
    painter.drawRoundedRect(QRectF(-0.94, -0.94, 1.88, 1.88), 0.36, 0.36);
    if (face < 0 || face > 6) {
        drawLettering(painter, QString::number(face), {}, 1.2, 1.5, ink);
        return;
    }
    if (face % 2 == 1)
        painter.fillPath(circlePath({}, face == 1 ? 0.28 : 0.18), ink);
    constexpr std::array pairs{QPointF(0.48, -0.48), QPointF(0.48, 0.48), QPointF(0.48, 0)};
    for (int pair = 0; pair < face / 2; ++pair) {
        painter.fillPath(circlePath(pairs[pair], 0.18), ink);
        painter.fillPath(circlePath(-pairs[pair], 0.18), ink);
    }
}

} // namespace tafla::render
