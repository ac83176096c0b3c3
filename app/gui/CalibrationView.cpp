#include "gui/CalibrationView.h"

#include "gui/TableDraft.h"
#include "render/Renderer.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace tafla::gui {
namespace {

constexpr double handleRadius = 14;

void strokeOverPicture(QPainter& painter, const QPainterPath& path, const QColor& colour, double width)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, 150), width + 2));
    painter.strokePath(path, QPen(colour, width));
}

QPainterPath crossAt(QPointF centre, double reach)
{
    QPainterPath path;
    for (const QPointF arm : {QPointF(reach, 0), QPointF(0, reach)}) {
        path.moveTo(centre - arm);
        path.lineTo(centre + arm);
    }
    return path;
}

} // namespace

CalibrationView::CalibrationView(TableDraft& draft) : m_draft(draft)
{
    setObjectName("calibration");
    setAccessibleDescription(tr("The arrow keys move a crosshair, finely with Shift, and Space clicks."));
    setPlaceholder(tr("The picture appears here once a camera or a file is chosen."));
    connect(&draft, &TableDraft::gameChanged, this, [this] { setSetup(m_draft.table()->setup()); });
    connect(&draft, &TableDraft::frameChanged, this, [this] { setFrame(m_draft.frame()); });
    connect(&draft, &TableDraft::read, this, &PictureView::setReading);
    connect(&draft, &TableDraft::changed, this, qOverload<>(&QWidget::update));
}

void CalibrationView::setTask(Task task)
{
    const bool clickable = task == Task::Corners || task == Task::Samples;
    m_task = task;
    m_dragged.reset();
    m_crosshair.reset();
    setCursor(clickable ? Qt::CrossCursor : Qt::ArrowCursor);
    setFocusPolicy(clickable ? Qt::StrongFocus : Qt::NoFocus);
    if (clickable)
        setFocus();
    else
        clearFocus();
    update();
}

std::optional<vision::Perspective> CalibrationView::closeUp() const
{
    if (m_task == Task::Watch || m_task == Task::Corners)
        return std::nullopt;
    const Result<vision::Perspective> fromBoard = m_draft.placement();
    return fromBoard ? std::optional(*fromBoard) : std::nullopt;
}

board::Point CalibrationView::pixelAt(QPointF at) const
{
    const QPointF pixel = fromPicture().inverted().map(at);
    return {std::clamp(pixel.x(), 0.0, pictureSize().width() - 1.0),
            std::clamp(pixel.y(), 0.0, pictureSize().height() - 1.0)};
}

void CalibrationView::press(QPointF at)
{
    if (!hasPicture())
        return;
    if (m_task == Task::Samples)
        m_draft.toggleSample(m_look, pixelAt(at));
    if (m_task != Task::Corners)
        return;
    // A click on a corner grabs it. Elsewhere it adds the next, or once there are four, fetches the nearest.
    const std::vector<board::Point>& corners = m_draft.corners();
    const auto away = [&](board::Point corner) { return QLineF(at, fromPicture().map(render::toQt(corner))).length(); };
    const auto nearest = std::ranges::min_element(corners, {}, away);
    const bool grabs = nearest != corners.end() && (corners.size() == 4 || away(*nearest) < handleRadius);
    m_dragged = static_cast<int>(grabs ? nearest - corners.begin() : std::ssize(corners));
    moveTo(at);
}

void CalibrationView::moveTo(QPointF at)
{
    if (m_dragged && hasPicture())
        m_draft.setCorner(*m_dragged, pixelAt(at));
}

void CalibrationView::mousePressEvent(QMouseEvent* event)
{
    m_crosshair.reset();
    if (event->button() == Qt::LeftButton)
        press(event->position());
}

void CalibrationView::mouseMoveEvent(QMouseEvent* event)
{
    moveTo(event->position());
}

void CalibrationView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragged.reset();
}

void CalibrationView::keyPressEvent(QKeyEvent* event)
{
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 8;
    QPointF at = m_crosshair.value_or(rect().center());
    switch (event->key()) {
    case Qt::Key_Left: at.rx() -= step; break;
    case Qt::Key_Right: at.rx() += step; break;
    case Qt::Key_Up: at.ry() -= step; break;
    case Qt::Key_Down: at.ry() += step; break;
    case Qt::Key_Space:
        press(at);
        m_dragged.reset();
        break;
    default: PictureView::keyPressEvent(event); return;
    }
    m_crosshair = QPointF(std::clamp<double>(at.x(), 0, width()), std::clamp<double>(at.y(), 0, height()));
    update();
}

void CalibrationView::paintGrid(QPainter& painter) const
{
    const Result<vision::Perspective> fromBoard = m_draft.placement();
    if (!fromBoard)
        return;
    QPainterPath grid;
    const board::Board& board = *setup().board;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        QPolygonF outline;
        for (const board::Point point : board[board::Site(cell)].outline)
            outline << fromPicture().map(render::toQt((*fromBoard)(point)));
        grid.addPolygon(outline);
        grid.closeSubpath();
    }
    strokeOverPicture(painter, grid, QColor(140, 255, 210), 1.4);
}

void CalibrationView::paintCorners(QPainter& painter) const
{
    for (int index = 0; index < std::ssize(m_draft.corners()); ++index) {
        const QPointF centre = fromPicture().map(render::toQt(m_draft.corners()[index]));
        QPainterPath handle = crossAt(centre, 5);
        handle.addEllipse(centre, handleRadius, handleRadius);
        strokeOverPicture(painter, handle, QColor(255, 70, 200), 2);
        const QRectF plate(centre + QPointF(7, -26), QSizeF(19, 19));
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(plate);
        painter.setPen(Qt::black);
        painter.drawText(plate, Qt::AlignCenter, QString::number(index + 1));
    }
}

void CalibrationView::paintOverlay(QPainter& painter)
{
    if (m_task == Task::Corners || m_task == Task::Samples)
        paintGrid(painter);
    if (m_task == Task::Corners)
        paintCorners(painter);
    if (m_task == Task::Samples) {
        for (const vision::Sample& sample : m_draft.samples())
            paintLook(painter, sample.look, fromPicture().map(render::toQt(sample.pixel)), 11);
    }
    if (m_task == Task::Check)
        PictureView::paintOverlay(painter);
    if (m_crosshair && hasFocus())
        strokeOverPicture(painter, crossAt(*m_crosshair, 12), Qt::white, 1.5);
}

} // namespace tafla::gui
