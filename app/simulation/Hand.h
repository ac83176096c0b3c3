// The hand that reaches in to change something, and goes again.
#pragma once

#include "simulation/Conditions.h"

#include <QImage>
#include <QLineF>
#include <QPolygonF>
#include <QTransform>

class QPainter;

namespace tafla::simulation {

/// It moves by frames rather than by the clock, so that a slow computer sees the same pictures as a fast one.
class Hand {
public:
    /// The fingertips go to `target`, in the picture's pixels, from above or else from below.
    Hand(QPointF target, bool fromAbove, const Conditions& conditions);

    void advance() { ++m_frame; }
    /// It covers the target just now, so the change may be made.
    bool hasArrived() const { return m_frame == m_framesEachWay; }
    bool gone() const { return m_frame >= 2 * m_framesEachWay; }
    bool isOver(const QPolygonF& area) const;

    /// An arm and its shadow, to be drawn again and again. The seed chooses the skin and the sleeve.
    static QImage paintArm(const Conditions& conditions);
    void draw(QPainter& painter, const QImage& arm) const;

private:
    QTransform pose() const;

    QSize m_picture;
    int m_framesEachWay;
    QLineF m_way;
    int m_frame = 0;
};

} // namespace tafla::simulation
