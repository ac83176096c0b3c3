#include "publish/Illustrator.h"

#include "render/Die.h"
#include "render/Highlights.h"
#include "render/Shapes.h"

#include <algorithm>
#include <cmath>

namespace tafla::publish {
namespace {

using render::toQt;

constexpr QColor arrowOrange(255, 159, 28);
constexpr QColor casingBlack(20, 22, 28);

double dieSide(const QRectF& board, std::size_t dice)
{
    return std::min(0.11, 0.8 / static_cast<double>(dice)) * board.width();
}

/// A bright line in a dark casing shows on every board, and in a grey print.
void strokeCased(QPainter& painter, const QPainterPath& path, const QColor& colour, double width)
{
    painter.strokePath(path, render::roundPen(casingBlack, width * 1.6));
    painter.strokePath(path, render::roundPen(colour, width));
}

} // namespace

Illustrator::Illustrator(rules::GamePtr game)
    : m_game(std::move(game)),
      m_renderer(m_game->board(), m_game->appearance()),
      m_pieces(m_game->board(), m_game->appearance())
{
}

QRectF Illustrator::boardPartOf(const Diagram& diagram) const
{
    return diagram.window ? QRectF(toQt(diagram.window->topLeft), toQt(diagram.window->bottomRight))
                          : m_renderer.extent();
}

QRectF Illustrator::extentOf(const Diagram& diagram) const
{
    const QRectF part = boardPartOf(diagram);
    return diagram.dice.empty() ? part : part.adjusted(0, 0, 0, 1.25 * dieSide(part, diagram.dice.size()));
}

void Illustrator::draw(QPainter& painter, const Diagram& diagram, const QRectF& box) const
{
    const render::PainterScope scope(painter);
    painter.setTransform(render::fit(extentOf(diagram), box), true);
    const QRectF part = boardPartOf(diagram);
    for (std::size_t die = 0; die < diagram.dice.size(); ++die) {
        const double side = dieSide(part, diagram.dice.size());
        const double left = part.center().x() + 1.2 * side * (1.0 * die - 0.5 * diagram.dice.size()) + 0.1 * side;
        render::drawDie(painter, diagram.dice[die], {left, part.bottom() + 0.25 * side, side, side});
    }
    if (diagram.window)
        painter.setClipRect(part, Qt::IntersectClip);
    m_renderer.drawBoard(painter);
    m_renderer.drawPieces(painter, diagram.piles, render::Finish::Screen);
    drawChanges(painter, diagram);
    for (const Arrow& arrow : diagram.arrows)
        drawArrow(painter, diagram, arrow);
    for (const Mark mark : diagram.marks)
        drawMark(painter, diagram, mark);
    for (int site = 0; !diagram.marks.empty() && site < std::ssize(diagram.piles); ++site)
        m_pieces.drawCount(painter, board::Site(site), diagram.piles[site]);
    render::drawMarkup(painter, m_game->board(), m_game->appearance(), diagram.markup);
}

QImage Illustrator::image(const Diagram& diagram, int pixels) const
{
    const QSize size = extentOf(diagram).size().scaled(pixels, pixels, Qt::KeepAspectRatio).toSize();
    QImage result(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    if (result.isNull())
        return result;
    result.fill(Qt::transparent);
    QPainter painter(&result);
    draw(painter, diagram, result.rect());
    return result;
}

/// One outline round tiles that lie together, so that a polyform shows as one piece.
void Illustrator::drawChanges(QPainter& painter, const Diagram& diagram) const
{
    const board::Board& board = m_game->board();
    std::vector<QLineF> sides;
    QPainterPath outlines;
    for (const Mark mark : diagram.marks) {
        if (mark.kind != Mark::Kind::Changed && mark.kind != Mark::Kind::Winning)
            continue;
        const board::Piece piece = diagram.piles[mark.site.index()].top();
        const QPolygonF face = m_renderer.face(mark.site);
        if (m_game->appearance().lookOf(piece).shape != board::PieceShape::Tile) {
            outlines.addPath(render::circlePath(toQt(board[mark.site].centre),
                                                1.1 * render::pieceRadius(board, m_game->appearance(), mark.site)));
            continue;
        }
        for (int corner = 0; corner < face.size(); ++corner)
            sides.emplace_back(face[corner], face[(corner + 1) % face.size()]);
    }
    for (const QLineF& side : sides) {
        const auto isShared = [&](const QLineF& other) {
            return &other != &side && QLineF(other.center(), side.center()).length() < 0.01 * board.pitch();
        };
        if (std::ranges::none_of(sides, isShared)) {
            outlines.moveTo(side.p1());
            outlines.lineTo(side.p2());
        }
    }
    const double width = std::max(0.05 * board.pitch(), 0.007 * boardPartOf(diagram).width());
    strokeCased(painter, outlines, arrowOrange, width);
}

void Illustrator::drawMark(QPainter& painter, const Diagram& diagram, Mark mark) const
{
    const QPointF centre = toQt(m_game->board()[mark.site].centre);
    const double radius = render::pieceRadius(m_game->board(), m_game->appearance(), mark.site);
    if (mark.kind == Mark::Kind::Target && !diagram.piles[mark.site.index()].empty()) {
        render::drawTargetRing(painter, centre, radius);
    } else if (mark.kind == Mark::Kind::Target) {
        render::drawHighlightMark(painter, device::Highlight::Target, {}, centre,
                                  std::max(1.5 * radius, 0.07 * boardPartOf(diagram).width()));
    } else if (mark.kind == Mark::Kind::Chosen) {
        m_renderer.drawHighlight(painter, mark.site, device::Highlight::Selected);
    } else if (mark.kind == Mark::Kind::Region) {
        // Smaller for each seat, so that all show where regions overlap.
        const auto sharers = std::ranges::count_if(
            diagram.marks, [&](Mark other) { return other.site == mark.site && other.owner < mark.owner; });
        const render::PainterScope scope(painter, centre, radius * 0.8 * std::pow(0.68, sharers));
        const QColor colour =
            mark.owner.exists() ? toQt(m_game->appearance().seats[mark.owner.index()].colour) : arrowOrange;
        const QPainterPath patch = render::piecePath(board::PieceShape::Square);
        painter.fillPath(patch, colour);
        painter.strokePath(patch, render::roundPen(render::contrastTo(colour), 0.1));
        if (mark.owner.exists())
            painter.fillPath(QTransform::fromScale(0.45, 0.45).map(render::emblemPath(mark.owner)),
                             render::contrastTo(colour));
    } else if (mark.kind == Mark::Kind::Removed) {
        const render::PainterScope scope(painter, centre, 0.62 * radius);
        const QPainterPath cross = render::piecePath(board::PieceShape::Cross);
        painter.strokePath(cross, render::roundPen(Qt::white, 0.22));
        painter.fillPath(cross, QColor(214, 40, 40));
    }
}

void Illustrator::drawArrow(QPainter& painter, const Diagram& diagram, const Arrow& arrow) const
{
    const board::Board& board = m_game->board();
    const double unit = std::min(render::pieceRadius(board, m_game->appearance(), arrow.path.front()) / 0.41,
                                 0.2 * boardPartOf(diagram).width());
    QPolygonF points;
    for (const board::Site site : arrow.path) {
        if (points.empty() || points.back() != toQt(board[site].centre))
            points << toQt(board[site].centre);
    }
    if (points.size() < 2)
        return;
    const auto towards = [](QPointF from, QPointF to) { return (to - from) / QLineF(from, to).length(); };
    const QPointF ahead = towards(points[points.size() - 2], points.back());
    const QPointF aside(-ahead.y(), ahead.x());
    // It leaves the piece, and whatever marks its target, uncovered.
    const bool marked = std::ranges::count(diagram.marks, arrow.path.back(), &Mark::site) > 0;
    const QPointF tip = points.back() - ahead * (marked ? 0.17 : 0.05) * unit;
    const QPointF neck = tip - ahead * 0.27 * unit;
    points.front() += towards(points[0], points[1]) * 0.28 * unit;
    points.back() = neck;

    QPainterPath shaft;
    shaft.addPolygon(points);
    const QPainterPath head = render::closedPath(QList{tip, neck + aside * 0.16 * unit, neck - aside * 0.16 * unit});
    for (const bool casing : {true, false}) {
        const QColor colour = casing ? casingBlack : arrowOrange;
        QPen pen = render::roundPen(colour, (casing ? 0.135 : 0.085) * unit);
        if (arrow.follows)
            pen.setDashPattern({0.08 * unit / pen.widthF(), 0.18 * unit / pen.widthF()});
        painter.strokePath(shaft, pen);
        painter.fillPath(head, colour);
        if (casing)
            painter.strokePath(head, render::roundPen(colour, 0.05 * unit));
    }
}

} // namespace tafla::publish
