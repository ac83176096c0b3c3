// The wizard's picture, in which the grid is clicked and dragged, and cells are picked.
#pragma once

#include "gui/PictureView.h"

namespace tafla::gui {

class TableDraft;

class CalibrationView final : public PictureView {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { Watch, Grid, Samples, Verify };

    explicit CalibrationView(TableDraft& draft);

    void setTask(Task task);
    /// The site that is outlined while verifying, if any.
    void setSelected(board::Site site);

signals:
    /// While sampling or verifying. `at` is on the screen.
    void cellClicked(tafla::board::Site cell, QPoint at);
    /// Likewise, for an edge or corner between cells.
    void borderClicked();

protected:
    std::optional<vision::Perspective> closeUp() const override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        std::size_t point = 0;
        QPointF offset; ///< From the pointer to the point, so that grabbing it does not move it.
    };

    void press(QPointF at);
    void grab(QPointF at);
    void moveTo(QPointF at);
    void release();
    board::Point pixelAt(QPointF at) const;
    QPointF onScreen(board::Point pixel) const;
    QPainterPath gridPath() const;
    void paintPoints(QPainter& painter) const;
    void paintSamples(QPainter& painter) const;
    void paintMagnifier(QPainter& painter, QPointF at) const;

    TableDraft& m_draft;
    Task m_task = Task::Watch;
    board::Site m_selected;
    std::optional<Drag> m_drag;
    std::optional<QPointF> m_pointer;
    bool m_byKeyboard = false;
};

/// A point's number on a small plate, as both the picture and the diagram beside it show it.
void paintNumber(QPainter& painter, QPointF centre, std::size_t index, const QColor& plate, double radius = 9.5);

} // namespace tafla::gui
