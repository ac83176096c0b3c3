#include "table/Hands.h"

namespace tafla::table {

using device::Highlight;

Hands::Hands(rules::GamePtr game, QObject* parent)
    : QObject(parent), m_game(std::move(game)), m_piles(rules::Cursor(m_game).view().piles)
{
    m_helpTimer.setSingleShot(true);
    connect(&m_helpTimer, &QTimer::timeout, this, &Hands::help);
}

board::Site Hands::put(board::Site site, board::Piece piece)
{
    site = landing(site);
    wedge(site, piece);
    return site;
}

void Hands::wedge(board::Site site, board::Piece piece)
{
    if (!site.exists())
        return;
    m_piles[site.index()].push(piece);
    emit changed();
}

board::Piece Hands::take(board::Site site)
{
    if (!site.exists() || m_piles[site.index()].empty())
        return {};
    const board::Piece piece = m_piles[site.index()].top();
    m_piles[site.index()].remove(piece);
    for (board::Site above = neighbour(site, -1); above.exists(); above = neighbour(site, -1)) {
        std::swap(m_piles[site.index()], m_piles[above.index()]);
        site = above;
    }
    emit changed();
    return piece;
}

void Hands::carryOut(const std::vector<board::Transfer>& transfers)
{
    transfer(transfers);
    emit changed();
}

void Hands::make(rules::Cursor cursor, rules::Move move)
{
    const std::vector<board::Transfer> transfers = cursor.steps(move).transfers;
    transfer(transfers);
    cursor.play(move);
    const board::Position after = cursor.view();
    for (const board::Transfer& step : transfers) {
        if (!step.to.exists())
            continue;
        board::Pile& pile = m_piles[step.to.index()];
        const board::Pile& wanted = after[step.to];
        const auto isAllThere = [&](const board::Pile::Run& run) {
            return pile.count(run.piece) == wanted.count(run.piece);
        };
        if (pile.size() == wanted.size() && std::ranges::all_of(wanted.runs(), isAllThere))
            pile = wanted;
    }
    emit changed();
}

void Hands::transfer(const std::vector<board::Transfer>& transfers)
{
    for (const board::Transfer& step : transfers) {
        for (int i = 0; i < step.count && step.from.exists(); ++i)
            m_piles[step.from.index()].remove(step.piece);
        if (const board::Site to = landing(step.to); to.exists())
            m_piles[to.index()].push(step.piece, step.count);
    }
}

void Hands::touch(board::Site site)
{
    if (!site.exists() || !m_scene)
        return;
    const device::SiteScene& marked = m_scene->sites[site.index()];
    const board::Pile& pile = m_piles[site.index()];
    if (!pile.empty() && pile != marked.pile && marked.highlight >= Highlight::Put) {
        take(site);
        return;
    }
    const board::Site target = landing(site);
    if (!target.exists() || !m_piles[target.index()].empty())
        return;
    const device::SiteScene& wanted = m_scene->sites[target.index()];
    wedge(target, wanted.pile.empty() || wanted.shown ? pieceDue() : wanted.pile.top());
}

void Hands::setToMatch()
{
    if (!m_scene)
        return;
    for (std::size_t site = 0; site < m_piles.size(); ++site)
        m_piles[site] = m_scene->sites[site].shown ? board::Pile() : m_scene->sites[site].pile;
    emit changed();
}

void Hands::setHelpDelay(std::optional<std::chrono::milliseconds> delay)
{
    m_helpDelay = delay;
    m_helpTimer.stop();
    see(m_scene, m_owed);
}

void Hands::see(const device::ScenePtr& scene, bool owed)
{
    m_scene = scene;
    m_owed = owed;
    if (owed && m_helpDelay)
        m_helpTimer.start(*m_helpDelay);
    else
        m_helpTimer.stop();
}

/// In a frame a piece enters at the top of the column, wherever in it the hand was.
board::Site Hands::landing(board::Site site) const
{
    if (!neighbour(site, 0).exists())
        return site;
    while (neighbour(site, -1).exists())
        site = neighbour(site, -1);
    board::Site lowest;
    for (; site.exists() && m_piles[site.index()].empty(); site = neighbour(site, 1))
        lowest = site;
    return lowest;
}

/// No site, unless the board is a frame.
board::Site Hands::neighbour(board::Site site, int rowsDown) const
{
    const auto& grid = m_game->board().grid();
    if (!site.exists() || !grid || m_game->appearance().style != board::BoardStyle::Frame)
        return {};
    const auto cell = std::ranges::find(grid->cells, site);
    const auto index = cell - grid->cells.begin() + rowsDown * grid->columns;
    return cell != grid->cells.end() && index >= 0 && index < std::ssize(grid->cells) ? grid->cells[index]
                                                                                      : board::Site();
}

board::Piece Hands::pieceDue() const
{
    const auto asked = std::ranges::find_if(m_scene->sites, [&](const device::SiteScene& site) {
        return site.highlight == Highlight::Put && m_piles[&site - m_scene->sites.data()] != site.pile;
    });
    return asked != m_scene->sites.end() ? asked->subject : board::Piece{0, m_scene->toMove};
}

void Hands::help()
{
    for (std::size_t index = 0; index < m_piles.size(); ++index) {
        const device::SiteScene& site = m_scene->sites[index];
        // Somebody else's piece that got there first is for them to take away.
        const bool intruder = site.standing == device::emptyLook && !m_piles[index].empty();
        const bool onlyHeightDiffers = site.highlight == Highlight::LastMove && !site.shown && !site.pile.empty()
                                       && m_piles[index].top().owner == site.pile.top().owner
                                       && !m_piles[index].empty();
        if (site.highlight == Highlight::Take)
            m_piles[index] = site.shown ? board::Pile() : site.pile;
        else if ((site.highlight == Highlight::Put && !intruder) || onlyHeightDiffers)
            m_piles[index] = site.pile;
    }
    emit changed();
}

} // namespace tafla::table
