// Draws one game's diagrams and pieces.
#pragma once

#include "publish/Diagram.h"
#include "render/PiecePainter.h"
#include "rules/Game.h"

namespace tafla::publish {

/// It keeps decoded pictures, so each thread needs its own.
class Illustrator {
public:
    explicit Illustrator(rules::GamePtr game);

    const rules::Game& game() const { return *m_game; }
    const render::Renderer& renderer() const { return m_renderer; }

    /// What a diagram covers, in the board's millimetres.
    QRectF extentOf(const Diagram& diagram) const;
    /// As large as it fits into a box, in the middle. The label is left to the caller.
    void draw(QPainter& painter, const Diagram& diagram, const QRectF& box) const;
    /// On a transparent ground, with the longer side so many pixels long.
    QImage image(const Diagram& diagram, int pixels) const;
    /// A polyform where its style has it, in the board's millimetres.
    void drawForm(QPainter& painter, board::Piece piece) const { m_pieces.drawForm(painter, piece); }

private:
    QRectF boardPartOf(const Diagram& diagram) const;
    void drawMark(QPainter& painter, const Diagram& diagram, Mark mark) const;
    void drawChanges(QPainter& painter, const Diagram& diagram) const;
    void drawArrow(QPainter& painter, const Diagram& diagram, const Arrow& arrow) const;

    rules::GamePtr m_game;
    render::Renderer m_renderer;
    mutable render::PiecePainter m_pieces;
};

} // namespace tafla::publish
