#include "render/Markup.h"

#include "render/Shapes.h"

#include <cmath>

namespace tafla::render {
namespace {

/// From the origin along the x axis. It starts clear of the piece's middle, so that the piece can still be told.
QPainterPath arrowPath(double length, double radius)
{
    const double head = std::min(0.95 * radius, 0.6 * length);
    const double shaft = 0.19 * radius;
    const double tail = std::min(0.5 * radius, 0.2 * length);
    const double neck = length - head;
    return closedPath(QList<QPointF>{{tail, -shaft},
                                     {neck, -shaft},
                                     {neck, -0.62 * head},
                                     {length, 0},
                                     {neck, 0.62 * head},
                                     {neck, shaft},
                                     {tail, shaft}});
}

void drawStroke(QPainter& painter, QPointF from, QPointF to, double radius, const QColor& colour)
{
    const PainterScope scope(painter);
    // The light edge keeps it apart from a board of its own colour.
    const QColor edge(255, 255, 255, 170);
    if (from == to) {
        painter.strokePath(circlePath(to, radius), roundPen(edge, 0.28 * radius));
        painter.strokePath(circlePath(to, radius), roundPen(colour, 0.19 * radius));
        return;
    }
    const QLineF line(from, to);
    painter.translate(from);
    painter.rotate(-line.angle());
    const QPainterPath arrow = arrowPath(line.length(), radius);
    painter.fillPath(arrow, faded(colour, 0.85));
    painter.strokePath(arrow, roundPen(edge, 0.045 * radius));
}

} // namespace

void drawMarkup(QPainter& painter, const board::Board& board, const board::Appearance& appearance, const Markup& markup)
{
    const auto isShown = [&](board::Site site) {
        return site.exists() && site.index() < board.siteCount() && !board[site].outline.empty();
    };
    for (const Markup::Stroke& stroke : markup.strokes) {
        if (isShown(stroke.from) && isShown(stroke.to))
            drawStroke(painter, toQt(board[stroke.from].centre), toQt(board[stroke.to].centre),
                       pieceRadius(board, appearance, stroke.to), stroke.colour);
    }
    for (const Markup::Badge& badge : markup.badges) {
        if (!isShown(badge.site))
            continue;
        const PainterScope scope(painter);
        const double piece = pieceRadius(board, appearance, badge.site);
        // On a board of many small sites it is larger than they are, so that it can be read.
        const double radius = std::max(0.5 * piece, 0.022 * board.bounds().width());
        const QPointF centre = toQt(board[badge.site].centre) + QPointF(1, -1) * (0.6 * piece + 0.4 * radius);
        painter.fillPath(circlePath(centre, 1.1 * radius), Qt::white);
        painter.fillPath(circlePath(centre, radius), badge.colour);
        drawLettering(painter, badge.text, centre, 1.15 * radius, 1.5 * radius, contrastTo(badge.colour));
    }
}

} // namespace tafla::render
