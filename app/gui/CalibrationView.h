// The wizard's picture, in which corners are clicked and dragged, and samples picked.
#pragma once

#include "gui/PictureView.h"

namespace tafla::gui {

class TableDraft;

class CalibrationView final : public PictureView {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { Watch, Corners, Samples, Check };

    explicit CalibrationView(TableDraft& draft);

    void setTask(Task task);
    /// What a click marks a cell as.
    void setLook(device::Look look) { m_look = look; }

protected:
    std::optional<vision::Perspective> closeUp() const override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void press(QPointF at);
    void moveTo(QPointF at);
    board::Point pixelAt(QPointF at) const;
    void paintGrid(QPainter& painter) const;
    void paintCorners(QPainter& painter) const;

    TableDraft& m_draft;
    Task m_task = Task::Watch;
    device::Look m_look = device::emptyLook;
    std::optional<int> m_dragged;
    std::optional<QPointF> m_crosshair; // The keyboard's stand-in for the mouse.
};

} // namespace tafla::gui
