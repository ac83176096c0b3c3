// Puts a marker into a synthetic photograph.
#pragma once

#include "render/Renderer.h"
#include "vision/Markers.h"

#include <QPainter>
#include <QPainterPath>

namespace tafla::test {

inline void paintMarker(QPainter& painter, const vision::Marker& marker)
{
    const board::Box clearing = marker.clearing();
    painter.fillRect(QRectF(render::toQt(clearing.topLeft), render::toQt(clearing.bottomRight)), Qt::white);
    const double side = marker.box.width() / vision::Marker::modules;
    QPainterPath black;
    for (int row = 0; row < vision::Marker::modules; ++row) {
        for (int column = 0; column < vision::Marker::modules; ++column) {
            if (marker.black[row][column])
                black.addRect({render::toQt(marker.box.topLeft) + QPointF(column, row) * side, QSizeF(side, side)});
        }
    }
    painter.fillPath(black, Qt::black);
}

} // namespace tafla::test
