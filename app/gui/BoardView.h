// Shows a scene on its board, and says which site the mouse or keyboard chose.
#pragma once

#include "device/Scene.h"
#include "gui/Overlay.h"
#include "render/Markup.h"
#include "render/TurnedBoard.h"
#include "rules/Game.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tafla::gui {

class BoardView final : public QWidget {
    Q_OBJECT

public:
    BoardView();

    /// Both are null for no board.
    void setGame(rules::GamePtr game, std::shared_ptr<const render::TurnedBoard> shown);
    /// Upright.
    void setGame(const rules::GamePtr& game);
    void setScene(device::Scene scene);
    const device::Scene& scene() const { return m_scene; }
    void setOverlay(Overlay overlay);
    const Overlay& overlay() const { return m_overlay; }
    void setMarkup(render::Markup markup);
    const render::Markup& markup() const { return m_markup; }
    /// Leaves the arrow keys, Space and Delete to the page, until Return is pressed, and again after Escape.
    void shareKeys() { m_sharesKeys = true; }

    QPoint centreOf(board::Site site) const;
    /// Keeps a child widget beside a site, and inside this one.
    void placeBeside(QWidget* child, board::Site site) const;
    /// For a drag that began in another widget, which keeps the mouse. The points are global.
    void followDrag(QPointF point);
    void endDrag(QPointF point);

signals:
    /// The mouse or the arrow keys have come to this point of the shown board, or left it.
    void pointed(std::optional<tafla::board::Point> point);
    void activated(tafla::board::Site site);
    /// The carried piece was dragged here.
    void dropped(tafla::board::Site site);
    /// The site is none beside the board.
    void rightClicked(tafla::board::Site site);
    /// The right button went down on one site, and is now held over another or the same. None beside the board.
    void stroking(tafla::board::Site from, tafla::board::Site to, Qt::KeyboardModifiers modifiers);
    /// It has come up there. With the keyboard, A marks each end.
    void stroked(tafla::board::Site from, tafla::board::Site to, Qt::KeyboardModifiers modifiers);
    void removalAsked(tafla::board::Site site);
    void wheelTurned(int notches);
    void cancelled();
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press {
        board::Site site;
        QPointF at;
        bool pending = false; ///< It counts as a click only if no drag comes of it.
        bool dragging = false;
    };

    const board::Board& shownBoard() const { return m_shown->board; }
    QTransform fromBoard() const;
    board::Site siteNear(QPointF point) const;
    void pointAt(QPointF point, bool byKeyboard);
    void step(QPointF way);
    void endStroke(Qt::KeyboardModifiers modifiers);
    bool isDragging() const { return m_press && m_press->dragging && m_overlay.carried == m_press->site; }
    void startMotion(const device::Scene& next);
    void redraw();
    QPixmap layer(const std::function<void(QPainter&)>& draw) const;
    void paintStill(QPainter& painter) const;
    void paintMotion(QPainter& painter) const;
    void paintGhost(QPainter& painter) const;

    rules::GamePtr m_game;
    std::shared_ptr<const render::TurnedBoard> m_shown;
    std::unique_ptr<render::Renderer> m_renderer;
    device::Scene m_scene;
    Overlay m_overlay;
    render::Markup m_markup;
    board::Site m_strokeStart;
    bool m_sharesKeys = false;
    QPixmap m_backdrop;
    QPixmap m_still;   // The pieces and marks that do not follow the mouse.
    QPointF m_pointer; // On the board.
    board::Site m_pointed;
    bool m_byKeyboard = false;
    std::optional<Press> m_press;
    int m_wheel = 0;                       // What is left over of a notch.
    std::vector<board::Transfer> m_moving; // One that comes from nowhere falls into a frame.
    QVariantAnimation m_motion;
};

} // namespace tafla::gui
