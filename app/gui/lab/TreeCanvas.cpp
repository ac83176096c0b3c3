#include "gui/lab/TreeCanvas.h"

#include "device/QtText.h"
#include "gui/Parts.h"
#include "render/Renderer.h"
#include "render/Shapes.h"
#include "render/TurnedBoard.h"

#include <QScrollBar>
#include <QToolTip>

namespace tafla::gui::lab {
namespace {

using ai::TraceNode;
using render::faded;
using Known = TreeCanvas::Known;

/// In lines of text, so that the tree grows with the screen that it is projected on.
constexpr double narrowestLeaf = 1.9;
constexpr int cachedPixels = 16'000'000;

void markPruned(const ai::Trace& trace, int node, std::vector<Known>& known)
{
    known[node].pruned = true;
    for (const int child : trace.nodes[node].children)
        markPruned(trace, child, known);
}

std::vector<Known> knownAfter(const ai::Trace& trace, int last)
{
    using enum ai::TraceStep::Kind;
    std::vector<Known> known(trace.nodes.size());
    for (const ai::TraceStep& step : std::span(trace.steps).first(last + 1)) {
        Known& node = known[step.node];
        node.entered = true;
        if (step.kind == Enter || step.kind == BackUp) {
            node.alpha = step.alpha;
            node.beta = step.beta;
        }
        if (step.kind == Evaluate || step.kind == BackUp)
            node.value = step.value;
        if (step.kind == BackUp)
            known[step.child].finished = true;
        if (step.kind == Evaluate || step.kind == Finish)
            node.finished = true;
        const std::vector<int>& children = trace.nodes[step.node].children;
        if (step.kind == Prune)
            std::for_each(std::ranges::find(children, step.child), children.end(),
                          [&](int child) { markPruned(trace, child, known); });
        for (int best = step.node; step.kind == Finish && best != TraceNode::none; best = trace.nodes[best].best)
            known[best].chosen = true;
    }
    return known;
}

QColor inkOf(TraceNode::Kind kind)
{
    const bool dark = currentShade() == Shade::Dark;
    if (kind == TraceNode::Kind::Min)
        return dark ? QColor(0xffb36b) : QColor(0xa84b00);
    return colourOf(kind == TraceNode::Kind::Max ? Ink::Accent : Ink::Muted);
}

/// Smaller if it would not fit.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text)
{
    const QFont usual = painter.font();
    QFont fitted = usual;
    const double share = box.width() / std::max(1.0, QFontMetricsF(usual).horizontalAdvance(text));
    fitted.setPixelSize(qRound(usual.pixelSize() * std::clamp(share, 0.65, 1.0)));
    painter.setFont(fitted);
    painter.drawText(box, Qt::AlignCenter, QFontMetricsF(fitted).elidedText(text, Qt::ElideRight, box.width() + 2));
    painter.setFont(usual);
}

} // namespace

TreeCanvas::TreeCanvas() : m_boards(cachedPixels)
{
    setObjectName("tree");
    setAccessibleName(tr("Game tree"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(200);
}

TreeCanvas::~TreeCanvas() = default;

void TreeCanvas::setTrace(rules::GamePtr game, std::shared_ptr<const ai::Trace> trace, bool showsWindows)
{
    m_runner = game ? game->newRunner() : nullptr;
    m_game = std::move(game);
    m_trace = std::move(trace);
    m_showsWindows = showsWindows;
    makeRenderer();
    m_known.clear();
    if (m_trace) {
        placeNodes();
        updateScrolling();
        setStep(0);
    }
    viewport()->update();
}

void TreeCanvas::setTurn(int degrees)
{
    m_degrees = degrees;
    makeRenderer();
    viewport()->update();
}

void TreeCanvas::makeRenderer()
{
    m_boards.clear();
    m_renderer.reset();
    if (!m_game)
        return;
    m_shown = std::make_unique<render::TurnedBoard>(m_game->board(), m_game->appearance(), m_degrees);
    m_renderer = std::make_unique<render::Renderer>(m_shown->board, m_shown->appearance);
}

void TreeCanvas::placeNodes()
{
    const std::vector<TraceNode>& nodes = m_trace->nodes;
    m_places.assign(nodes.size(), 0);
    m_leaves = 0;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (nodes[node].children.empty())
            m_places[node] = m_leaves++ + 0.5;
    }
    for (std::size_t node = nodes.size(); node-- > 0;) {
        if (const std::vector<int>& children = nodes[node].children; !children.empty())
            m_places[node] = (m_places[children.front()] + m_places[children.back()]) / 2;
    }
    m_room.assign(std::ranges::max(nodes, {}, &TraceNode::ply).ply + 1, m_leaves);
    std::vector<double> previous(m_room.size(), -m_leaves);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const int ply = nodes[node].ply;
        m_room[ply] = std::min(m_room[ply], m_places[node] - std::exchange(previous[ply], m_places[node]));
    }
}

void TreeCanvas::setStep(int step)
{
    if (!m_trace || step >= std::ssize(m_trace->steps))
        return;
    m_known = knownAfter(*m_trace, step);
    m_current = m_trace->steps[step].node;
    const QRectF box = boxOf(m_current);
    if (box.left() < gutter() || box.right() > viewport()->width())
        horizontalScrollBar()->setValue(qRound(m_places[m_current] * pitch() - (viewport()->width() - gutter()) / 2));
    viewport()->update();
}

double TreeCanvas::unit() const
{
    return std::max(1.0 * fontMetrics().height(), height() / 36.0);
}

double TreeCanvas::gutter() const
{
    return 4 * unit();
}

double TreeCanvas::pitch() const
{
    return std::max((viewport()->width() - gutter()) / m_leaves, narrowestLeaf * unit()) * m_zoom;
}

double TreeCanvas::bandHeight() const
{
    return 1.0 * viewport()->height() / static_cast<double>(m_room.size());
}

QRectF TreeCanvas::boxOf(int node) const
{
    const int ply = m_trace->nodes[node].ply;
    const double side = std::max(4.0, std::min(m_room[ply] * pitch() * 0.88, bandHeight() - 3.1 * unit()));
    const double x = gutter() + m_places[node] * pitch() - horizontalScrollBar()->value();
    return {x - side / 2, (ply + 0.5) * bandHeight() - side / 2, side, side};
}

void TreeCanvas::updateScrolling()
{
    const int wider = m_trace ? qRound(gutter() + m_leaves * pitch()) - viewport()->width() : 0;
    horizontalScrollBar()->setRange(0, std::max(0, wider));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(qRound(2 * unit()));
}

void TreeCanvas::zoomBy(double factor)
{
    const double half = (viewport()->width() - gutter()) / 2;
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, 1.0, 8.0));
    const double middle = (horizontalScrollBar()->value() + half) * m_zoom / before;
    updateScrolling();
    horizontalScrollBar()->setValue(qRound(middle - half));
    viewport()->update();
}

void TreeCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrolling();
}

void TreeCanvas::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0));
    else
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().y()
                                        - event->angleDelta().x());
}

bool TreeCanvas::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    for (int node = 0; node < std::ssize(m_known); ++node) {
        const TraceNode& shown = m_trace->nodes[node];
        if (!boxOf(node).contains(help->pos()))
            continue;
        tip = QString::fromStdString(shown.moveText) + "  " + (m_known[node].pruned ? tr("pruned") : valueText(node));
        if (shown.movesLeftOut > 0)
            tip += "  " + tr("(moves left out here: %1)").arg(shown.movesLeftOut);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(tip.trimmed()), this);
    return true;
}

QString TreeCanvas::valueText(int node) const
{
    const Known& known = m_known[node];
    const TraceNode& traced = m_trace->nodes[node];
    if (!known.value)
        return {};
    // While moves remain, MAX can only do better and MIN only worse.
    const bool atLeast =
        known.finished ? traced.bound == TraceNode::Bound::AtLeast : traced.kind == TraceNode::Kind::Max;
    const bool atMost = known.finished ? traced.bound == TraceNode::Bound::AtMost : traced.kind == TraceNode::Kind::Min;
    return (atLeast  ? "≥ "
            : atMost ? "≤ "
                     : "")
           + toQString(ai::scoreText(known.finished ? traced.value : *known.value));
}

QPixmap TreeCanvas::boardOf(int node, int side)
{
    if (const QPixmap* cached = m_boards.object({node, side}))
        return *cached;
    QPixmap board = QPixmap::fromImage(m_renderer->image(m_runner->view(m_trace->nodes[node].state, {}).piles,
                                                         {side, side}, render::Finish::Physical));
    m_boards.insert({node, side}, new QPixmap(board), side * side);
    return board;
}

void TreeCanvas::paintBands(QPainter& painter) const
{
    for (int ply = 0; ply < std::ssize(m_room); ply += 2)
        painter.fillRect(QRectF(0, ply * bandHeight(), width(), bandHeight()), faded(colourOf(Ink::Muted), 0.07));
}

/// A level has no one name where a move gives another turn.
void TreeCanvas::paintBandNames(QPainter& painter) const
{
    painter.fillRect(QRectF(0, 0, gutter(), height()), palette().window());
    for (int ply = 0; ply < std::ssize(m_room); ++ply) {
        std::map<TraceNode::Kind, board::Seat> kinds;
        for (const TraceNode& node : m_trace->nodes) {
            if (node.ply == ply && (!node.over || kinds.empty()))
                kinds.emplace(node.kind, node.seat);
        }
        const int lines = static_cast<int>(kinds.size() == 1 ? 2 : kinds.size());
        QRectF line(0, (ply + 0.5) * bandHeight() - lines * unit() / 2, gutter() - 4, unit());
        for (const auto& [kind, seat] : kinds) {
            painter.setPen(inkOf(kind));
            drawFitted(painter, line,
                       kind == TraceNode::Kind::Max   ? tr("▲ MAX")
                       : kind == TraceNode::Kind::Min ? tr("▼ MIN")
                                                      : tr("● Chance"));
            line.translate(0, unit());
            if (kinds.size() == 1 && seat.exists())
                drawFitted(painter, line, seatName(*m_game, seat));
        }
    }
}

void TreeCanvas::paintBranch(QPainter& painter, int node) const
{
    const Known& known = m_known[node];
    const int parent = m_trace->nodes[node].parent;
    const QLineF line(boxOf(parent).center().x(), boxOf(parent).bottom() + 1.1 * unit(), boxOf(node).center().x(),
                      boxOf(node).top() - unit());
    if (std::max(line.x1(), line.x2()) < 0 || std::min(line.x1(), line.x2()) > width())
        return;
    const bool open = known.entered && !known.finished;
    const QColor colour = known.chosen ? colourOf(Ink::Good)
                          : open       ? colourOf(Ink::Text)
                                       : faded(colourOf(Ink::Muted), known.entered ? 0.9 : 0.35);
    painter.setPen(QPen(colour, unit() / (known.chosen || open ? 6 : 14), known.pruned ? Qt::DashLine : Qt::SolidLine,
                        Qt::RoundCap));
    painter.drawLine(line);
}

void TreeCanvas::paintNode(QPainter& painter, int node)
{
    const Known& known = m_known[node];
    const TraceNode& traced = m_trace->nodes[node];
    const QRectF box = boxOf(node);
    const double room = std::min(m_room[traced.ply] * pitch() - 3, 9 * unit());
    const QRectF above(box.center().x() - room / 2, box.top() - unit(), room, unit());
    if (above.right() < 0 || above.left() > width())
        return;

    painter.setOpacity(known.entered ? 1 : 0.28);
    const QPixmap board = boardOf(node, qRound(box.width() * devicePixelRatioF()));
    painter.drawPixmap(box, board, board.rect());
    painter.setPen(colourOf(Ink::Text));
    const QString move = QString::fromStdString(traced.moveText);
    drawFitted(painter, above,
               traced.probability < 1 ? tr("%1, %2%").arg(move).arg(qRound(100 * traced.probability)) : move);
    painter.setOpacity(1);

    if (node == m_current || known.chosen) {
        painter.setPen(QPen(colourOf(known.chosen ? Ink::Good : Ink::Text), unit() / 7));
        painter.drawRoundedRect(box.adjusted(-1, -1, 1, 1), 4, 4);
    }
    if (known.pruned && !m_known[traced.parent].pruned) {
        const double arm = std::min(box.width() * 0.3, unit());
        painter.setPen(QPen(colourOf(Ink::Bad), unit() / 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(box.center() - QPointF(arm, arm), box.center() + QPointF(arm, arm));
        painter.drawLine(box.center() - QPointF(arm, -arm), box.center() + QPointF(arm, -arm));
    }

    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(traced.children.empty() ? colourOf(Ink::Text) : inkOf(traced.kind));
    drawFitted(painter, above.translated(0, box.height() + 1.1 * unit()), valueText(node));
    painter.setFont(plain);
    if (m_showsWindows && known.entered && !known.finished && !traced.children.empty()) {
        const QString window =
            tr("α %1\nβ %2").arg(toQString(ai::scoreText(known.alpha)), toQString(ai::scoreText(known.beta)));
        const QRectF place =
            painter.boundingRect(box.translated(box.width() + unit() / 2, 0), Qt::AlignVCenter, window);
        painter.fillRect(place.adjusted(-3, -2, 3, 2), palette().base());
        painter.drawText(place, Qt::AlignVCenter, window);
    }
}

void TreeCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().window());
    if (m_known.empty())
        return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont sized = font();
    sized.setPixelSize(qRound(unit() * 0.8));
    painter.setFont(sized);
    paintBands(painter);
    for (int node = 1; node < std::ssize(m_known); ++node)
        paintBranch(painter, node);
    // From the right, so that a node's window lies over its neighbour.
    for (int node = static_cast<int>(m_known.size()); node-- > 0;)
        paintNode(painter, node);
    paintBandNames(painter);
}

} // namespace tafla::gui::lab
