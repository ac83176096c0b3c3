#include "gui/BoardView.h"

#include "gui/Parts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace tafla::gui {

using board::Site;

namespace {

bool standsThere(const device::SiteScene& site)
{
    return !site.pile.empty() && site.highlight != device::Highlight::Put;
}

} // namespace

BoardView::BoardView()
{
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_motion, &QVariantAnimation::finished, this, [this] {
        m_moving.clear();
        redraw();
    });
}

void BoardView::setGame(rules::GamePtr game, std::shared_ptr<const render::TurnedBoard> shown)
{
    m_motion.stop();
    m_moving.clear();
    m_renderer = shown ? std::make_unique<render::Renderer>(shown->board, shown->appearance) : nullptr;
    m_shown = std::move(shown);
    m_game = std::move(game);
    m_scene = {};
    m_overlay = {};
    m_markup = {};
    m_strokeStart = {};
    m_backdrop = {};
    m_pointed = {};
    m_press.reset();
    redraw();
}

void BoardView::setGame(const rules::GamePtr& game)
{
    setGame(game, std::make_shared<render::TurnedBoard>(game->board(), game->appearance(), 0));
}

void BoardView::redraw()
{
    m_still = {};
    update();
}

void BoardView::setScene(device::Scene scene)
{
    if (scene == m_scene)
        return;
    if (scene.sites.size() == m_scene.sites.size())
        startMotion(scene);
    m_scene = std::move(scene);
    redraw();
}

void BoardView::startMotion(const device::Scene& next)
{
    std::vector<board::Transfer> moving;
    const bool frame = m_shown->appearance.style == board::BoardStyle::Frame;
    if (frame) {
        for (int cell = 0; cell < shownBoard().cellCount(); ++cell) {
            if (standsThere(next.sites[cell]) && !standsThere(m_scene.sites[cell]))
                moving.push_back({next.sites[cell].pile.top(), {}, Site(cell)});
        }
    } else if (next.ply > m_scene.ply && next.lastMove != m_scene.lastMove && !isDragging()) {
        const auto isShown = [this](Site site) { return site.exists() && !shownBoard()[site].outline.empty(); };
        std::ranges::copy_if(next.lastMove, std::back_inserter(moving), [&](const board::Transfer& step) {
            return isShown(step.from) && isShown(step.to) && standsThere(next.sites[step.to.index()])
                   && m_scene.sites[step.from.index()].pile.count(step.piece) > 0;
        });
    }
    if (moving.empty() || (frame && moving.size() > 1))
        return;
    m_motion.stop();
    m_moving = std::move(moving);
    m_motion.setDuration(frame ? 260 : 200);
    m_motion.setEasingCurve(frame ? QEasingCurve::InQuad : QEasingCurve::InOutQuad);
    m_motion.start();
}

void BoardView::setOverlay(Overlay overlay)
{
    if (overlay == m_overlay)
        return;
    if (overlay.room != m_overlay.room || overlay.carried != m_overlay.carried)
        m_still = {};
    m_overlay = std::move(overlay);
    update();
}

void BoardView::setMarkup(render::Markup markup)
{
    m_markup = std::move(markup);
    update();
}

QTransform BoardView::fromBoard() const
{
    return render::fit(m_renderer->extent(), rect());
}

QPoint BoardView::centreOf(Site site) const
{
    return fromBoard().map(render::toQt(shownBoard()[site].centre)).toPoint();
}

void BoardView::placeBeside(QWidget* child, Site site) const
{
    const QRect cell = site.exists() ? fromBoard().map(render::toQt(shownBoard()[site].outline)).boundingRect().toRect()
                                     : QRect(rect().center(), QSize());
    const int below = cell.bottom() + 8;
    const int top = below + child->height() <= height() ? below : cell.top() - 8 - child->height();
    child->move(std::max(0, std::min(cell.center().x() - child->width() / 2, width() - child->width())),
                std::max(0, top));
}

QPixmap BoardView::layer(const std::function<void(QPainter&)>& draw) const
{
    QPixmap pixmap(size() * devicePixelRatioF());
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fromBoard());
    draw(painter);
    return pixmap;
}

void BoardView::paintStill(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(60, 200, 110, 70));
    for (const Site site : m_overlay.room)
        painter.drawPolygon(m_renderer->face(site));
    painter.setBrush(Qt::NoBrush);

    device::Scene still = m_scene;
    for (const board::Transfer& step : m_moving) {
        device::SiteScene& site = still.sites[step.to.index()];
        for (int piece = 0; piece < step.count; ++piece)
            site.pile.remove(step.piece);
        if (!step.from.exists())
            site = {};
    }
    if (isDragging()) {
        board::Pile& pile = still.sites[m_overlay.carried.index()].pile;
        pile.remove(pile.top());
    }
    m_renderer->drawScene(painter, still);
}

void BoardView::paintMotion(QPainter& painter) const
{
    for (const board::Transfer& step : m_moving) {
        const QPointF to = render::toQt(shownBoard()[step.to].centre);
        const QPointF from = step.from.exists() ? render::toQt(shownBoard()[step.from].centre)
                                                : QPointF(to.x(), shownBoard().bounds().topLeft.y);
        painter.save();
        if (!step.from.exists()) {
            // The piece falls behind the frame, so it shows only through the holes.
            QPainterPath holes;
            for (int cell = 0; cell < shownBoard().cellCount(); ++cell)
                holes.addPolygon(m_renderer->face(Site(cell)));
            painter.setClipPath(holes);
        }
        m_renderer->drawCarried(painter, step.piece, step.to, from + (to - from) * m_motion.currentValue().toDouble());
        painter.restore();
    }
}

void BoardView::paintGhost(QPainter& painter) const
{
    painter.save();
    if (m_overlay.ghostFits) {
        for (const auto& [colour, width] : {std::pair{QColor(20, 22, 28), 0.22}, {QColor(110, 231, 150), 0.15}}) {
            painter.setPen(QPen(colour, width * shownBoard().pitch(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            for (const Site site : m_overlay.ghostSites)
                painter.drawPolygon(m_renderer->face(site));
        }
    }
    painter.setOpacity(m_overlay.ghostFits ? 1 : m_overlay.sought.empty() ? 0.45 : 0.8);
    for (const Site site : m_overlay.ghostSites)
        m_renderer->drawPile(painter, site, board::Pile(m_overlay.ghost), render::Finish::Screen);
    painter.restore();
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_game)
        return;
    if (m_backdrop.size() != size() * devicePixelRatioF()) {
        m_backdrop = layer([this](QPainter& painter) { m_renderer->drawBoard(painter); });
        m_still = {};
    }
    if (m_still.isNull())
        m_still = layer([this](QPainter& painter) { paintStill(painter); });
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPixmap(0, 0, m_backdrop);
    painter.drawPixmap(0, 0, m_still);
    painter.setTransform(fromBoard());
    paintMotion(painter);
    paintGhost(painter);
    render::drawMarkup(painter, shownBoard(), m_shown->appearance, m_markup);
    if (const Site from = m_overlay.carried; isDragging())
        m_renderer->drawCarried(painter, m_scene.sites[from.index()].pile.top(), from, m_pointer);
    if (m_byKeyboard && hasFocus() && m_pointed.exists()) {
        const QPolygonF outline = shownBoard()[m_pointed].kind == board::SiteKind::Corner
                                      ? m_renderer->face(m_pointed)
                                      : render::toQt(shownBoard()[m_pointed].outline);
        for (const auto& [colour, width] : {std::pair{Qt::black, 0.09}, {Qt::yellow, 0.05}}) {
            painter.setPen(QPen(colour, width * shownBoard().pitch(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolygon(outline);
        }
    }
}

void BoardView::resizeEvent(QResizeEvent* /*event*/)
{
    emit resized();
}

/// While a corner or an edge is sought, it is the nearest one, so that nobody has to aim.
Site BoardView::siteNear(QPointF point) const
{
    const board::Board& board = shownBoard();
    const auto isSought = [&](Site site) {
        return std::ranges::any_of(m_overlay.sought, [&](Site one) { return board[one].kind == board[site].kind; });
    };
    Site best = m_renderer->siteAt(point);
    if (m_overlay.sought.empty() || (best.exists() && isSought(best)))
        return best;
    double least = 0.6 * board.pitch();
    for (int index = 0; index < board.siteCount(); ++index) {
        const double distance = QLineF(point, render::toQt(board[Site(index)].centre)).length();
        if (distance < least && !board[Site(index)].outline.empty() && isSought(Site(index))) {
            least = distance;
            best = Site(index);
        }
    }
    return best;
}

void BoardView::pointAt(QPointF point, bool byKeyboard)
{
    const Site site = siteNear(point);
    if (site.exists() && site != shownBoard().siteAt({point.x(), point.y()}))
        point = render::toQt(shownBoard()[site].centre);
    m_pointer = point;
    m_pointed = site;
    m_byKeyboard = byKeyboard;
    setCursor(isDragging() ? Qt::ClosedHandCursor : site.exists() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (byKeyboard && site.index() < std::ssize(m_scene.sites)) {
        const QString name = QString::fromStdString(shownBoard()[site].name);
        const board::Piece top = m_scene.sites[site.index()].pile.top();
        setAccessibleDescription(!top.exists()        ? tr("%1, empty").arg(name)
                                 : top.owner.exists() ? tr("%1, held by %2").arg(name, seatName(*m_game, top.owner))
                                                      : tr("%1, occupied").arg(name));
    }
    update();
    emit pointed(site.exists() ? std::optional(board::Point{point.x(), point.y()}) : std::nullopt);
}

void BoardView::followDrag(QPointF point)
{
    if (m_game)
        pointAt(fromBoard().inverted().map(mapFromGlobal(point)), false);
}

void BoardView::endDrag(QPointF point)
{
    followDrag(point);
    if (m_pointed.exists())
        emit activated(m_pointed);
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_game)
        return;
    if (m_press && !m_press->dragging
        && (event->position() - m_press->at).manhattanLength() >= QApplication::startDragDistance()) {
        m_press->dragging = true;
        redraw();
    }
    pointAt(fromBoard().inverted().map(event->position()), false);
    if (m_strokeStart.exists())
        emit stroking(m_strokeStart, m_pointed, event->modifiers());
}

void BoardView::endStroke(Qt::KeyboardModifiers modifiers)
{
    if (const Site from = std::exchange(m_strokeStart, {}); from.exists())
        emit stroked(from, m_pointed, modifiers);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    m_press.reset();
    m_strokeStart = {};
    mouseMoveEvent(event);
    if (event->button() == Qt::RightButton) {
        m_strokeStart = m_pointed;
        emit rightClicked(m_pointed);
    } else if (!m_pointed.exists()) {
        emit cancelled();
    } else if (event->button() == Qt::LeftButton) {
        m_press = Press{m_pointed, event->position(), m_pointed == m_overlay.carried};
        if (!m_press->pending)
            emit activated(m_pointed);
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton) {
        mouseMoveEvent(event);
        endStroke(event->modifiers());
    }
    if (!m_press || event->button() != Qt::LeftButton)
        return;
    mouseMoveEvent(event);
    const Press press = *m_press;
    if (isDragging() && m_pointed.exists() && m_pointed != press.site)
        emit dropped(m_pointed);
    else if (press.pending && !press.dragging)
        emit activated(press.site);
    m_press.reset();
    setCursor(m_pointed.exists() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    redraw();
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    m_wheel -= event->angleDelta().y();
    const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        emit wheelTurned(notches);
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    if (m_byKeyboard)
        return;
    m_pointed = {};
    emit pointed(std::nullopt);
}

/// Goes to the nearest site that way, preferring one straight ahead, so that it works on any shape of board.
void BoardView::step(QPointF way)
{
    const board::Board& board = shownBoard();
    const bool started =
        m_pointed.exists() && (m_overlay.sought.empty() || std::ranges::binary_search(m_overlay.sought, m_pointed));
    const QPointF from = started ? render::toQt(board[m_pointed].centre) : m_renderer->extent().center();
    Site best = m_pointed;
    double least = std::numeric_limits<double>::max();
    for (int index = 0; index < board.siteCount(); ++index) {
        if (!m_overlay.sought.empty() && !std::ranges::binary_search(m_overlay.sought, Site(index)))
            continue;
        const board::SiteInfo& site = board[Site(index)];
        const QPointF offset = render::toQt(site.centre) - from;
        const double ahead = QPointF::dotProduct(offset, way);
        const double cost = std::abs(ahead) + 2 * (offset - way * ahead).manhattanLength();
        if (!site.outline.empty() && (!started || ahead > board.pitch() / 8) && cost < least) {
            least = cost;
            best = Site(index);
        }
    }
    if (best.exists())
        pointAt(render::toQt(board[best].centre), true);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    if (!m_game)
        return;
    if (m_sharesKeys && !m_byKeyboard) {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            step({1, 0});
        else
            QWidget::keyPressEvent(event);
        return;
    }
    const std::optional<board::Grid>& grid = m_game->board().grid();
    const int column = event->key() - Qt::Key_1;
    switch (event->key()) {
    case Qt::Key_Left: step({-1, 0}); break;
    case Qt::Key_Right: step({1, 0}); break;
    case Qt::Key_Up: step({0, -1}); break;
    case Qt::Key_Down: step({0, 1}); break;
    case Qt::Key_Escape:
        m_byKeyboard = m_byKeyboard && !m_sharesKeys;
        m_strokeStart = {};
        update();
        emit cancelled();
        break;
    case Qt::Key_A:
        if (m_strokeStart.exists())
            endStroke(event->modifiers());
        else
            m_strokeStart = m_pointed;
        break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_pointed.exists())
            emit activated(m_pointed);
        else
            step({1, 0});
        break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (m_pointed.exists())
            emit removalAsked(m_pointed);
        break;
    default:
        if (m_game->appearance().style == board::BoardStyle::Frame && grid && column >= 0
            && column < std::min(grid->columns, 9) && grid->at(column, 0).exists())
            emit activated(grid->at(column, 0));
        else
            QWidget::keyPressEvent(event);
    }
}

} // namespace tafla::gui
