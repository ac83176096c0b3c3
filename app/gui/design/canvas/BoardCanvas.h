// A board that is drawn on with a tool, by mouse or keyboard, at any zoom.
#pragma once

#include "gui/design/canvas/CanvasTool.h"
#include "render/Renderer.h"
#include "rules/Game.h"

#include <QWidget>

namespace tafla::gui::design {

class BoardCanvas final : public QWidget {
    Q_OBJECT

public:
    /// `title` is its accessible name.
    BoardCanvas(const QString& name, const QString& title);

    /// With the pieces of its start, unless others are given. Null for nothing.
    void showGame(const rules::GamePtr& game, std::optional<std::vector<board::Pile>> piles = {});
    /// A board of no game, in plain colours.
    void showDiagram(std::shared_ptr<const board::Board> board);
    const board::Board* board() const { return m_board.get(); }

    /// Borrows it.
    void setTool(CanvasTool* tool);
    /// Strokes span rectangles, as they otherwise do with Shift.
    void setBoxing(bool boxing) { m_boxing = boxing; }
    /// Keeps free room around a graph, and keeps the view still while its points change.
    void leaveRoomForPoints() { m_roomy = true; }

    /// About the middle.
    void zoomBy(double factor);
    void zoomToFit();
    QPointF toWidget(board::Point point) const { return fromBoard().map(render::toQt(point)); }

signals:
    void strokeEnded();
    /// The name of the site under the pointer, or nothing.
    void pointed(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void adopt(std::shared_ptr<const board::Board> board, std::shared_ptr<const board::Appearance> appearance);
    void keepFrame();
    QTransform fromBoard() const;
    board::Point toBoard(QPointF point) const;
    void zoomAbout(QPointF point, double factor);
    void panBy(QPointF pixels);
    void pointAt(board::Point point, bool byKeyboard);
    void beginStroke(bool erasing, bool box);
    void endStroke();
    void letGo();
    void stepTowards(board::Point way);
    void drawStill();
    void stampPieces(QPainter& painter) const;

    std::shared_ptr<const board::Board> m_board;
    std::shared_ptr<const board::Appearance> m_appearance;
    std::unique_ptr<render::Renderer> m_renderer;
    std::vector<board::Pile> m_piles;
    CanvasTool* m_tool = nullptr;
    bool m_boxing = false;
    bool m_roomy = false;

    QRectF m_frame; // What fills the widget at a zoom of 1.
    double m_zoom = 1;
    QPointF m_shift; // From the frame's middle to what lies in the widget's.
    QImage m_still;  // The board with its pieces.
    QTransform m_stillFrom;

    std::optional<board::Point> m_pointer;
    bool m_byKeyboard = false;
    std::optional<Stroke> m_stroke;
    std::optional<QPointF> m_panning;
};

/// Sets `setBoxing` and the zoom, and names the site under the pointer: for a row below the canvas.
QWidget* makeCanvasBar(BoardCanvas* canvas);

} // namespace tafla::gui::design
