// The hand that reaches in to change something, and goes again.
#pragma once

#include <QLineF>

class QPainter;

namespace tafla::simulation {

/// It moves by frames rather than by the clock, so that a slow computer sees the same pictures as a fast one.
class Hand {
public:
    /// The fingertips go to `target`, in the picture's pixels, from above or else from below.
    Hand(QPointF target, bool fromAbove);

    void advance() { ++m_frame; }
    /// It has covered the target, so the change may now be made.
    bool arrived() const { return m_frame >= framesEachWay; }
    bool gone() const { return m_frame >= 2 * framesEachWay; }

    void draw(QPainter& painter) const;

private:
    static constexpr int framesEachWay = 4;

    QLineF m_way;
    int m_frame = 0;
};

} // namespace tafla::simulation
