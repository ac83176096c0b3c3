#include "gui/MoveEntry.h"

#include "gui/HalfMove.h"

namespace tafla::gui {

using board::Click;
using board::Site;

namespace {

/// Where a piece comes to rest that hops over all the sites clicked. No site for any other move.
Site endOfChain(const board::Steps& steps)
{
    const auto isSite = [](const Click& click) { return click.kind == Click::Kind::Site; };
    const auto hops = std::ranges::find_if_not(steps.clicks, isSite) - steps.clicks.begin();
    if (hops < 3)
        return {};
    const Site start = steps.clicks.front().sites.front();
    const Site end = steps.clicks[hops - 1].sites.front();
    const bool goesElsewhere = std::ranges::any_of(steps.transfers, [&](const board::Transfer& transfer) {
        return transfer.from == start && transfer.to.exists() && transfer.to != end;
    });
    return goesElsewhere || std::ranges::count(steps.transfers, end, &board::Transfer::to) == 0 ? Site() : end;
}

std::vector<Site> sortedOnce(std::vector<Site> sites)
{
    std::ranges::sort(sites);
    sites.erase(std::ranges::unique(sites).begin(), sites.end());
    return sites;
}

} // namespace

bool standsFor(const rules::Game& game, Site clicked, Site other)
{
    const board::Board& board = game.board();
    return clicked == other
           || (game.appearance().style == board::BoardStyle::Frame && board[other].kind == board::SiteKind::Cell
               && std::abs(board[other].centre.x - board[clicked].centre.x) < board.pitch() / 4);
}

MoveEntry::MoveEntry(rules::Cursor cursor, board::SeatSet seats)
    : MoveEntry(std::move(cursor), std::vector<Candidate>())
{
    for (const rules::Move move : m_cursor.moves()) {
        if (seats.contains(m_cursor.mover(move)))
            m_candidates.push_back({move, m_cursor.steps(move)});
    }
}

MoveEntry::MoveEntry(rules::Cursor cursor, std::vector<Candidate> candidates)
    : m_cursor(std::move(cursor)),
      m_start(m_cursor.view(m_cursor.actors().seats.first())),
      m_candidates(std::move(candidates))
{
}

bool MoveEntry::follows(const Candidate& candidate) const
{
    const std::vector<Click>& clicks = candidate.steps.clicks;
    return clicks.size() >= m_clicks.size() && std::equal(m_clicks.begin(), m_clicks.end(), clicks.begin())
           && (!m_goal.exists() || endOfChain(candidate.steps) == m_goal);
}

std::vector<const Click*> MoveEntry::nextClicks() const
{
    std::vector<const Click*> result;
    for (const Candidate& candidate : m_candidates) {
        if (follows(candidate) && candidate.steps.clicks.size() > m_clicks.size())
            result.push_back(&candidate.steps.clicks[m_clicks.size()]);
    }
    return result;
}

std::vector<Site> MoveEntry::selected() const
{
    std::vector<Site> sites;
    for (const Click& click : m_clicks)
        sites.insert(sites.end(), click.sites.begin(), click.sites.end());
    return sites;
}

std::vector<Site> MoveEntry::targets() const
{
    std::vector<Site> sites;
    for (const Click* next : nextClicks()) {
        if (next->kind == Click::Kind::Site)
            sites.push_back(next->sites.front());
    }
    return sortedOnce(std::move(sites));
}

std::vector<Site> MoveEntry::chainEnds() const
{
    std::vector<Site> sites;
    for (const Candidate& candidate : m_candidates) {
        const Site end = begun() && follows(candidate) ? endOfChain(candidate.steps) : Site();
        if (end.exists() && m_clicks.back().sites != std::vector{end})
            sites.push_back(end);
    }
    return sortedOnce(std::move(sites));
}

std::vector<Site> MoveEntry::hints() const
{
    std::vector<Site> sites = targets();
    if (begun()) {
        std::ranges::copy(chainEnds(), std::back_inserter(sites));
        return sortedOnce(std::move(sites));
    }
    const rules::Game& game = m_cursor.game();
    if (game.appearance().style == board::BoardStyle::Frame)
        return {};
    int vacant = 0;
    int own = 0;
    for (int cell = 0; cell < game.board().cellCount(); ++cell) {
        vacant += m_start.piles[cell].empty() ? 1 : 0;
        own += m_start.piles[cell].top().owner == m_start.toMove ? 1 : 0;
    }
    // Such as the few cells that outflank, the pieces that must capture, or those that the dice let move.
    const auto placings = std::ranges::count_if(sites, [this](Site site) { return m_start[site].empty(); });
    const auto liftings = std::ssize(sites) - placings;
    const bool fewPlacings = placings < vacant * 2 / 3;
    const bool fewLiftings = own == 0 || !m_start.dice.empty() || (liftings <= 2 && liftings < own);
    std::erase_if(sites, [&](Site site) { return !(m_start[site].empty() ? fewPlacings : fewLiftings); });
    return sites;
}

std::vector<Click> MoveEntry::choices() const
{
    const board::Board& board = m_cursor.game().board();
    std::vector<Click> result;
    for (const Click* next : nextClicks()) {
        const bool placeless = next->sites.empty() || board[next->sites.front()].kind == board::SiteKind::OffBoard;
        if (placeless && std::ranges::find(result, *next) == result.end())
            result.push_back(*next);
    }
    std::ranges::stable_sort(result, {}, [](const Click& click) { return std::tuple(click.kind, click.count); });
    return result;
}

std::vector<Click> MoveEntry::placements() const
{
    std::vector<Click> result;
    for (const Click* next : nextClicks()) {
        if (next->kind == Click::Kind::Shape)
            result.push_back(*next);
    }
    return result;
}

std::vector<rules::Move> MoveEntry::routes() const
{
    std::vector<rules::Move> moves;
    for (const Candidate& candidate : m_candidates) {
        if (m_goal.exists() && follows(candidate))
            moves.push_back(candidate.move);
    }
    return moves;
}

std::optional<rules::Move> MoveEntry::forcedPass() const
{
    const bool forced = m_candidates.size() == 1 && m_candidates.front().steps.transfers.empty();
    return forced ? std::optional(m_candidates.front().move) : std::nullopt;
}

Site MoveEntry::meant(Site site) const
{
    const std::vector<Site> open = targets();
    if (std::ranges::binary_search(open, site))
        return site;
    const auto inColumn =
        std::ranges::find_if(open, [&](Site other) { return standsFor(m_cursor.game(), site, other); });
    return inColumn == open.end() ? Site() : *inColumn;
}

MoveEntry::Response MoveEntry::click(Site site)
{
    if (!begun() || meant(site).exists() || std::ranges::binary_search(chainEnds(), site))
        return drop(site);
    // A second click on the last site ends the move there, and one on the first lets go of the piece.
    const std::vector<Site> before = selected();
    if (before.size() > 1 && site == before.back() && stopHere())
        return finish(stopHere());
    const Message refusal = whyNot(site);
    const auto kept = std::pair(std::exchange(m_clicks, {}), std::exchange(m_goal, {}));
    if (!before.empty() && site == before.front())
        return {};
    if (meant(site).exists() && !preview(site))
        return drop(site);
    std::tie(m_clicks, m_goal) = kept;
    return {.refusal = refusal};
}

MoveEntry::Response MoveEntry::drop(Site site)
{
    if (const Site target = meant(site); target.exists())
        return choose({.sites = {target}});
    if (std::ranges::binary_search(chainEnds(), site))
        return headFor(site);
    return {.refusal = whyNot(site)};
}

MoveEntry::Response MoveEntry::headFor(Site goal)
{
    m_goal = goal;
    const std::vector<rules::Move> moves = routes();
    return moves.size() == 1 ? finish(moves.front()) : Response();
}

MoveEntry::Response MoveEntry::choose(const Click& choice)
{
    if (std::ranges::none_of(nextClicks(), [&](const Click* next) { return *next == choice; })) {
        const Message why = m_cursor.whyNot({.to = choice.sites});
        return {.refusal = why.empty() ? Message("gui", "That piece cannot lie that way.") : why};
    }
    m_clicks.push_back(choice);
    if (m_goal.exists())
        return headFor(m_goal);
    return nextClicks().empty() ? finish(stopHere()) : Response();
}

MoveEntry::Response MoveEntry::finish(std::optional<rules::Move> move)
{
    cancel();
    return {move};
}

std::optional<rules::Move> MoveEntry::stopHere() const
{
    const auto whole =
        std::ranges::find(m_candidates, m_clicks, [](const Candidate& one) -> const auto& { return one.steps.clicks; });
    return whole == m_candidates.end() ? std::nullopt : std::optional(whole->move);
}

void MoveEntry::cancel()
{
    m_clicks.clear();
    m_goal = {};
}

std::optional<board::Transfer> MoveEntry::preview(Site site) const
{
    const std::vector<Site> target{meant(site)};
    for (const Candidate& candidate : m_candidates) {
        const board::Steps& steps = candidate.steps;
        if (steps.clicks.size() != m_clicks.size() + 1 || !follows(candidate) || steps.clicks.back().sites != target)
            continue;
        const auto put = std::ranges::find(steps.transfers, target.front(), &board::Transfer::to);
        if (put != steps.transfers.end())
            return *put;
    }
    return std::nullopt;
}

board::Position MoveEntry::position() const
{
    std::vector<const board::Steps*> moves;
    for (const Candidate& candidate : m_candidates) {
        if (follows(candidate))
            moves.push_back(&candidate.steps);
    }
    return afterClicks(m_cursor.game().board(), m_start, m_clicks, moves);
}

Site MoveEntry::carried() const
{
    const std::vector<Site> path = selected();
    if (path.empty() || m_start[path.front()].empty() || targets().empty())
        return {};
    const bool goesOn = std::ranges::any_of(m_candidates, [&](const Candidate& candidate) {
        return follows(candidate) && (path.size() == 1 || endOfChain(candidate.steps).exists());
    });
    return goesOn ? path.back() : Site();
}

Message MoveEntry::whyNot(Site site) const
{
    if (!begun() && m_start[site].empty() && !placements().empty()) {
        return targets().empty() ? Message("gui", "Choose a piece from the tray first.")
                                 : Message("gui", "Choose a piece on the board, or one from the tray.");
    }
    rules::Attempt attempt{.to = selected()};
    attempt.to.push_back(site);
    // The rules can tell for themselves whether a lone click picks up a piece or puts one down.
    if (attempt.to.size() > 1 && !m_start[attempt.to.front()].empty()) {
        attempt.from = attempt.to.front();
        attempt.to.erase(attempt.to.begin());
    }
    const Message why = m_cursor.whyNot(attempt);
    return why.empty() ? Message("gui", "No legal move goes on with %1.").with(m_cursor.game().board()[site].name)
                       : why;
}

} // namespace tafla::gui
