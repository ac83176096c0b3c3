#include "gui/BoardView.h"

#include "gui/Parts.h"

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
    m_fall.setDuration(260);
    m_fall.setEasingCurve(QEasingCurve::InQuad);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fall, &QVariantAnimation::finished, this, qOverload<>(&QWidget::update));
}

void BoardView::setGame(rules::GamePtr game)
{
    m_fall.stop();
    m_renderer = game ? std::make_unique<render::Renderer>(game->board(), game->appearance()) : nullptr;
    m_game = std::move(game);
    m_scene = {};
    m_backdrop = {};
    m_preview.reset();
    m_pointed = {};
    update();
}

void BoardView::setScene(device::Scene scene)
{
    if (scene == m_scene)
        return;
    startFall(scene);
    m_scene = std::move(scene);
    update();
}

void BoardView::startFall(const device::Scene& next)
{
    if (m_game->appearance().style != board::BoardStyle::Frame || next.sites.size() != m_scene.sites.size())
        return;
    std::vector<Site> arrived;
    for (int cell = 0; cell < m_game->board().cellCount(); ++cell) {
        if (standsThere(next.sites[cell]) && !standsThere(m_scene.sites[cell]))
            arrived.emplace_back(cell);
    }
    if (arrived.size() != 1)
        return;
    m_falling = arrived.front();
    m_fall.stop();
    m_fall.setStartValue(m_game->board().bounds().topLeft.y - m_game->board()[m_falling].centre.y);
    m_fall.setEndValue(0.0);
    m_fall.start();
}

void BoardView::setPreview(std::optional<board::Transfer> preview)
{
    if (std::exchange(m_preview, preview) != preview)
        update();
}

QTransform BoardView::fromBoard() const
{
    return render::fit(m_renderer->extent(), rect());
}

QPoint BoardView::centreOf(Site site) const
{
    return fromBoard().map(render::toQt(m_game->board()[site].centre)).toPoint();
}

void BoardView::paintBackdrop(QPainter& painter)
{
    const QSize pixels = size() * devicePixelRatioF();
    if (m_backdrop.size() != pixels) {
        m_backdrop = QPixmap(pixels);
        m_backdrop.setDevicePixelRatio(devicePixelRatioF());
        m_backdrop.fill(Qt::transparent);
        QPainter cache(&m_backdrop);
        cache.setTransform(fromBoard());
        m_renderer->drawBoard(cache);
    }
    painter.drawPixmap(0, 0, m_backdrop);
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_game)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBackdrop(painter);
    painter.setTransform(fromBoard());

    device::Scene still = m_scene;
    if (m_fall.state() == QAbstractAnimation::Running) {
        // The piece falls behind the frame, so it shows only through the holes.
        QPainterPath holes;
        for (int cell = 0; cell < m_game->board().cellCount(); ++cell)
            holes.addPolygon(m_renderer->face(Site(cell)));
        painter.save();
        painter.setClipPath(holes);
        painter.translate(0, m_fall.currentValue().toDouble());
        m_renderer->drawPile(painter, m_falling, std::exchange(still.sites[m_falling.index()], {}).pile,
                             render::Finish::Screen);
        painter.restore();
    }
    m_renderer->drawScene(painter, still);

    if (m_preview) {
        painter.setOpacity(0.4);
        m_renderer->drawPile(painter, m_preview->to, board::Pile(m_preview->piece), render::Finish::Screen);
        painter.setOpacity(1);
    }
    if (m_byKeyboard && hasFocus() && m_pointed.exists()) {
        const QPolygonF outline = render::toQt(m_game->board()[m_pointed].outline);
        for (const auto& [colour, width] : {std::pair{Qt::black, 0.09}, {Qt::yellow, 0.05}}) {
            painter.setPen(QPen(colour, width * m_game->board().pitch(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolygon(outline);
        }
    }
}

void BoardView::pointAt(Site site, bool byKeyboard)
{
    if (site == m_pointed && byKeyboard == m_byKeyboard)
        return;
    m_pointed = site;
    m_byKeyboard = byKeyboard;
    setCursor(site.exists() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (byKeyboard && site.index() < std::ssize(m_scene.sites)) {
        const QString name = QString::fromStdString(m_game->board()[site].name);
        const board::Piece top = m_scene.sites[site.index()].pile.top();
        setAccessibleDescription(!top.exists()        ? tr("%1, empty").arg(name)
                                 : top.owner.exists() ? tr("%1, held by %2").arg(name, seatName(*m_game, top.owner))
                                                      : tr("%1, occupied").arg(name));
    }
    update();
    emit pointed();
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_game)
        return;
    const QPointF at = fromBoard().inverted().map(event->position());
    pointAt(m_game->board().siteAt({at.x(), at.y()}), false);
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (!m_pointed.exists())
        emit cancelled();
    else if (event->button() == Qt::LeftButton)
        emit activated(m_pointed);
    else if (event->button() == Qt::RightButton)
        emit removalAsked(m_pointed);
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    if (!m_byKeyboard)
        pointAt({}, false);
}

/// Goes to the nearest site that way, preferring one straight ahead, so that it works on any shape of board.
void BoardView::step(QPointF way)
{
    const board::Board& board = m_game->board();
    const bool started = m_pointed.exists();
    const QPointF from = started ? render::toQt(board[m_pointed].centre) : m_renderer->extent().center();
    Site best = m_pointed;
    double least = std::numeric_limits<double>::max();
    for (int index = 0; index < board.siteCount(); ++index) {
        const board::SiteInfo& site = board[Site(index)];
        const QPointF offset = render::toQt(site.centre) - from;
        const double ahead = QPointF::dotProduct(offset, way);
        const double cost = std::abs(ahead) + 2 * (offset - way * ahead).manhattanLength();
        if (!site.outline.empty() && (!started || ahead > board.pitch() / 8) && cost < least) {
            least = cost;
            best = Site(index);
        }
    }
    pointAt(best, true);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    if (!m_game)
        return;
    const std::optional<board::Grid>& grid = m_game->board().grid();
    const int column = event->key() - Qt::Key_1;
    switch (event->key()) {
    case Qt::Key_Left: step({-1, 0}); break;
    case Qt::Key_Right: step({1, 0}); break;
    case Qt::Key_Up: step({0, -1}); break;
    case Qt::Key_Down: step({0, 1}); break;
    case Qt::Key_Escape: emit cancelled(); break;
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
