// A chart of each seat's winning chances through a game, for paper and film.
#pragma once

#include "publish/Story.h"

#include <QRectF>

namespace tafla::publish {

/// Plain data, which any thread may draw.
class ChanceChart {
public:
    explicit ChanceChart(const Story& story);

    /// True if the game has not been analysed.
    bool empty() const { return m_points.size() < 2; }
    /// A band for each seat, the first at the bottom, and a dot for each turning point. `unit` is a millimetre.
    void draw(QPainter& painter, const QRectF& box, double unit = 1) const;
    /// How far across a moment is, from 0 to 1.
    double placeOf(std::size_t moment) const { return static_cast<double>(moment) / m_lastMoment; }

private:
    struct Point {
        double across = 0;
        std::vector<double> tops; ///< Of each seat's band.
        QColor dot;               ///< Invalid for none.
        int dotted = 0;           ///< The band on whose upper edge the dot is.
    };

    double m_lastMoment;
    std::vector<Point> m_points;
    std::vector<QColor> m_colours;
};

} // namespace tafla::publish
