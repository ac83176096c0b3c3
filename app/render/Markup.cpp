#include "render/Markup.h"

#include "render/Shapes.h"

#include <cmath>

namespace tafla::render {
namespace {

/// Along the x axis, in radii of a piece. It starts clear of the piece's middle, so that the piece can still be told.
QPainterPath arrowPath(double length)
{
    const double head = std::min(0.95, 0.6 * length);
    const double shaft = 0.19;
    const double tail = std::min(0.5, 0.2 * length);
    const double neck = length - head;
    return closedPath(QList<QPointF>{{tail, -shaft},
                                     {neck, -shaft},
                                     {neck, -0.62 * head},
                                     {length, 0},
                                     {neck, 0.62 * head},
                                     {neck, shaft},
                                     {tail, shaft}});
}

/// The line that a form follows, about a piece of radius 1 at the origin.
QPainterPath tracePath(Markup::Form form, double length)
{
    QPainterPath path;
    switch (form) {
    case Markup::Form::Line: path.lineTo(length, 0); break;
    case Markup::Form::Square: path.addRect(-0.5, -0.5, 1, 1); break;
    case Markup::Form::Triangle: return starPath(3, 0.68, 0.34);
    case Markup::Form::Cross:
        path.addPolygon(QList<QPointF>{{-0.5, -0.5}, {0.5, 0.5}});
        path.addPolygon(QList<QPointF>{{-0.5, 0.5}, {0.5, -0.5}});
        break;
    default: return circlePath({}, 1);
    }
    return path;
}

void drawStroke(QPainter& painter, const board::Board& board, const Markup::Stroke& stroke, double radius)
{
    // The light edge keeps it apart from a board of its own colour.
    const QColor edge(255, 255, 255, 190);
    const QLineF line(toQt(board[stroke.from].centre), toQt(board[stroke.to].centre));
    const PainterScope scope(painter, line.p1(), radius);
    if (stroke.form == Markup::Form::Label) {
        painter.fillPath(circlePath({}, 0.72), QColor(255, 255, 255, 230));
        drawLettering(painter, stroke.label, {}, 1.1, 1.3, stroke.colour.darker(140));
        return;
    }
    if (stroke.from != stroke.to)
        painter.rotate(-line.angle());
    if (stroke.form == Markup::Form::Arrow && stroke.from != stroke.to) {
        const QPainterPath arrow = arrowPath(line.length() / radius);
        painter.fillPath(arrow, faded(stroke.colour, 0.85));
        painter.strokePath(arrow, roundPen(edge, 0.045));
        return;
    }
    QPainterPath path = tracePath(stroke.form, line.length() / radius);
    if (stroke.form == Markup::Form::Tint) {
        path = closedPath(scaledAbout(toQt(board[stroke.from].outline).translated(-line.p1()), {}, 0.9 / radius));
        painter.fillPath(path, faded(stroke.colour, 0.3));
    }
    painter.strokePath(path, roundPen(edge, 0.24));
    painter.strokePath(path, roundPen(stroke.colour, 0.15));
}

} // namespace

void drawMarkup(QPainter& painter, const board::Board& board, const board::Appearance& appearance, const Markup& markup)
{
    const auto isShown = [&](board::Site site) {
        return site.exists() && site.index() < board.siteCount() && !board[site].outline.empty();
    };
    for (const Markup::Stroke& stroke : markup.strokes) {
        if (isShown(stroke.from) && isShown(stroke.to))
            drawStroke(painter, board, stroke, pieceRadius(board, appearance, stroke.to));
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
