// Somebody who walks behind an upright frame, and may stop there for a moment.
#pragma once

#include "simulation/Conditions.h"

#include <QColor>

class QPainter;

namespace tafla::simulation {

class Passer {
public:
    /// Every other one wears a seat's colour, since that is the worst case.
    Passer(QSize picture, const board::Appearance& appearance, base::Random& random);

    void advance();
    bool gone() const;
    void draw(QPainter& painter) const;

private:
    QSize m_picture;
    QColor m_shirt;
    double m_speed; ///< In picture widths a frame.
    double m_place;
    double m_stop;
    int m_pause;
};

} // namespace tafla::simulation
