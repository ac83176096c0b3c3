// Draws pieces: singly, in stacks and in heaps.
#pragma once

#include "render/Picture.h"
#include "render/Renderer.h"

#include <map>

namespace tafla::render {

class PiecePainter {
public:
    PiecePainter(const board::Board& board, const board::Appearance& appearance)
        : m_board(board), m_appearance(appearance)
    {
    }

    void drawPile(QPainter& painter, board::Site site, const board::Pile& pile, Finish finish);
    /// The badge of a heap or stack, which drawPile includes on a screen.
    void drawCount(QPainter& painter, board::Site site, const board::Pile& pile) const;
    void drawIcon(QPainter& painter, board::Piece piece, const QRectF& box);
    /// A polyform, where its style has it.
    void drawForm(QPainter& painter, board::Piece piece);
    /// `bytes` must be part of the appearance, whose addresses tell the pictures apart.
    bool drawPicture(QPainter& painter, const std::string& bytes, const QColor& colour, const QRectF& box);

private:
    const board::PieceLook* styledLook(board::Piece piece) const;
    const Picture& pictureOf(const std::string& bytes, const QColor& colour);
    bool isHeap(const board::Pile& pile) const;
    bool needsEmblem(board::Piece piece) const;
    void drawPiece(QPainter& painter, board::Piece piece, QPointF centre, double radius, Finish finish);
    void drawTile(QPainter& painter, board::Piece piece, const QPolygonF& outline, QPointF centre, double radius,
                  Finish finish);
    void drawStick(QPainter& painter, board::Piece piece, const QLineF& spine, Finish finish);
    void drawColumn(QPainter& painter, const board::Pile& pile, QPointF centre, double radius);
    void drawStack(QPainter& painter, const board::Pile& pile, QPointF centre, double radius, Finish finish);
    void drawHeap(QPainter& painter, const board::Pile& pile, QPointF centre, double radius);

    const board::Board& m_board;
    const board::Appearance& m_appearance;
    std::map<const std::string*, Picture> m_pictures;
};

} // namespace tafla::render
