#include "gui/MoveInput.h"

#include "markup/Viewpoint.h"

namespace tafla::gui {

using board::Site;
using device::Highlight;

void MoveInput::showBoard(rules::GamePtr game, int degrees)
{
    m_game = std::move(game);
    m_degrees = degrees % 360;
    m_shown =
        m_game ? std::make_shared<render::TurnedBoard>(m_game->board(), m_game->appearance(), m_degrees) : nullptr;
    m_placer.setBoard(m_shown);
    m_pointer.reset();
    emit shownBoardChanged();
}

void MoveInput::turnBoard()
{
    if (m_game)
        showBoard(m_game, m_degrees + markup::turnBetweenSeats(*m_game));
    emit changed();
}

void MoveInput::offer(std::optional<MoveEntry> entry)
{
    m_entry = std::move(entry);
    m_placer.offer({});
    if (m_entry)
        m_placer.offer(m_entry->placements());
    m_openingPieces = m_placer.pieces();
    m_refusal = {};
}

void MoveInput::click(Site site)
{
    if (!entry())
        return;
    const std::optional<board::Click> placement = m_pointer ? m_placer.placementAt(*m_pointer) : std::nullopt;
    const std::vector<Site> targets = m_entry->targets();
    const bool onOwnPiece = std::ranges::binary_search(targets, site) && !m_entry->position()[site].empty();
    if (onOwnPiece)
        m_placer.hold({});
    follow(placement && !onOwnPiece ? m_entry->choose(*placement) : m_entry->click(site));
    emit changed();
}

void MoveInput::drop(Site site)
{
    if (entry() && m_entry->begun())
        follow(m_entry->drop(site));
    emit changed();
}

void MoveInput::follow(const MoveEntry::Response& response)
{
    m_refusal = response.refusal;
    m_placer.offer(m_entry->placements());
    if (!response.move)
        return;
    m_placer.hold({});
    emit entered(*response.move);
}

void MoveInput::choose(const board::Click& choice)
{
    if (entry())
        follow(m_entry->choose(choice));
    emit changed();
}

void MoveInput::play(rules::Move move)
{
    if (entry()) {
        m_entry->cancel();
        follow({move});
    }
    emit changed();
}

void MoveInput::stopHere()
{
    if (const std::optional<rules::Move> move = entry() ? m_entry->stopHere() : std::nullopt)
        play(*move);
}

void MoveInput::cancel()
{
    m_placer.hold({});
    if (m_entry) {
        m_entry->cancel();
        m_placer.offer(m_entry->placements());
    }
    m_refusal = {};
    emit changed();
}

board::Pile MoveInput::stock() const
{
    if (!m_entry)
        return {};
    const board::Position position = m_entry->cursor().view();
    return stockOf(position.piles, position.toMove);
}

board::Pile MoveInput::stockOf(const std::vector<board::Pile>& piles, board::Seat seat) const
{
    const std::vector<board::PieceStyle>& styles = m_game->appearance().pieces;
    board::Pile pieces;
    for (int index = 0; index < m_game->board().siteCount(); ++index) {
        for (const board::Pile::Run& run : piles[index].runs()) {
            const bool hasForm = run.piece.kind < styles.size() && !styles[run.piece.kind].form.empty();
            if (hasForm && m_game->board()[Site(index)].holder == seat)
                pieces.push(run.piece, run.count);
        }
    }
    // Pieces of which there is no end are in no supply.
    for (const std::vector<board::Piece>& offered : {m_openingPieces, m_placer.pieces()}) {
        for (const board::Piece piece : offered) {
            if (pieces.count(piece) == 0)
                pieces.push(piece);
        }
    }
    return pieces;
}

bool MoveInput::canHold(board::Piece piece) const
{
    return entry()
           && (std::ranges::count(m_openingPieces, piece) > 0 || std::ranges::count(m_placer.pieces(), piece) > 0);
}

void MoveInput::hold(board::Piece piece)
{
    if (piece == held() || !canHold(piece))
        return;
    if (std::ranges::count(m_placer.pieces(), piece) == 0)
        cancel();
    m_refusal = {};
    m_placer.hold(piece);
    emit changed();
}

void MoveInput::holdNext(int places)
{
    const std::vector<board::Piece> pieces = m_placer.pieces().empty() ? m_openingPieces : m_placer.pieces();
    const auto count = std::ssize(pieces);
    if (count == 0)
        return;
    const auto now = std::ranges::find(pieces, held()) - pieces.begin();
    hold(pieces[now == count && places > 0 ? 0 : ((now + places) % count + count) % count]);
}

void MoveInput::rotateHeld(int steps)
{
    m_placer.rotate(steps);
    emit changed();
}

void MoveInput::flipHeld()
{
    m_placer.flip();
    emit changed();
}

bool MoveInput::pressKey(int key, bool shifted)
{
    const int way = shifted ? -1 : 1;
    switch (key) {
    case Qt::Key_N: holdNext(way); break;
    case Qt::Key_R: rotateHeld(way); break;
    case Qt::Key_F: flipHeld(); break;
    case Qt::Key_T: turnBoard(); break;
    case Qt::Key_Escape: cancel(); break;
    default: return false;
    }
    return true;
}

void MoveInput::markEntry(device::Scene& scene, bool withHints) const
{
    if (!entry())
        return;
    if (m_entry->begun()) {
        board::Position position = m_entry->position();
        for (std::size_t index = 0; index < scene.sites.size(); ++index)
            scene.sites[index].pile = std::move(position.piles[index]);
    }
    const auto mark = [&](const std::vector<Site>& sites, Highlight role) {
        for (const Site site : sites) {
            Highlight& shown = scene.sites[site.index()].highlight;
            shown = m_entry->begun() ? role : std::max(shown, role);
        }
    };
    mark(m_entry->selected(), Highlight::Selected);
    if (held().exists())
        mark(m_placer.spots(), Highlight::Target);
    else if (withHints || m_entry->begun())
        mark(m_entry->hints(), Highlight::Target);
}

Overlay MoveInput::overlay() const
{
    Overlay overlay;
    if (!entry())
        return overlay;
    overlay.carried = m_entry->carried();
    overlay.room = m_placer.room();
    if (!m_pointer)
        return overlay;
    const Site site = m_shown->board.siteAt(*m_pointer);
    if (const std::optional<board::Click> placement = m_placer.placementAt(*m_pointer)) {
        overlay.ghost = placement->piece;
        overlay.ghostSites = placement->sites;
        overlay.ghostFits = m_placer.isLegal(*placement);
    } else if (const std::optional<board::Transfer> put = site.exists() ? m_entry->preview(site) : std::nullopt) {
        overlay.ghost = put->piece;
        overlay.ghostSites = {put->to};
    }
    return overlay;
}

std::vector<std::pair<rules::Move, std::string>> MoveInput::routes() const
{
    std::vector<std::pair<rules::Move, std::string>> named;
    for (const rules::Move move : entry() ? m_entry->routes() : std::vector<rules::Move>())
        named.emplace_back(move, m_entry->cursor().text(move));
    std::ranges::sort(named, {}, [](const auto& route) { return route.second; });
    return named;
}

} // namespace tafla::gui
