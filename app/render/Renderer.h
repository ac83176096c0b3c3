// Draws any game with QPainter, for screen, projector and PDF alike.
#pragma once

#include "device/Scene.h"

#include <QColor>
#include <QPolygonF>
#include <QRectF>
#include <QTransform>

class QImage;
class QPainter;

namespace tafla::render {

class PiecePainter;

inline QPointF toQt(board::Point point)
{
    return {point.x, point.y};
}

inline QColor toQt(board::Colour colour)
{
    return {colour.red, colour.green, colour.blue};
}

QPolygonF toQt(const board::Polygon& polygon);

/// Black or white, whichever shows better on a colour.
QColor contrastTo(const QColor& colour);

/// The largest upright map that centres `from` inside `to` without stretching it.
QTransform fit(const QRectF& from, const QRectF& to);

enum class Finish : std::uint8_t {
    Screen,   ///< Pieces that differ only in colour carry their seat's emblem, and piles show their count.
    Physical, ///< As the objects would look on a table: no marks.
};

/// Draws in the board's millimetres, so first give the painter a transform, such as fit(extent(), target).
/// Every call leaves the painter as it was. It keeps decoded pictures, so each thread needs a renderer of its own.
/// Only text needs a QGuiApplication: without one, labels, counts and site text are left out.
class Renderer {
public:
    /// Borrows both.
    Renderer(const board::Board& board, const board::Appearance& appearance);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// All that drawBoard covers: the sites, and a rim that holds the labels and signs.
    QRectF extent() const { return m_extent; }
    /// Where a piece shows on a site: its outline, or the hole of a frame or pit.
    QPolygonF face(board::Site site) const;
    /// As Board::siteAt, but a corner reaches as far as the piece on it.
    board::Site siteAt(QPointF point) const;

    /// The bare board, with its walls, links, holes, decorations, site text and labels.
    void drawBoard(QPainter& painter) const;
    /// The pieces alone. `piles` is by site; those off the board are left out.
    void drawPieces(QPainter& painter, const std::vector<board::Pile>& piles, Finish finish) const;
    void drawPile(QPainter& painter, board::Site site, const board::Pile& pile, Finish finish) const;
    /// One highlight. Each role has a form of its own, so that none depends on colour.
    void drawHighlight(QPainter& painter, board::Site site, device::Highlight role, board::Piece subject = {}) const;
    /// The pieces, numbers and highlights of a scene, without the board.
    void drawScene(QPainter& painter, const device::Scene& scene) const;

    /// One piece, anywhere, in the size that it has on a site.
    void drawCarried(QPainter& painter, board::Piece piece, board::Site from, QPointF centre) const;

    /// One piece, or a whole polyform, filling a box in the painter's own units.
    void drawIcon(QPainter& painter, board::Piece piece, const QRectF& box) const;
    /// The board with pieces, on a transparent ground.
    QImage image(const std::vector<board::Pile>& piles, QSize size, Finish finish = Finish::Screen) const;

private:
    const board::Board& m_board;
    const board::Appearance& m_appearance;
    QRectF m_extent;
    std::unique_ptr<PiecePainter> m_pieces;
};

} // namespace tafla::render
