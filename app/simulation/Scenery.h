// The room around the virtual board, and where the camera stands in it.
#pragma once

#include "simulation/Conditions.h"

#include <QImage>
#include <QPainterPath>
#include <QTransform>

namespace tafla::simulation {

/// A board that lies on a wooden table, or an upright frame that stands on it.
class Scenery {
public:
    /// `extent` is the board's outline, in millimetres.
    Scenery(const QRectF& extent, double pitch, const board::Appearance& appearance, const Conditions& conditions);

    /// Moves the board from where it first lay, in pixels. If it is the camera that has moved, the room goes too.
    void displace(const QTransform& by, bool withRoom);

    /// From the board's millimetres to the picture's pixels.
    const QTransform& camera() const { return m_camera; }
    /// All that is behind and beside the board's face: the room, its shadow, and its thickness.
    QImage backdrop() const;
    /// To lay over everything: the lamp's falloff towards the picture's corners, and its glare.
    QImage falloff() const;
    /// In pixels.
    const QPainterPath& outline() const { return m_outline; }
    /// Where the table ends and the wall begins, behind an upright frame.
    double horizon() const;

private:
    void drawFlat(QPainter& painter) const;
    void drawUpright(QPainter& painter) const;
    void drawThickness(QPainter& painter, QPointF depth) const;

    QRectF m_extent;
    double m_pitch;
    QRectF m_picture;
    bool m_glares;
    QPainterPath m_outline; ///< In pixels.
    QColor m_colour;
    bool m_upright;
    std::uint64_t m_seed;
    QTransform m_aim;
    QTransform m_camera;
    QTransform m_room;
};

/// The blurred shadow of a shape, in the painter's pixels.
void drawShadow(QPainter& painter, const QPainterPath& shape, int blur, int darkness);

} // namespace tafla::simulation
