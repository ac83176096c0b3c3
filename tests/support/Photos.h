// Synthetic photographs of a playing set.
#pragma once

#include "render/Renderer.h"
#include "support/Results.h"
#include "support/Sets.h"
#include "vision/Calibration.h"
#include "vision/Still.h"

#include <QImage>
#include <QPainter>

namespace tafla::test {

struct Shot {
    vision::Corners corners{{{150, 110}, {500, 95}, {530, 380}, {115, 365}}};
    QColor lamp = Qt::white;
    /// Paints over the pieces, in the board's millimetres.
    std::function<void(QPainter&)> extra;
};

/// 640 by 480, with the light falling off to the right.
inline QImage photograph(const device::Setup& setup, const Looks& looks, const Shot& shot = {})
{
    const auto polygon = [](const vision::Corners& corners) {
        return render::toQt(board::Polygon(corners.begin(), corners.end()));
    };
    QTransform camera;
    QTransform::quadToQuad(polygon(setup.board->anchors()), polygon(shot.corners), camera);

    QImage image(640, 480, QImage::Format_RGB32);
    image.fill(QColor(90, 80, 70));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(camera);
    const render::Renderer renderer(*setup.board, *setup.appearance);
    renderer.drawBoard(painter);
    renderer.drawPieces(painter, pilesOf(setup, looks), render::Finish::Physical);
    if (shot.extra)
        shot.extra(painter);

    painter.resetTransform();
    QLinearGradient light(0, 0, image.width(), 0);
    light.setColorAt(0, shot.lamp);
    light.setColorAt(1, shot.lamp.darker(125));
    painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    painter.fillRect(image.rect(), light);
    return image;
}

inline device::Frame frameOf(const device::Setup& setup, const Looks& looks, const Shot& shot = {})
{
    return vision::toFrame(photograph(setup, looks, shot));
}

/// From a photograph of a known position that has every look.
inline vision::Calibration calibrated(const device::Setup& setup)
{
    const Looks looks = scattered(setup, 99);
    return must(vision::calibrate(setup, frameOf(setup, looks), {Shot().corners, {}, looks}));
}

} // namespace tafla::test
