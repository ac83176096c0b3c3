#include "table/Steadiness.h"

#include <cmath>

namespace tafla::table {
namespace {

/// A doubtful site flickers without anything having moved, so only a large swing counts.
constexpr float largeSwing = 0.5F;

bool isAlike(const device::SiteReading& before, const device::SiteReading& now)
{
    if (before.likelihoods.size() != now.likelihoods.size() || std::abs(before.hidden - now.hidden) > largeSwing)
        return false;
    const auto isNear = [](float a, float b) { return std::abs(a - b) <= largeSwing; };
    return now.covered()
           || (before.count == now.count && std::ranges::equal(before.likelihoods, now.likelihoods, isNear));
}

} // namespace

std::optional<Glimpse> Steadiness::see(const device::Reading& reading)
{
    if (reading.sites.empty())
        return {};
    if (reading.settled)
        return Glimpse{reading.sites};

    if (!agrees(reading)) {
        m_mean = reading.sites;
        m_agreeing = 0;
        m_afterHand = m_covered;
    }
    m_agreeing = std::min(m_agreeing + 1, readingsToIgnoreCover);
    const float weight = 1.0F / static_cast<float>(std::min(m_agreeing, readingsToAccept));
    bool covered = false;
    for (std::size_t site = 0; site < m_mean.size(); ++site) {
        device::SiteReading& mean = m_mean[site];
        const device::SiteReading& now = reading.sites[site];
        mean.hidden = std::lerp(mean.hidden, now.hidden, weight);
        for (std::size_t look = 0; look < mean.likelihoods.size(); ++look)
            mean.likelihoods[look] = std::lerp(mean.likelihoods[look], now.likelihoods[look], weight);
        covered = covered || std::max(mean.hidden, now.hidden) > 0.5F;
    }
    m_covered = covered;
    if (m_agreeing < (covered ? readingsToIgnoreCover : m_afterHand ? readingsAfterHand : readingsToAccept))
        return {};
    return Glimpse{m_mean, m_agreeing >= readingsToComplain, m_agreeing};
}

bool Steadiness::agrees(const device::Reading& reading) const
{
    return std::ranges::equal(m_mean, reading.sites, isAlike);
}

} // namespace tafla::table
