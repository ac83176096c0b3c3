#include "publish/ChanceChart.h"

#include "publish/Type.h"
#include "render/Shapes.h"

#include <algorithm>

namespace tafla::publish {

ChanceChart::ChanceChart(const Story& story) : m_lastMoment(std::max(1.0, story.moments.size() - 1.0))
{
    const int seats = story.game->seatCount();
    for (int seat = 0; seat < seats; ++seat)
        m_colours.push_back(render::toQt(story.game->appearance().seats[seat].colour));
    for (std::size_t index = 0; index < story.moments.size(); ++index) {
        const Moment& moment = story.moments[index];
        if (moment.chances.empty())
            continue;
        Point point{placeOf(index)};
        double sum = 0;
        for (const double chance : moment.chances)
            point.tops.push_back(sum += chance);
        // Partners win together, so their chances add up to more than one.
        for (double& top : point.tops)
            top /= std::max(sum, 1.0);
        if (moment.turningPoint && !moment.diagram.markup.badges.empty()) {
            point.dot = moment.diagram.markup.badges.back().colour;
            point.dotted = moment.seat.exists() ? std::clamp(moment.seat.index(), 0, std::max(0, seats - 2)) : 0;
        }
        m_points.push_back(std::move(point));
    }
    if (empty())
        return;
    // Level out to both edges, where a bare strip would pass for a seat's band.
    m_points.insert(m_points.begin(), Point{0, m_points.front().tops});
    m_points.push_back(Point{1, m_points.back().tops});
}

void ChanceChart::draw(QPainter& painter, const QRectF& box, double unit) const
{
    const render::PainterScope scope(painter);
    const auto at = [&](double across, double up) {
        return QPointF(box.left() + across * box.width(), box.bottom() - up * box.height());
    };
    for (std::size_t seat = m_colours.size(); seat-- > 0 && !empty();) {
        QPolygonF edge;
        for (const Point& point : m_points)
            edge << at(point.across, point.tops[seat]);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_colours[seat]);
        painter.drawPolygon(QPolygonF(edge) << at(m_points.back().across, 0) << at(m_points.front().across, 0));
        painter.setPen(render::roundPen(inkGrey, 0.2 * unit));
        painter.drawPolyline(edge);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(128, 128, 128), 0.15 * unit, Qt::DashLine));
    painter.drawLine(at(0, 0.5), at(1, 0.5));
    painter.setPen(QPen(inkGrey, 0.25 * unit));
    painter.drawRect(box);
    painter.setPen(QPen(Qt::white, 0.3 * unit));
    for (const Point& point : m_points) {
        painter.setBrush(point.dot);
        if (point.dot.isValid())
            painter.drawEllipse(at(point.across, point.tops[point.dotted]), 0.95 * unit, 0.95 * unit);
    }
}

} // namespace tafla::publish
