#include "gui/design/canvas/MovePreview.h"

#include "gui/design/canvas/BoardCanvas.h"
#include "render/Shapes.h"

#include <QCoreApplication>

namespace tafla::gui::design {

using board::Site;

void MovePreview::show(const editor::Document& document, board::Piece piece, std::optional<std::size_t> move)
{
    if (!m_game || !document.sketch() || m_game->board().siteCount() != document.sketch()->board().siteCount())
        m_enemies = {};
    m_game = document.sketch();
    m_piece = piece;
    m_rule = move && m_game ? std::optional(editor::ruleOf(*m_game, document.file(), *move)) : std::nullopt;
    workOut();
}

void MovePreview::workOut()
{
    m_reach = {};
    if (!m_game || m_piece.kind >= m_game->appearance().pieces.size())
        return m_canvas.showGame(m_game);
    const board::Board& board = m_game->board();
    Site site = board.find(m_siteName);
    if (!site.exists() || board[site].outline.empty()) {
        const board::Point middle = (board.bounds().topLeft + board.bounds().bottomRight) * 0.5;
        const std::vector<board::Point> centres = centresOf(board);
        const auto nearest = std::ranges::min_element(centres.begin(), centres.begin() + board.cellCount(), {},
                                                      [&](board::Point centre) { return distance(centre, middle); });
        site = Site(static_cast<int>(nearest - centres.begin()));
    }
    m_reach = editor::reachOf(*m_game, m_piece, site, m_enemies, m_rule);
    m_canvas.showGame(m_game, m_reach.piles);

    const auto namesOf = [&](const board::SiteSet& sites) {
        QStringList names;
        for (const Site one : sites)
            names << QString::fromStdString(board[one].name);
        return names.isEmpty() ? QCoreApplication::translate("MovePreview", "none") : names.join(' ');
    };
    m_canvas.setAccessibleDescription(
        QCoreApplication::translate("MovePreview", "From %1. Moves: %2. Captures: %3.")
            .arg(namesOf(board::SiteSet(site)), namesOf(m_reach.moves), namesOf(m_reach.captures)));
}

void MovePreview::press(const Stroke& stroke)
{
    const Site site = m_game->board().siteAt(stroke.at);
    if (!stroke.erasing || !site.exists())
        return drag(stroke);
    m_enemies.contains(site) ? m_enemies.erase(site) : m_enemies.insert(site);
    workOut();
}

void MovePreview::drag(const Stroke& stroke)
{
    const Site site = m_game->board().siteAt(stroke.at);
    if (!stroke.erasing && site.exists() && std::exchange(m_siteName, m_game->board()[site].name) != m_siteName)
        workOut();
}

void MovePreview::paintOver(QPainter& painter, std::optional<board::Point> /*pointer*/) const
{
    for (const Site site : m_reach.moves - m_enemies)
        drawReachMark(painter, m_game->board()[site].centre, m_game->board().pitch(), false);
    for (const Site site : m_reach.captures)
        drawReachMark(painter, m_game->board()[site].centre, m_game->board().pitch(), true);
}

void drawReachMark(QPainter& painter, board::Point centre, double pitch, bool captures)
{
    const QPainterPath circle = render::circlePath(render::toQt(centre), (captures ? 0.36 : 0.15) * pitch);
    painter.strokePath(circle, QPen(Qt::white, (captures ? 0.13 : 0.06) * pitch));
    if (captures)
        painter.strokePath(circle, QPen(QColor(214, 48, 49), 0.08 * pitch));
    else
        painter.fillPath(circle, markColour());
}

} // namespace tafla::gui::design
