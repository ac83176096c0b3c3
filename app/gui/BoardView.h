// Shows a scene on its board, and says which site the mouse or keyboard chose.
#pragma once

#include "device/Scene.h"
#include "render/Renderer.h"
#include "rules/Game.h"

#include <QVariantAnimation>
#include <QWidget>

namespace tafla::gui {

class BoardView final : public QWidget {
    Q_OBJECT

public:
    BoardView();

    void setGame(rules::GamePtr game);
    void setScene(device::Scene scene);
    const device::Scene& scene() const { return m_scene; }
    /// A faint piece, where a click would put it.
    void setPreview(std::optional<board::Transfer> preview);

    /// The site under the mouse, or the one that the arrow keys have reached.
    board::Site pointedSite() const { return m_pointed; }
    QPoint centreOf(board::Site site) const;

signals:
    void pointed();
    void activated(tafla::board::Site site);
    /// By the right button or the Delete key.
    void removalAsked(tafla::board::Site site);
    void cancelled();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform fromBoard() const;
    void pointAt(board::Site site, bool byKeyboard);
    void step(QPointF way);
    void startFall(const device::Scene& next);
    void paintBackdrop(QPainter& painter);

    rules::GamePtr m_game;
    std::unique_ptr<render::Renderer> m_renderer;
    device::Scene m_scene;
    QPixmap m_backdrop;
    std::optional<board::Transfer> m_preview;
    board::Site m_pointed;
    bool m_byKeyboard = false;
    board::Site m_falling;
    QVariantAnimation m_fall;
};

} // namespace tafla::gui
