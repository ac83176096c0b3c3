// Where the board falls on the screen: four pinned corners, and the perspective map that they make.
#pragma once

#include "device/Device.h"

#include <QPolygonF>
#include <QTransform>

namespace tafla::projector {

/// The projector's calibration.
struct Keystone {
    /// In fractions of the screen. For the frame, clockwise from the screen's top left. Empty until they are set.
    QPolygonF corners;
    /// The points of a real board, in millimetres, that the corners lie on. Empty if they are the frame's.
    QPolygonF onBoard;

    static Result<Keystone> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

/// Whether four corners go round once with no dent, either way, and enclose more than a sliver of the screen.
bool isUsable(const QPolygonF& corners);

/// The table under the projector, as the settings describe it.
class Surface {
public:
    static Result<Surface> fromSetup(const device::Setup& setup);

    /// The rectangle that a keystone squares, in millimetres if its size is known.
    QRectF frame(QSize screen) const;
    bool hasTrueSize() const { return m_size.width() > 0; }
    /// Those of the frame, as large as it fits on the screen undistorted.
    QPolygonF usualCorners(QSize screen) const;
    /// To the screen's pixels, for a keystone of the frame.
    QTransform fromFrame(const QPolygonF& corners, QSize screen) const;
    /// From the board's millimetres to the screen's pixels. `wanted` is what has to fit where there is a choice.
    QTransform fromBoard(const Keystone& keystone, QSize screen, const QRectF& wanted) const;

    /// The centres of the corner cells.
    const QPolygonF& anchors() const { return m_anchors; }

private:
    QPolygonF m_anchors;
    QSizeF m_size{0, 0};
    std::optional<QTransform> m_ontoMat;
    int m_quarterTurns = 0;
    bool m_mirrored = false;
};

} // namespace tafla::projector
