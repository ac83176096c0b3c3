#include "gui/camera/CalibrationView.h"

#include "gui/camera/TableDraft.h"
#include "render/Renderer.h"
#include "vision/Still.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace tafla::gui {
namespace {

constexpr double handleRadius = 13;
constexpr double lensRadius = 72;
constexpr QColor gridColour(140, 255, 210);
constexpr QColor handleColour(255, 70, 200);

void strokeOverPicture(QPainter& painter, const QPainterPath& path, const QColor& colour, double width)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, 130), width + 1.6));
    painter.strokePath(path, QPen(colour, width));
}

QPainterPath crossAt(QPointF centre, double gap, double reach)
{
    QPainterPath path;
    for (const QPointF arm : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
        path.moveTo(centre + arm * gap);
        path.lineTo(centre + arm * reach);
    }
    return path;
}

void addOutline(QPainterPath& path, const board::Polygon& outline, const vision::Perspective& fromBoard)
{
    QPolygonF polygon;
    for (const board::Point point : outline)
        polygon << render::toQt(fromBoard(point));
    path.addPolygon(polygon);
    path.closeSubpath();
}

/// On a board of crossing lines, the lines themselves show a misfit best.
void addCrossingLines(QPainterPath& path, const board::Board& board, const vision::Perspective& fromBoard)
{
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const board::Point from = board[board::Site(cell)].centre;
        for (const board::Direction& direction : board.directions()) {
            const board::Site next = direction.next[cell];
            if (next.exists() && next.index() > cell && distance(from, board[next].centre) < 1.05 * board.pitch()) {
                path.moveTo(render::toQt(fromBoard(from)));
                path.lineTo(render::toQt(fromBoard(board[next].centre)));
            }
        }
    }
}

} // namespace

void paintNumber(QPainter& painter, QPointF centre, std::size_t index, const QColor& plate, double radius)
{
    QFont font = painter.font();
    font.setPixelSize(qRound(radius * 1.2));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QPen(QColor(0, 0, 0, 130), 1));
    painter.setBrush(plate);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(render::contrastTo(plate));
    painter.drawText(QRectF(centre, centre).adjusted(-20, -20, 20, 20), Qt::AlignCenter, QString::number(index + 1));
}

CalibrationView::CalibrationView(TableDraft& draft) : m_draft(draft)
{
    setObjectName("calibration");
    setAccessibleDescription(tr("The arrow keys move a crosshair, finely with Shift. Space clicks, and Backspace "
                                "takes a click back."));
    setPlaceholder(tr("The picture appears here once a camera or a file is chosen."));
    setMouseTracking(true);
    setSurroundings(1.15);
    connect(&draft, &TableDraft::gameChanged, this, [this] { setSetup(m_draft.table()->setup()); });
    connect(&draft, &TableDraft::frameChanged, this, [this] { setFrame(m_draft.frame()); });
    connect(&draft, &TableDraft::changed, this, qOverload<>(&QWidget::update));
    connect(&draft.looks(), &LookDraft::found, this, [this](const Findings& findings) {
        setReading(findings.reading);
        std::vector<board::Site> marked;
        for (const vision::Warning& warning : findings.warnings)
            std::ranges::copy(warning.sites, std::back_inserter(marked));
        setMarked(std::move(marked));
    });
}

void CalibrationView::setTask(Task task)
{
    const bool clickable = task != Task::Watch;
    m_task = task;
    m_selected = {};
    m_drag.reset();
    m_pointer.reset();
    setCursor(task == Task::Grid ? Qt::CrossCursor : clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setFocusPolicy(clickable ? Qt::StrongFocus : Qt::NoFocus);
    if (clickable)
        setFocus();
    else
        clearFocus();
    update();
}

void CalibrationView::setSelected(board::Site site)
{
    m_selected = site;
    update();
}

std::optional<vision::Perspective> CalibrationView::closeUp() const
{
    return m_task == Task::Grid || (m_task == Task::Watch && !reading().picture) ? std::nullopt
                                                                                 : m_draft.grid().placement();
}

board::Point CalibrationView::pixelAt(QPointF at) const
{
    // A corner cell's centre may lie just outside the picture.
    const QPointF pixel = fromPicture().inverted().map(at);
    return {pixel.x(), pixel.y()};
}

QPointF CalibrationView::onScreen(board::Point pixel) const
{
    return fromPicture().map(render::toQt(pixel));
}

void CalibrationView::press(QPointF at)
{
    if (!hasPicture() || m_task == Task::Watch)
        return;
    if (m_task == Task::Grid) {
        grab(at);
    } else if (const std::optional<vision::Perspective> fromBoard = m_draft.grid().placement()) {
        const board::Site site = setup().board->siteAt(fromBoard->inverse()(pixelAt(at)));
        if (m_task == Task::Samples && site.exists() && site.index() >= setup().board->cellCount())
            emit borderClicked();
        else if (const board::Site cell = vision::cellAt(*setup().board, *fromBoard, pixelAt(at)); cell.exists())
            emit cellClicked(cell, mapToGlobal(at.toPoint()));
    }
}

/// A click on a point grabs it. Elsewhere it adds the next, or once all are there, fetches the nearest.
void CalibrationView::grab(QPointF at)
{
    constexpr double whileClicking = 5; // The cells of a large board are closer together than a handle is wide.
    const GridDraft& grid = m_draft.grid();
    const std::vector<board::Point>& points = grid.points();
    const auto away = [&](board::Point point) { return QLineF(at, onScreen(point)).length(); };
    const auto nearest = std::ranges::min_element(points, {}, away);
    const auto index = static_cast<std::size_t>(nearest - points.begin());
    const double reach = m_byKeyboard ? 0 : grid.wantsClicks() ? whileClicking : handleRadius;
    if (!points.empty() && away(*nearest) < reach)
        m_drag = {index, onScreen(*nearest) - at};
    else if (grid.wantsClicks() || !points.empty())
        m_drag = {grid.wantsClicks() ? points.size() : index, {}};
    moveTo(at);
}

void CalibrationView::moveTo(QPointF at)
{
    const QPointF inside(std::clamp<double>(at.x(), 0, width()), std::clamp<double>(at.y(), 0, height()));
    m_pointer = inside + (m_drag ? m_drag->offset : QPointF());
    if (m_drag && hasPicture())
        m_draft.grid().setPoint(m_drag->point, pixelAt(*m_pointer));
    if (m_task == Task::Grid || m_byKeyboard)
        update();
}

void CalibrationView::release()
{
    if (std::exchange(m_drag, {}))
        m_draft.grid().settle();
}

void CalibrationView::mousePressEvent(QMouseEvent* event)
{
    m_byKeyboard = false;
    if (event->button() == Qt::LeftButton)
        press(event->position());
    else if (event->button() == Qt::RightButton && m_task == Task::Grid && !m_drag)
        m_draft.grid().removeLastPoint();
}

void CalibrationView::mouseMoveEvent(QMouseEvent* event)
{
    m_byKeyboard = false;
    moveTo(event->position());
}

void CalibrationView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    release();
}

void CalibrationView::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
}

void CalibrationView::keyPressEvent(QKeyEvent* event)
{
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 8;
    QPointF at = m_pointer.value_or(rect().center());
    m_byKeyboard = true;
    switch (event->key()) {
    case Qt::Key_Left: at.rx() -= step; break;
    case Qt::Key_Right: at.rx() += step; break;
    case Qt::Key_Up: at.ry() -= step; break;
    case Qt::Key_Down: at.ry() += step; break;
    case Qt::Key_Space:
        press(at);
        release();
        break;
    case Qt::Key_Backspace:
        if (m_task == Task::Grid)
            m_draft.grid().removeLastPoint();
        break;
    default: PictureView::keyPressEvent(event); return;
    }
    moveTo(at);
}

/// In the picture's pixels.
QPainterPath CalibrationView::gridPath() const
{
    QPainterPath path;
    const std::optional<vision::Perspective> fromBoard = m_draft.grid().placement();
    if (!fromBoard)
        return path;
    const board::Board& board = *setup().board;
    if (setup().appearance->style == board::BoardStyle::Lines && board.grid()) {
        addCrossingLines(path, board, *fromBoard);
        return path;
    }
    for (int cell = 0; cell < board.cellCount(); ++cell)
        addOutline(path, board[board::Site(cell)].outline, *fromBoard);
    for (const board::Segment& link : board.links()) {
        path.moveTo(render::toQt((*fromBoard)(link.from)));
        path.lineTo(render::toQt((*fromBoard)(link.to)));
    }
    return path;
}

void CalibrationView::paintPoints(QPainter& painter) const
{
    const std::vector<board::Point>& points = m_draft.grid().points();
    const bool handles = m_draft.grid().targets().size() == 4;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const QPointF centre = onScreen(points[index]);
        QPainterPath mark = crossAt(centre, 0, 5);
        if (handles)
            mark.addEllipse(centre, handleRadius, handleRadius);
        strokeOverPicture(painter, mark, handleColour, 2);
        paintNumber(painter, centre + (handles ? QPointF(16, -16) : QPointF(11, 11)), index, Qt::white,
                    handles ? 9.5 : 8);
    }
}

void CalibrationView::paintSamples(QPainter& painter) const
{
    const std::optional<vision::Perspective> fromBoard = m_draft.grid().placement();
    const LookDraft& looks = m_draft.looks();
    const board::Board& board = *setup().board;
    for (int index = 0; fromBoard && index < board.cellCount(); ++index) {
        const board::Site cell(index);
        const QPointF centre = onScreen((*fromBoard)(board[cell].centre));
        const QPointF beside = onScreen((*fromBoard)(board[cell].centre + board::Point{board.pitch(), 0}));
        const double radius = std::clamp(QLineF(centre, beside).length() * 0.27, 5., 11.);
        if (looks.samples().contains(cell))
            paintLook(painter, looks.samples().at(cell), centre, radius);
        else if (looks.teacher() == LookDraft::Teacher::Start && looks.start()[index] != device::emptyLook)
            paintLook(painter, looks.start()[index], centre, radius);
    }
}

/// Beside the pointer: away from the middle if there is room, so that it does not hide the board.
void CalibrationView::paintMagnifier(QPainter& painter, QPointF at) const
{
    constexpr double away = lensRadius + 14;
    const auto beside = [](double place, double room) {
        const double outwards = place < room / 2 ? -away : away;
        return std::abs(place + outwards - room / 2) + lensRadius < room / 2 ? place + outwards : place - outwards;
    };
    const QPointF centre(beside(at.x(), width()), beside(at.y(), height()));
    // A cell's middle is judged by its rim, so the lens holds a whole one. Without a grid, its size is a guess.
    const board::Board& board = *setup().board;
    double cell = 0.5 * fromPicture().m11() * pictureSize().width() * board.pitch() / board.bounds().width();
    if (const std::optional<vision::Perspective> fromBoard = m_draft.grid().placement()) {
        const board::Point beyond = fromBoard->inverse()(pixelAt(at)) + board::Point{board.pitch(), 0};
        cell = QLineF(at, onScreen((*fromBoard)(beyond))).length();
    }
    const double magnification = std::clamp(1.8 * lensRadius / std::max(1., cell), 1.5, 4.);
    const QTransform toLens = fromPicture()
                              * QTransform::fromTranslate(centre.x(), centre.y())
                                    .scale(magnification, magnification)
                                    .translate(-at.x(), -at.y());
    QPainterPath lens;
    lens.addEllipse(centre, lensRadius, lensRadius);
    painter.save();
    painter.setClipPath(lens);
    painter.fillPath(lens, QColor(28, 32, 42));
    painter.setTransform(toLens);
    painter.drawImage(0, 0, vision::toImage(m_draft.frame()));
    painter.resetTransform();
    strokeOverPicture(painter, toLens.map(gridPath()), gridColour, 1.2);
    painter.restore();
    strokeOverPicture(painter, crossAt(centre, 4, 22), handleColour, 1.5);
    strokeOverPicture(painter, lens, Qt::white, 3);
}

void CalibrationView::paintOverlay(QPainter& painter)
{
    if (m_task == Task::Grid || m_task == Task::Samples)
        strokeOverPicture(painter, fromPicture().map(gridPath()), gridColour, 1.2);
    if (m_task == Task::Grid)
        paintPoints(painter);
    if (m_task == Task::Samples)
        paintSamples(painter);
    PictureView::paintOverlay(painter);
    if (m_selected.exists() && reading().picture) {
        QPainterPath outline;
        addOutline(outline, (*setup().board)[m_selected].outline, vision::Perspective(reading().picture->fromBoard));
        strokeOverPicture(painter, fromPicture().map(outline), gridColour, 2.5);
    }
    if (m_pointer && m_byKeyboard && hasFocus())
        strokeOverPicture(painter, crossAt(*m_pointer, 0, 12), Qt::white, 1.5);
    if (m_pointer && m_task == Task::Grid && (m_drag || m_byKeyboard || m_draft.grid().wantsClicks()))
        paintMagnifier(painter, *m_pointer);
}

} // namespace tafla::gui
