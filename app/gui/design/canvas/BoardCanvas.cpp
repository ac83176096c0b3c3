#include "gui/design/canvas/BoardCanvas.h"

#include "gui/Parts.h"
#include "gui/design/Controls.h"
#include "render/Shapes.h"
#include "rules/Runner.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace tafla::gui::design {

using board::Point;
using board::Site;

namespace {

constexpr double zoomStep = 1.4;

} // namespace

BoardCanvas::BoardCanvas(const QString& name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 140);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardCanvas::showGame(const rules::GamePtr& game, std::optional<std::vector<board::Pile>> piles)
{
    if (!game)
        return adopt(nullptr, nullptr);
    m_piles = piles ? std::move(*piles) : game->newRunner()->view(game->start(), {}).piles;
    adopt({game, &game->board()}, {game, &game->appearance()});
}

void BoardCanvas::showDiagram(std::shared_ptr<const board::Board> board)
{
    m_piles.clear();
    // With a label, though an empty one, no numbers are written into the cells.
    const board::Point corner = board->bounds().topLeft + Point{1, 1} * board->pitch();
    adopt(std::move(board), std::make_shared<board::Appearance>(board::Appearance{.background = {203, 208, 218},
                                                                                  .cells = {246, 247, 250},
                                                                                  .lines = {140, 147, 162},
                                                                                  .labels = {{"", corner}}}));
}

void BoardCanvas::adopt(std::shared_ptr<const board::Board> board, std::shared_ptr<const board::Appearance> appearance)
{
    if (!board || !m_board || board->shape() != m_board->shape() || board->pitch() != m_board->pitch()) {
        m_frame = {};
        m_zoom = 1;
        m_shift = {};
    }
    m_renderer = board ? std::make_unique<render::Renderer>(*board, *appearance) : nullptr;
    m_board = std::move(board);
    m_appearance = std::move(appearance);
    m_stillFrom = QTransform::fromScale(0, 0);
    if (!m_stroke || m_frame.isNull())
        keepFrame();
    update();
}

void BoardCanvas::keepFrame()
{
    if (!m_board)
        return;
    const QRectF extent = m_renderer->extent();
    if (!m_roomy || m_board->shape() != board::CellShape::Graph) {
        m_frame = extent;
    } else if (!m_frame.contains(extent)) {
        const double pitch = m_board->pitch();
        QRectF least(0, 0, 10 * pitch, 7 * pitch);
        least.moveCenter(extent.center());
        m_frame = least | extent.adjusted(-pitch, -pitch, pitch, pitch);
    }
}

void BoardCanvas::setTool(CanvasTool* tool)
{
    if (tool != m_tool)
        letGo();
    m_tool = tool;
}

void BoardCanvas::letGo()
{
    if (m_stroke && m_stroke->box)
        m_stroke.reset();
    endStroke();
    if (m_tool)
        m_tool->cancel();
    update();
}

QTransform BoardCanvas::fromBoard() const
{
    QRectF seen(QPointF(), m_frame.size() / m_zoom);
    seen.moveCenter(m_frame.center() + m_shift);
    return render::fit(seen, QRectF(rect()).adjusted(2, 2, -2, -2));
}

Point BoardCanvas::toBoard(QPointF point) const
{
    const QPointF mapped = fromBoard().inverted().map(point);
    return {mapped.x(), mapped.y()};
}

void BoardCanvas::zoomAbout(QPointF point, double factor)
{
    const Point fixed = toBoard(point);
    m_zoom = std::clamp(m_zoom * factor, 0.5, 16.0);
    panBy(point - toWidget(fixed));
}

void BoardCanvas::zoomBy(double factor)
{
    zoomAbout(QRectF(rect()).center(), factor);
}

void BoardCanvas::zoomToFit()
{
    m_zoom = 1;
    m_shift = {};
    m_frame = {};
    keepFrame();
    update();
}

void BoardCanvas::panBy(QPointF pixels)
{
    m_shift -= pixels / fromBoard().m11();
    const QSizeF room = m_frame.size() * (std::max(0.0, 1 - 1 / m_zoom) / 2);
    m_shift = {std::clamp(m_shift.x(), -room.width(), room.width()),
               std::clamp(m_shift.y(), -room.height(), room.height())};
    update();
}

void BoardCanvas::drawStill()
{
    const QSize pixels = size() * devicePixelRatioF();
    if (m_still.size() == pixels && m_stillFrom == fromBoard())
        return;
    if (m_still.size() != pixels)
        m_still = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    m_still.setDevicePixelRatio(devicePixelRatioF());
    m_still.fill(Qt::transparent);
    m_stillFrom = fromBoard();
    QPainter painter(&m_still);
    painter.setTransform(m_stillFrom);
    m_renderer->drawBoard(painter);
    stampPieces(painter);
    m_renderer->drawPieces(painter, {}, render::Finish::Screen);
}

/// Small pieces that look alike are drawn once and copied, since a large board may hold a thousand of them.
void BoardCanvas::stampPieces(QPainter& painter) const
{
    constexpr double largestStamp = 64;
    const double ratio = devicePixelRatioF();
    const double scale = m_stillFrom.m11() * ratio;
    const int half = qCeil(0.7 * m_board->pitch() * scale);
    std::map<std::pair<board::Piece, double>, QImage> stamps;
    for (int index = 0; index < std::min<int>(m_board->siteCount(), std::ssize(m_piles)); ++index) {
        const Site site(index);
        const board::Pile& pile = m_piles[index];
        if (pile.empty())
            continue;
        const std::vector<board::PieceLook>& looks = m_appearance->pieces[pile.top().kind].looks;
        if (2 * half > largestStamp || index >= m_board->cellCount() || pile.size() > 1
            || std::ranges::count(looks, board::PieceShape::Tile, &board::PieceLook::shape) > 0) {
            m_renderer->drawPile(painter, site, pile, render::Finish::Screen);
            continue;
        }
        const QPointF centre = render::toQt((*m_board)[site].centre);
        QImage& stamp =
            stamps[{pile.top(), std::round(4 * scale * render::pieceRadius(*m_board, *m_appearance, site))}];
        if (stamp.isNull()) {
            stamp = QImage(2 * half, 2 * half, QImage::Format_ARGB32_Premultiplied);
            stamp.fill(Qt::transparent);
            QPainter own(&stamp);
            own.setTransform(
                QTransform::fromTranslate(half, half).scale(scale, scale).translate(-centre.x(), -centre.y()));
            m_renderer->drawPile(own, site, pile, render::Finish::Screen);
        }
        const QPoint corner = (m_stillFrom.map(centre) * ratio).toPoint() - QPoint(half, half);
        painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
        painter.drawImage(corner, stamp);
        painter.setTransform(m_stillFrom);
    }
}

void BoardCanvas::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_board)
        return;
    drawStill();
    QPainter painter(this);
    painter.drawImage(0, 0, m_still);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_tool) {
        const render::PainterScope scope(painter);
        painter.setTransform(fromBoard());
        m_tool->paintOver(painter, m_pointer);
    }
    if (m_stroke && m_stroke->box) {
        painter.setPen(QPen(markColour(), 1.5, Qt::DashLine));
        painter.setBrush(render::faded(markColour(), 0.2));
        painter.drawRect(QRectF(toWidget(m_stroke->origin), toWidget(m_stroke->at)).normalized());
    }
    if (!hasFocus() || !m_byKeyboard || !m_pointer)
        return;
    painter.setPen(QPen(Qt::black, 2));
    painter.setBrush(Qt::yellow);
    painter.drawEllipse(toWidget(*m_pointer), 5, 5);
}

void BoardCanvas::pointAt(Point point, bool byKeyboard)
{
    m_pointer = point;
    m_byKeyboard = byKeyboard;
    const Site site = m_board->siteAt(point);
    const QString name = site.exists() ? QString::fromStdString((*m_board)[site].name).trimmed() : QString();
    if (byKeyboard)
        setAccessibleDescription(name);
    emit pointed(name);
    update();
    if (!m_stroke || m_stroke->at == point)
        return;
    m_stroke->previous = std::exchange(m_stroke->at, point);
    if (!m_stroke->box)
        m_tool->drag(Stroke(*m_stroke));
}

void BoardCanvas::beginStroke(bool erasing, bool box)
{
    if (m_stroke || !m_tool || !m_pointer)
        return;
    m_stroke = Stroke{*m_pointer, *m_pointer, *m_pointer, erasing, box && m_tool->takesBox()};
    if (!m_stroke->box)
        m_tool->press(Stroke(*m_stroke));
    update();
}

void BoardCanvas::endStroke()
{
    if (!m_stroke)
        return;
    const Stroke stroke = *std::exchange(m_stroke, std::nullopt);
    if (m_board)
        m_tool->release(stroke);
    keepFrame();
    update();
    emit strokeEnded();
}

void BoardCanvas::mousePressEvent(QMouseEvent* event)
{
    if (!m_board)
        return;
    pointAt(toBoard(event->position()), false);
    if (event->button() == Qt::MiddleButton)
        m_panning = event->position();
    else
        beginStroke(event->button() == Qt::RightButton, m_boxing || event->modifiers().testFlag(Qt::ShiftModifier));
}

void BoardCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panning)
        panBy(event->position() - *std::exchange(m_panning, event->position()));
    else if (m_board)
        pointAt(toBoard(event->position()), false);
}

void BoardCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_panning.reset();
    endStroke();
}

void BoardCanvas::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAbout(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
    else if (m_zoom <= 1)
        event->ignore();
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        panBy(event->angleDelta().transposed() / 2);
    else
        panBy(event->angleDelta() / 2);
}

void BoardCanvas::leaveEvent(QEvent* /*event*/)
{
    if (m_byKeyboard)
        return;
    m_pointer.reset();
    emit pointed({});
    update();
}

/// To the nearest stop that way, preferring one straight ahead.
void BoardCanvas::stepTowards(Point way)
{
    std::vector<Point> stops = m_tool ? m_tool->stops() : std::vector<Point>();
    if (stops.empty())
        stops = centresOf(*m_board);
    const bool started = m_pointer && m_byKeyboard;
    const Point from = m_pointer.value_or(toBoard(QRectF(rect()).center()));
    const auto ahead = [&](Point stop) { return (stop.x - from.x) * way.x + (stop.y - from.y) * way.y; };
    std::erase_if(stops, [&](Point stop) { return started && ahead(stop) < m_board->pitch() / 8; });
    if (stops.empty())
        return;
    const Point next = std::ranges::min(
        stops, {}, [&](Point stop) { return std::abs(ahead(stop)) + 2 * distance(stop, from + way * ahead(stop)); });
    if (!QRectF(rect()).adjusted(20, 20, -20, -20).contains(toWidget(next)))
        panBy(QRectF(rect()).center() - toWidget(next));
    pointAt(next, true);
}

void BoardCanvas::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, Point> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const bool erases = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (!m_board) {
        QWidget::keyPressEvent(event);
    } else if (arrows.contains(key)) {
        if (!event->modifiers().testFlag(Qt::ShiftModifier))
            endStroke();
        else if (m_byKeyboard)
            beginStroke(false, m_boxing);
        stepTowards(arrows.at(key));
    } else if (erases || key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        beginStroke(erases, false);
        endStroke();
        if (!m_pointer)
            stepTowards({1, 0});
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_0) {
        zoomToFit();
    } else {
        if (key == Qt::Key_Escape)
            letGo();
        QWidget::keyPressEvent(event);
    }
}

void BoardCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift && m_byKeyboard)
        endStroke();
    QWidget::keyReleaseEvent(event);
}

void BoardCanvas::focusOutEvent(QFocusEvent* event)
{
    endStroke();
    QWidget::focusOutEvent(event);
}

QWidget* makeCanvasBar(BoardCanvas* canvas)
{
    auto* bar = new QWidget;
    QBoxLayout* row = makeRow(bar);
    const auto add = [&](const QString& icon, const QString& title) {
        QToolButton* button = makeIconButton(canvas->objectName() + ":" + icon, icon, title);
        row->addWidget(button);
        return button;
    };
    QToolButton* box = add("rectangle", BoardCanvas::tr("Drag rectangles (or hold Shift)"));
    box->setCheckable(true);
    QObject::connect(box, &QToolButton::toggled, canvas, &BoardCanvas::setBoxing);
    QLabel* place = makeLabel({}, "muted");
    place->setWordWrap(false);
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QObject::connect(canvas, &BoardCanvas::pointed, place, &QLabel::setText);
    row->addWidget(place, 1);
    QObject::connect(add("zoom-out", BoardCanvas::tr("Zoom out (−)")), &QToolButton::clicked, canvas,
                     [canvas] { canvas->zoomBy(1 / zoomStep); });
    QObject::connect(add("zoom-fit", BoardCanvas::tr("Show the whole board (0)")), &QToolButton::clicked, canvas,
                     &BoardCanvas::zoomToFit);
    QObject::connect(add("zoom-in", BoardCanvas::tr("Zoom in (+)")), &QToolButton::clicked, canvas,
                     [canvas] { canvas->zoomBy(zoomStep); });
    return bar;
}

} // namespace tafla::gui::design
