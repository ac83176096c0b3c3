#include "gui/design/canvas/CanvasTool.h"

#include "render/Shapes.h"

namespace tafla::gui::design {

using board::Point;
using board::Site;
using board::SiteSet;

std::vector<Point> Stroke::path(double pitch) const
{
    const int parts = std::clamp(static_cast<int>(8 * distance(previous, at) / pitch), 1, 2000);
    std::vector<Point> points;
    for (int part = 1; part <= parts; ++part)
        points.push_back(previous + (at - previous) * (1.0 * part / parts));
    return points;
}

std::vector<Point> centresOf(const board::Board& board)
{
    std::vector<Point> centres;
    for (int index = 0; index < board.siteCount(); ++index) {
        if (!board[Site(index)].outline.empty())
            centres.push_back(board[Site(index)].centre);
    }
    return centres;
}

void Brush::begin(const Stroke& stroke)
{
    const std::shared_ptr<const board::Board> board = m_job.board();
    const Site first = board->siteAt(stroke.origin);
    m_kind = first.exists() ? (*board)[first].kind : board::SiteKind::Cell;
    // A rectangle is often begun on what is there already, to make more of it.
    m_adding = !stroke.erasing && (stroke.box || !m_job.chosen || !m_job.chosen().contains(first));
    m_passed = {};
}

void Brush::press(const Stroke& stroke)
{
    begin(stroke);
    drag(stroke);
}

void Brush::drag(const Stroke& stroke)
{
    const std::shared_ptr<const board::Board> board = m_job.board();
    SiteSet sites;
    for (const Point point : stroke.path(board->pitch())) {
        if (const Site site = board->siteAt(point); site.exists() && (*board)[site].kind == m_kind)
            sites.insert(site);
    }
    sites -= m_passed;
    m_passed |= sites;
    if (!sites.empty())
        m_job.apply(sites, m_adding);
    // Sites that come or go shift the others.
    if (m_job.board()->siteCount() != board->siteCount())
        m_passed = {};
}

void Brush::release(const Stroke& stroke)
{
    if (!stroke.box)
        return;
    begin(stroke);
    const std::shared_ptr<const board::Board> board = m_job.board();
    // The cells under its corners count, wherever in them the pointer was.
    QPolygonF corners;
    for (const Point point : {stroke.origin, stroke.at}) {
        const Site site = board->siteAt(point);
        corners << render::toQt(point) << render::toQt(site.exists() ? (*board)[site].centre : point);
    }
    const double hair = board->pitch() / 100;
    const QRectF box = corners.boundingRect().adjusted(-hair, -hair, hair, hair);
    SiteSet sites;
    for (int index = 0; index < board->siteCount(); ++index) {
        const board::SiteInfo& site = (*board)[Site(index)];
        sites.insert(site.kind == m_kind && box.contains(render::toQt(site.centre)) ? Site(index) : Site());
    }
    if (!sites.empty())
        m_job.apply(sites, m_adding);
}

void Brush::paintOver(QPainter& painter, std::optional<Point> pointer) const
{
    const std::shared_ptr<const board::Board> board = m_job.board();
    painter.setPen(QPen(Qt::white, 0));
    painter.setBrush(render::faded(markColour(), 0.5));
    for (const Site site : m_job.tintsChosen ? m_job.chosen() : SiteSet())
        painter.drawPolygon(render::toQt((*board)[site].outline));
    if (const Site site = pointer ? board->siteAt(*pointer) : Site(); site.exists())
        strokeMark(painter, (*board)[site].outline, 0.06 * board->pitch(), true);
}

void Chain::stepTo(Site site)
{
    const std::shared_ptr<const board::Board> board = m_job.board();
    const Site from = m_last ? board->siteAt(*m_last) : Site();
    m_last = (*board)[site].centre;
    if (!from.exists() || from == site)
        return;
    m_job.join(from, site);
    if (jumps())
        m_last.reset();
}

void Chain::press(const Stroke& stroke)
{
    m_dragged = false;
    const std::shared_ptr<const board::Board> board = m_job.board();
    const Site site = board->siteAt(stroke.at);
    if (stroke.erasing || !site.exists() || (m_last && board->siteAt(*m_last) == site))
        m_last.reset();
    else
        stepTo(site);
    if (stroke.erasing)
        m_job.erase(stroke.at);
}

void Chain::drag(const Stroke& stroke)
{
    const std::shared_ptr<const board::Board> board = m_job.board();
    if (!m_last && !stroke.erasing && !jumps())
        m_last = stroke.origin;
    for (const Point point : stroke.path(board->pitch())) {
        const Site site = board->siteAt(point);
        if (stroke.erasing) {
            m_job.erase(point);
        } else if (site.exists() && !jumps() && site != board->siteAt(*m_last)
                   && distance(point, (*board)[site].centre) < 0.42 * board->pitch()) {
            // Only near the middle, so that a diagonal drag does not take in the cells whose corners it cuts.
            m_dragged = true;
            stepTo(site);
        }
    }
}

void Chain::release(const Stroke& stroke)
{
    if (const Site site = m_job.board()->siteAt(stroke.at); jumps() && m_last && site.exists())
        stepTo(site);
    if (m_dragged)
        m_last.reset();
}

void Chain::paintOver(QPainter& painter, std::optional<Point> pointer) const
{
    const std::shared_ptr<const board::Board> board = m_job.board();
    const std::vector<Site> steps = m_job.steps ? m_job.steps() : std::vector<Site>();
    for (int index = 0; index < std::ssize(steps); ++index) {
        if (steps[index].exists())
            drawArrow(painter, (*board)[Site(index)].centre, (*board)[steps[index]].centre, board->pitch());
    }
    for (const std::optional<Point>& point : {m_last, pointer}) {
        if (const Site site = point ? board->siteAt(*point) : Site(); site.exists())
            strokeMark(painter, (*board)[site].outline, 0.06 * board->pitch(), true);
    }
    if (m_last && pointer)
        strokeMark(painter, {*m_last, *pointer}, 0.04 * board->pitch());
}

QColor markColour()
{
    return {47, 98, 222};
}

void strokeMark(QPainter& painter, const board::Polygon& points, double width, bool closed)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {render::roundPen(Qt::white, 1.8 * width), render::roundPen(markColour(), width)}) {
        painter.setPen(pen);
        closed ? painter.drawPolygon(render::toQt(points)) : painter.drawPolyline(render::toQt(points));
    }
}

void drawArrow(QPainter& painter, Point from, Point to, double pitch)
{
    const Point along = (to - from) * (pitch / std::max(distance(from, to), 1e-9));
    const Point across{-along.y, along.x};
    const Point tail = from + along * 0.27;
    const Point tip = to - along * 0.27;
    const Point neck = tip - along * 0.2;
    painter.setPen(QPen(Qt::white, 0));
    painter.setBrush(markColour());
    painter.drawPolygon(render::toQt({tail + across * 0.035, neck + across * 0.035, neck + across * 0.12, tip,
                                      neck - across * 0.12, neck - across * 0.035, tail - across * 0.035}));
}

} // namespace tafla::gui::design
