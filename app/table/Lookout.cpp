#include "table/Lookout.h"

namespace tafla::table {
namespace {

constexpr std::chrono::milliseconds viewLasts{500};
constexpr std::chrono::milliseconds pauseAfterHand{400};
/// Sensing boards report within a fifth of this, and cameras lag by fewer frames than that.
constexpr std::chrono::seconds timeToBeSure{1};
constexpr int glimpsesToBeSure = 10;

} // namespace

void Lookout::see(const device::Reading& reading, const std::optional<Glimpse>& glimpse, bool coveredElsewhere)
{
    if (reading.sites.empty())
        return;
    m_covered = coveredElsewhere || reading.anyCovered();
    m_atRest = glimpse.has_value();
    m_glimpses = glimpse ? std::min(m_glimpses + 1, glimpsesToBeSure) : 0;
    if (!glimpse) {
        if (m_covered)
            m_handMayReturn.setRemainingTime(pauseAfterHand);
        return;
    }
    m_onlyTellsChanges = reading.settled;
    m_stale.setRemainingTime(viewLasts);
    m_view.sites.resize(glimpse->sites.size());
    for (std::size_t site = 0; site < m_view.sites.size(); ++site) {
        if (glimpse->sites[site].sensed())
            m_view.sites[site] = glimpse->sites[site];
    }
}

void Lookout::lookAgain()
{
    m_glimpses = 0;
    m_stale = {};
    m_settling.setRemainingTime(timeToBeSure);
}

bool Lookout::isSteady() const
{
    return m_atRest && m_handMayReturn.hasExpired() && (m_onlyTellsChanges || !m_stale.hasExpired());
}

bool Lookout::isSure() const
{
    return isSteady() && m_settling.hasExpired() && (m_onlyTellsChanges || m_glimpses == glimpsesToBeSure);
}

bool Lookout::agreesWith(const Piles& piles) const
{
    for (int index = 0; index < std::ssize(piles); ++index) {
        if (m_view.rulesOut(board::Site(index), m_looks.lookOf(piles[index].top())))
            return false;
    }
    return true;
}

Evidence Lookout::compare(const Piles& before, const Piles& after) const
{
    Evidence evidence;
    for (int index = 0; index < std::ssize(before); ++index) {
        if (before[index] == after[index])
            continue;
        const board::Site site(index);
        const device::Look was = m_looks.lookOf(before[index].top());
        const device::Look is = m_looks.lookOf(after[index].top());
        const bool isCounted = m_view.count(site) && before[index].size() != after[index].size();
        const auto shows = [&](const board::Pile& pile, device::Look look) {
            return m_view.suggests(site, look) && (was != is || m_view.count(site) == pile.size());
        };
        if ((!m_view.sites.empty() && !m_view.senses(site)) || (was == is && !isCounted))
            ++evidence.invisible;
        else if (shows(after[index], is))
            evidence.changed.push_back(site);
        else if (shows(before[index], was))
            ++evidence.unchanged;
        else
            ++evidence.unclear;
    }
    return evidence;
}

} // namespace tafla::table
