#include "sensing/Settler.h"

namespace tafla::sensing {
namespace {

/// A piece in the hand is worth a longer wait than one put down: its place would only be complained about.
constexpr int restsWhileLifted = 3;
/// Diagonal neighbours are neighbours too.
constexpr double pitchesToNeighbour = 1.5;
/// Nobody asks for readings between matches, and what happened then is of no use later.
constexpr std::size_t longestQueue = 60;

device::Look lookOn(const Sites& sites, board::Site site)
{
    return sites[site.index()].sensed() ? sites[site.index()].likeliest() : device::emptyLook;
}

bool isSame(const device::SiteReading& a, const device::SiteReading& b)
{
    return a.likelihoods == b.likelihoods && a.count == b.count && a.hidden == b.hidden;
}

} // namespace

void Settler::change(Sites now, base::Instant when, bool mayGoOn)
{
    m_held = false;
    if (m_sites.empty() || std::ranges::equal(m_sites, now, isSame)) {
        m_sites = std::move(now);
        return;
    }

    Sites touched = m_sites;
    board::Site arrived;
    bool onlyLifted = true;
    for (int index = 0; index < std::ssize(now); ++index) {
        const board::Site site(index);
        if (isSame(m_sites[index], now[index]))
            continue;
        touched[index].hidden = 1;
        const device::Look was = lookOn(m_sites, site);
        const device::Look is = lookOn(now, site);
        if (was != is && was != device::emptyLook)
            m_departures[was] = {site, m_sites};
        if (was != is && is != device::emptyLook)
            arrived = site;
        onlyLifted = onlyLifted && is == device::emptyLook;
    }
    if (std::exchange(m_readingsAtRest, 0) > 0)
        enqueue(touched, 1);
    if (arrived.exists()) {
        arrive(arrived, now, when);
        m_arrival.mayGoOn = mayGoOn;
    }
    m_sites = std::move(now);

    const auto wait = onlyLifted ? restsWhileLifted * m_waits.rest : m_waits.rest;
    m_restsAt = when + (isSliding() ? std::max(wait, m_waits.slide) : wait);
}

/// Another piece that is put down ends the move before it, however soon it comes.
void Settler::arrive(board::Site site, const Sites& now, base::Instant when)
{
    const device::Look look = lookOn(now, site);
    const bool isReply = ownerOf(look) != ownerOf(m_arrival.look);
    if (!m_arrival.after.empty() && look != m_arrival.look && (isReply || when - m_arrival.when >= m_waits.rest)) {
        enqueue(m_arrival.after, readingsInPassing);
        // What was taken off in between may have been captured by that move.
        const Sites& before = m_departures[look].before;
        if (!before.empty() && !std::ranges::equal(before, m_arrival.after, isSame))
            enqueue(before, readingsInPassing);
    }
    for (auto& [other, departure] : m_departures)
        departure.before.clear();
    m_arrival = {site, look, when, now};
}

void Settler::enqueue(const Sites& sites, int times)
{
    m_queue.insert(m_queue.end(), times, sites);
    while (m_queue.size() > longestQueue)
        m_queue.pop_front();
}

/// A board may report a sliding piece's new site before its old one, so this goes by both, in either order.
bool Settler::isSliding() const
{
    if (m_arrival.after.empty() || lookOn(m_sites, m_arrival.site) != m_arrival.look
        || (m_scene && m_scene->sites[m_arrival.site.index()].highlight == device::Highlight::Put))
        return false;
    const auto departure = m_departures.find(m_arrival.look);
    if (m_arrival.mayGoOn || departure == m_departures.end() || !departure->second.site.exists())
        return m_arrival.mayGoOn;
    const board::Board& board = *m_setup.board;
    const board::Point from = board[departure->second.site].centre;
    const board::Point to = board[m_arrival.site].centre;
    const board::Site beyond = board.siteAt(to + (to - from));
    if (distance(from, to) > pitchesToNeighbour * board.pitch() || !beyond.exists())
        return false;
    const device::Look ahead = lookOn(m_sites, beyond);
    return ahead == device::emptyLook || ownerOf(ahead) != ownerOf(m_arrival.look);
}

std::optional<Sites> Settler::next(base::Instant now)
{
    if (!m_queue.empty()) {
        Sites sites = std::move(m_queue.front());
        m_queue.pop_front();
        return sites;
    }
    if (m_held || now < m_restsAt)
        return {};
    constexpr int countless = 1'000'000;
    m_readingsAtRest = std::min(m_readingsAtRest + 1, countless);
    if (m_readingsAtRest == readingsInPassing)
        m_arrival.after.clear();
    return m_sites;
}

device::SiteReading oneOf(const std::vector<device::Look>& looks, std::size_t lookCount)
{
    device::SiteReading reading{.likelihoods = std::vector<float>(lookCount)};
    for (const device::Look look : looks)
        reading.likelihoods[look] = 1.0F / static_cast<float>(looks.size());
    return reading;
}

} // namespace tafla::sensing
