#include "render/Renderer.h"

#include "render/Backdrop.h"
#include "render/Highlights.h"
#include "render/PiecePainter.h"
#include "render/Shapes.h"
#include "render/Signs.h"

#include <numbers>

namespace tafla::render {

using board::Site;
using device::Highlight;

Renderer::Renderer(const board::Board& board, const board::Appearance& appearance)
    : m_board(board),
      m_appearance(appearance),
      m_extent(backdropExtent(board, appearance)),
      m_pieces(std::make_unique<PiecePainter>(board, appearance))
{
}

Renderer::~Renderer() = default;

QPolygonF Renderer::face(Site site) const
{
    const board::SiteInfo& info = m_board[site];
    const bool spot = info.kind == board::SiteKind::Corner && holdsWholePieces(m_board, m_appearance, site);
    if (!spot && (m_appearance.style == board::BoardStyle::Cells || info.kind != board::SiteKind::Cell))
        return toQt(info.outline);
    constexpr int corners = 48;
    const bool pit = m_appearance.style == board::BoardStyle::Pits;
    const double radius = pieceRadius(m_board, m_appearance, site) * (spot ? 1.35 : pit ? 1.1 : 1.05);
    QPolygonF circle;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        circle << toQt(info.centre) + QPointF(std::cos(angle), std::sin(angle)) * radius;
    }
    return circle;
}

Site Renderer::siteAt(QPointF point) const
{
    for (int index = m_board.cellCount(); index < m_board.siteCount(); ++index) {
        const Site site(index);
        if (m_board[site].kind == board::SiteKind::Corner
            && QLineF(point, toQt(m_board[site].centre)).length() < 0.17 * m_board.pitch()
            && holdsWholePieces(m_board, m_appearance, site))
            return site;
    }
    return m_board.siteAt({point.x(), point.y()});
}

void Renderer::drawBoard(QPainter& painter) const
{
    drawBackdrop(painter, m_board, m_appearance, *m_pieces);
}

void Renderer::drawPieces(QPainter& painter, const std::vector<board::Pile>& piles, Finish finish) const
{
    for (int site = 0; site < std::min<int>(m_board.siteCount(), std::ssize(piles)); ++site)
        drawPile(painter, Site(site), piles[site], finish);
    drawWalls(painter, m_board, m_appearance);
}

void Renderer::drawPile(QPainter& painter, Site site, const board::Pile& pile, Finish finish) const
{
    m_pieces->drawPile(painter, site, pile, finish);
}

void Renderer::drawHighlight(QPainter& painter, Site site, Highlight role, board::Piece subject) const
{
    if (role == Highlight::None || m_board[site].outline.empty())
        return;
    const QPointF centre = toQt(m_board[site].centre);
    const bool amongTokens = m_board[site].kind == board::SiteKind::Cell && hasTokens(m_board, m_appearance);
    if (role == Highlight::Target && (amongTokens || holdsWholePieces(m_board, m_appearance, site))) {
        const board::SiteKind kind = m_board[site].kind;
        const double share = amongTokens ? 0.84 : kind == board::SiteKind::Edge ? 0.56 : 0.27;
        drawTargetPlace(painter, scaledAbout(face(site), centre, share), m_board.pitch(), amongTokens);
        return;
    }
    if (role == Highlight::Hint && (amongTokens || holdsWholePieces(m_board, m_appearance, site)))
        return drawHintStar(painter, centre, 0.17 * m_board.pitch());
    // A dot is as easy to see on a board of many small sites as on any other.
    const double least = role == Highlight::Target ? std::min(0.028 * m_extent.width(), 0.8 * m_board.pitch()) : 0;
    const double radius = std::max(pieceRadius(m_board, m_appearance, site), least);
    if (role == Highlight::Put && subject.exists()) {
        drawGlow(painter, centre, radius, toQt(m_appearance.lookOf(subject).colour));
        const PainterScope scope(painter);
        painter.setOpacity(painter.opacity() * 0.3);
        drawPile(painter, site, board::Pile(subject), Finish::Physical);
    }
    drawHighlightMark(painter, role, face(site), centre, radius);
}

void Renderer::drawScene(QPainter& painter, const device::Scene& scene) const
{
    const int sites = std::min<int>(m_board.siteCount(), std::ssize(scene.sites));
    for (int site = 0; site < sites; ++site) {
        const device::SiteScene& here = scene.sites[site];
        // A tint would turn one kind of painted land into another.
        if (here.highlight == Highlight::LastMove && m_appearance.style == board::BoardStyle::Cells
            && !hasToken(m_board, m_appearance, Site(site))) {
            const PainterScope scope(painter);
            painter.fillPath(closedPath(face(Site(site))), QColor(255, 221, 51, 90));
        }
        board::Pile pile = here.pile;
        if (here.highlight == Highlight::Put) // The match has it, but the table does not yet.
            pile.remove(here.subject);
        drawPile(painter, Site(site), pile, Finish::Screen);
        if (pile.empty() && here.highlight >= Highlight::Take && here.subject.exists()) {
            // The mark is about a piece that should not be here, or that is missing.
            const PainterScope scope(painter);
            painter.setOpacity(painter.opacity() * 0.55);
            drawPile(painter, Site(site), board::Pile(here.subject), Finish::Screen);
        }
    }
    drawWalls(painter, m_board, m_appearance);
    // Afterwards, so that no neighbouring piece covers a mark.
    for (int index = 0; index < sites; ++index) {
        const Site site(index);
        const device::SiteScene& here = scene.sites[index];
        if (here.highlight == Highlight::Target && !here.pile.empty() && !m_board[site].outline.empty())
            drawTargetRing(painter, toQt(m_board[site].centre),
                           pieceRadius(m_board, m_appearance, site)
                               * (holdsWholePieces(m_board, m_appearance, site) ? 1.25 : 1));
        else
            drawHighlight(painter, site, here.highlight, here.subject);
        if (here.highlight != Highlight::None && here.highlight != Highlight::Put)
            m_pieces->drawCount(painter, site, here.pile);
        if (here.number && !m_board[site].outline.empty())
            drawBadge(painter, *here.number, toQt(m_board[site].centre), pieceRadius(m_board, m_appearance, site) / 2);
    }
}

void Renderer::drawCarried(QPainter& painter, board::Piece piece, Site from, QPointF centre) const
{
    const PainterScope scope(painter);
    painter.translate(centre - toQt(m_board[from].centre));
    drawPile(painter, from, board::Pile(piece), piece.owner.exists() ? Finish::Screen : Finish::Physical);
}

void Renderer::drawIcon(QPainter& painter, board::Piece piece, const QRectF& box) const
{
    if (piece.exists())
        m_pieces->drawIcon(painter, piece, box);
}

QImage Renderer::image(const std::vector<board::Pile>& piles, QSize size, Finish finish) const
{
    QImage result(size, QImage::Format_ARGB32_Premultiplied);
    if (result.isNull())
        return result;
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setTransform(fit(m_extent, result.rect()));
    drawBoard(painter);
    drawPieces(painter, piles, finish);
    return result;
}

} // namespace tafla::render
