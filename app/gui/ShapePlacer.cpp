#include "gui/ShapePlacer.h"

#include <numeric>
#include <set>

namespace tafla::gui {

using board::Click;
using board::Point;
using board::Site;

namespace {

// In pitches.
constexpr double pullOfALegalSpot = 0.7;
constexpr double farthestSnap = 3;

Point middleOf(const std::vector<Point>& points)
{
    return std::accumulate(points.begin(), points.end(), Point()) * (1.0 / static_cast<double>(points.size()));
}

int stepsInACircle(const board::Board& board)
{
    return board.shape() == board::CellShape::Square ? 4 : 6;
}

} // namespace

void ShapePlacer::setBoard(std::shared_ptr<const render::TurnedBoard> shown)
{
    m_shown = std::move(shown);
    m_held = {};
}

void ShapePlacer::offer(std::vector<Click> placements)
{
    m_legal = std::move(placements);
    if (std::ranges::count(m_legal, m_held.piece, &Click::piece) == 0)
        m_held = {};
}

std::vector<board::Piece> ShapePlacer::pieces() const
{
    std::set<board::Piece> found;
    for (const Click& placement : m_legal)
        found.insert(placement.piece);
    return {found.begin(), found.end()};
}

ShapePlacer::Figure ShapePlacer::figureOf(board::Piece piece) const
{
    const board::Board& board = m_shown->board;
    Figure figure{piece, {}};
    std::vector<Point> centres;
    for (const board::Polygon& outline : m_shown->appearance.pieces[piece.kind].form) {
        const Site site = board.siteAt(middleOf(outline));
        centres.push_back(middleOf(outline));
        figure.dots.push_back({centres.back(), site.exists() ? board[site].kind : board::SiteKind::Cell});
    }
    const Point middle = middleOf(centres);
    std::ranges::stable_sort(figure.dots, {}, [&](const Dot& dot) { return distance(dot.offset, middle); });
    const Point grip = figure.dots.front().offset;
    for (Dot& dot : figure.dots)
        dot.offset = dot.offset - grip;
    return figure;
}

void ShapePlacer::hold(board::Piece piece)
{
    m_held = std::ranges::count(m_legal, piece, &Click::piece) > 0 ? figureOf(piece) : Figure();
}

void ShapePlacer::turn(Figure& figure, int steps) const
{
    for (Dot& dot : figure.dots)
        dot.offset = render::turned(dot.offset, steps * 360 / stepsInACircle(m_shown->board));
}

void ShapePlacer::rotate(int steps)
{
    turn(m_held, steps);
}

void ShapePlacer::flip()
{
    for (Dot& dot : m_held.dots)
        dot.offset.x = -dot.offset.x;
}

bool ShapePlacer::liesOn(const Dot& dot, Site grip, Site site) const
{
    const board::Board& board = m_shown->board;
    const Point miss = board[grip].centre + dot.offset - board[site].centre;
    return board[site].kind == dot.kind && std::abs(miss.x) + std::abs(miss.y) < board.pitch() / 8;
}

std::optional<Click> ShapePlacer::layAt(const Figure& figure, Site grip) const
{
    Click placement{.kind = Click::Kind::Shape, .piece = figure.piece};
    for (int index = 0; index < m_shown->board.siteCount(); ++index) {
        if (std::ranges::any_of(figure.dots, [&](const Dot& dot) { return liesOn(dot, grip, Site(index)); }))
            placement.sites.emplace_back(index);
    }
    return placement.sites.size() == figure.dots.size() ? std::optional(placement) : std::nullopt;
}

std::optional<Click> ShapePlacer::layNear(const Figure& figure, Point point) const
{
    const board::Board& board = m_shown->board;
    std::vector<std::pair<double, Site>> grips;
    for (int index = 0; index < board.siteCount(); ++index) {
        const double pitches = distance(board[Site(index)].centre, point) / board.pitch();
        if (board[Site(index)].kind == figure.dots.front().kind && pitches < farthestSnap)
            grips.emplace_back(pitches, index);
    }
    std::ranges::sort(grips);
    std::optional<Click> nearest;
    for (const auto& [pitches, grip] : grips) {
        if (nearest && pitches > pullOfALegalSpot)
            break;
        std::optional<Click> placement = layAt(figure, grip);
        if (placement && isLegal(*placement))
            return placement;
        if (!nearest)
            nearest = std::move(placement);
    }
    return nearest;
}

std::optional<Click> ShapePlacer::layBetweenCells(Point point) const
{
    const Site site = m_shown->board.siteAt(point);
    if (!site.exists() || m_shown->board[site].kind == board::SiteKind::Cell)
        return std::nullopt;
    for (const board::Piece piece : pieces()) {
        Figure figure = figureOf(piece);
        for (int step = 0; step < stepsInACircle(m_shown->board); ++step, turn(figure, 1)) {
            std::optional<Click> placement = layNear(figure, point);
            if (placement && std::ranges::binary_search(placement->sites, site))
                return placement;
        }
    }
    return std::nullopt;
}

std::optional<Click> ShapePlacer::placementAt(Point point) const
{
    if (m_legal.empty())
        return std::nullopt;
    return m_held.piece.exists() ? layNear(m_held, point) : layBetweenCells(point);
}

bool ShapePlacer::isLegal(const Click& placement) const
{
    return std::ranges::find(m_legal, placement) != m_legal.end();
}

std::vector<Site> ShapePlacer::spots() const
{
    std::vector<Site> found;
    for (const Click& placement : m_legal) {
        if (placement.piece != m_held.piece)
            continue;
        std::ranges::copy_if(placement.sites, std::back_inserter(found), [&](Site grip) {
            return std::ranges::all_of(m_held.dots, [&](const Dot& dot) {
                return std::ranges::any_of(placement.sites, [&](Site site) { return liesOn(dot, grip, site); });
            });
        });
    }
    return found;
}

std::vector<Site> ShapePlacer::room() const
{
    std::set<Site> found;
    for (const Click& placement : m_legal) {
        if (placement.piece == m_held.piece)
            found.insert(placement.sites.begin(), placement.sites.end());
    }
    std::erase_if(found, [this](Site site) { return m_shown->board[site].kind != board::SiteKind::Cell; });
    return {found.begin(), found.end()};
}

} // namespace tafla::gui
