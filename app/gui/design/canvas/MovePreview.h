// One piece on the real board, with marks on all that it can reach and capture.
#pragma once

#include "editor/Document.h"
#include "editor/board/Reach.h"
#include "gui/design/canvas/CanvasTool.h"

namespace tafla::gui::design {

class BoardCanvas;

/// A click puts the piece down; the right button, or Delete, puts an enemy in its way or takes it off again.
class MovePreview final : public CanvasTool {
public:
    explicit MovePreview(BoardCanvas& canvas) : m_canvas(canvas) {}

    /// With `move`, a place in the file's `moves`, it shows that one alone.
    void show(const editor::Document& document, board::Piece piece, std::optional<std::size_t> move = {});

    void press(const Stroke& stroke) override;
    void drag(const Stroke& stroke) override;
    void paintOver(QPainter& painter, std::optional<board::Point> pointer) const override;

private:
    void workOut();

    BoardCanvas& m_canvas;
    rules::GamePtr m_game;
    board::Piece m_piece;
    std::optional<std::size_t> m_rule;
    std::string m_siteName; // Empty until it has been put somewhere.
    board::SiteSet m_enemies;
    editor::Reach m_reach;
};

/// A dot where a piece can go, and a ring where it captures.
void drawReachMark(QPainter& painter, board::Point centre, double pitch, bool captures);

} // namespace tafla::gui::design
