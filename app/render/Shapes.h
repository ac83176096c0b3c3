// The forms, pens and lettering that the parts of the renderer share.
#pragma once

#include "render/Renderer.h"

#include <QPainter>
#include <QPainterPath>

namespace tafla::render {

/// In pitches.
constexpr double wallThickness = 0.13;

/// Puts a painter back as it was at the end of a scope, and draws smoothly until then.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    }
    /// Also makes a circle the unit circle.
    PainterScope(QPainter& painter, QPointF centre, double radius) : PainterScope(painter)
    {
        painter.translate(centre);
        painter.scale(radius, radius);
    }
    ~PainterScope() { m_painter.restore(); }
    PainterScope(const PainterScope&) = delete;
    PainterScope& operator=(const PainterScope&) = delete;

private:
    QPainter& m_painter;
};

QPen roundPen(const QColor& colour, double width);
QColor faded(QColor colour, double opacity);
/// From 1 for equal brightness to 21 for black and white, as WCAG measures it.
double contrastRatio(const QColor& one, const QColor& other);

QPainterPath circlePath(QPointF centre, double radius);
QPainterPath closedPath(const QPolygonF& polygon);
/// Around the origin with a point upwards. An `inner` radius equal to `outer` gives a regular polygon.
QPainterPath starPath(int points, double outer, double inner);
/// Within the unit circle, or for Square and Tile about it.
QPainterPath piecePath(board::PieceShape shape);
/// A different form within the unit circle for each of the eight seats.
QPainterPath emblemPath(board::Seat seat);
QPolygonF scaledAbout(const QPolygonF& polygon, QPointF centre, double factor);

/// The radius of the circle in which a piece on a site is drawn.
double pieceRadius(const board::Board& board, const board::Appearance& appearance, board::Site site);

/// A circle on the board.
struct Spot {
    QPointF centre;
    double radius = 0;
};

/// Where a piece is drawn on a site. Among cells with tokens, a neutral one is small and stands beside the token.
Spot spotOf(const board::Board& board, const board::Appearance& appearance, board::Site site, board::Piece piece);
/// The line along the middle of an edge's outline.
QLineF spineOf(const board::SiteInfo& edge);
/// An edge or corner that holds pieces of its own, as a road or a house, rather than parts of a fence.
bool holdsWholePieces(const board::Board& board, const board::Appearance& appearance, board::Site site);

/// Centred, and smaller than `height` if that is needed to keep within `width`.
void drawLettering(QPainter& painter, const QString& text, QPointF centre, double height, double width,
                   const QColor& colour);
/// A number on a plate, readable on any ground.
void drawBadge(QPainter& painter, int number, QPointF centre, double radius);

} // namespace tafla::render
