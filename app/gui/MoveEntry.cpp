#include "gui/MoveEntry.h"

namespace tafla::gui {

using board::Click;
using board::Site;

bool standsFor(const rules::Game& game, Site clicked, Site other)
{
    const board::Board& board = game.board();
    return clicked == other
           || (game.appearance().style == board::BoardStyle::Frame && board[other].kind == board::SiteKind::Cell
               && std::abs(board[other].centre.x - board[clicked].centre.x) < board.pitch() / 4);
}

MoveEntry::MoveEntry(rules::Cursor cursor, board::SeatSet seats) : m_cursor(std::move(cursor))
{
    for (const rules::Move move : m_cursor.moves()) {
        if (seats.contains(m_cursor.mover(move)))
            m_candidates.push_back({move, m_cursor.steps(move)});
    }
}

MoveEntry::MoveEntry(rules::Cursor cursor, std::vector<Candidate> candidates)
    : m_cursor(std::move(cursor)), m_candidates(std::move(candidates))
{
}

bool MoveEntry::follows(const Candidate& candidate) const
{
    const std::vector<Click>& clicks = candidate.steps.clicks;
    return clicks.size() >= m_clicks.size() && std::equal(m_clicks.begin(), m_clicks.end(), clicks.begin());
}

std::vector<const Click*> MoveEntry::nextClicks() const
{
    std::vector<const Click*> result;
    for (const Candidate& candidate : m_candidates) {
        if (!follows(candidate) || candidate.steps.clicks.size() == m_clicks.size())
            continue;
        const Click& next = candidate.steps.clicks[m_clicks.size()];
        if (m_shapeSites.empty()
            || (next.kind == Click::Kind::Shape && std::ranges::includes(next.sites, m_shapeSites)))
            result.push_back(&next);
    }
    return result;
}

std::vector<Site> MoveEntry::selected() const
{
    std::vector<Site> sites;
    for (const Click& click : m_clicks)
        sites.insert(sites.end(), click.sites.begin(), click.sites.end());
    sites.insert(sites.end(), m_shapeSites.begin(), m_shapeSites.end());
    return sites;
}

std::vector<Site> MoveEntry::targets() const
{
    std::vector<Site> sites;
    for (const Click* next : nextClicks())
        std::ranges::set_difference(next->sites, m_shapeSites, std::back_inserter(sites));
    std::ranges::sort(sites);
    sites.erase(std::ranges::unique(sites).begin(), sites.end());
    return sites;
}

std::vector<Click> MoveEntry::choices() const
{
    const board::Board& board = m_cursor.game().board();
    std::vector<Click> result;
    for (const Click* next : nextClicks()) {
        const bool placeless = next->sites.empty() || board[next->sites.front()].kind == board::SiteKind::OffBoard;
        // A whole polyform is offered where more cells could still make it a larger one.
        const bool wholeShape = next->kind == Click::Kind::Shape && next->sites == m_shapeSites;
        if ((placeless || wholeShape) && std::ranges::find(result, *next) == result.end())
            result.push_back(*next);
    }
    return result;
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
    if (std::erase(m_shapeSites, site) > 0)
        return {};
    const Site target = meant(site);
    if (!target.exists()) {
        if (!begun())
            return {.refusal = whyNot(site)};
        // A second click on the first site lets go of it, and a click on another start changes one's mind.
        const std::vector<Site> before = selected();
        const Message refusal = whyNot(site);
        const auto kept = std::pair(std::exchange(m_clicks, {}), std::exchange(m_shapeSites, {}));
        if (!before.empty() && site == before.front())
            return {};
        if (kept.second.empty() && meant(site).exists() && !preview(site))
            return click(site);
        std::tie(m_clicks, m_shapeSites) = kept;
        return {.refusal = refusal};
    }

    for (const Click* next : nextClicks()) {
        if (next->kind == Click::Kind::Site && next->sites.front() == target)
            return choose(*next);
    }
    m_shapeSites.insert(std::ranges::upper_bound(m_shapeSites, target), target);
    const std::vector<Click> whole = choices();
    return whole.size() == 1 && targets().empty() ? choose(whole.front()) : Response();
}

MoveEntry::Response MoveEntry::choose(const Click& choice)
{
    m_clicks.push_back(choice);
    m_shapeSites.clear();
    return settle();
}

MoveEntry::Response MoveEntry::settle()
{
    if (!nextClicks().empty())
        return {};
    const std::optional<rules::Move> move = stopHere();
    cancel();
    return {move};
}

std::optional<rules::Move> MoveEntry::stopHere() const
{
    const auto whole =
        std::ranges::find(m_candidates, m_clicks, [](const Candidate& one) -> const auto& { return one.steps.clicks; });
    return whole == m_candidates.end() || !m_shapeSites.empty() ? std::nullopt : std::optional(whole->move);
}

void MoveEntry::cancel()
{
    m_clicks.clear();
    m_shapeSites.clear();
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

Message MoveEntry::whyNot(Site site) const
{
    const board::Position position = m_cursor.view(m_cursor.actors().seats.first());
    rules::Attempt attempt{.to = selected()};
    attempt.to.push_back(site);
    // A first click on a piece picks it up only in a game where pieces move at all.
    if (!m_cursor.game().traits().onlyAdds && m_shapeSites.empty() && !position[attempt.to.front()].empty()) {
        attempt.from = attempt.to.front();
        attempt.to.erase(attempt.to.begin());
    }
    const Message why = m_cursor.whyNot(attempt);
    return why.empty() ? Message("gui", "No legal move goes on with %1.").with(m_cursor.game().board()[site].name)
                       : why;
}

} // namespace tafla::gui
