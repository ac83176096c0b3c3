#include "table/Peek.h"

#include <algorithm>
#include <utility>

namespace tafla::table {
namespace {

bool awaitsPiece(const device::SiteScene& site)
{
    return site.highlight == device::Highlight::Put && site.standing == device::emptyLook;
}

} // namespace

bool Peek::hear(const device::Reading& reading, const device::Scene& scene)
{
    if (!reading.picture || reading.settled)
        return false;
    const bool wasDark = m_dark;
    if (std::ranges::none_of(scene.sites, awaitsPiece)) {
        reset();
        return wasDark;
    }
    m_handHasCome = m_handHasCome || reading.anyCovered();
    m_sinceHand = reading.anyCovered() ? 0 : m_sinceHand + 1;
    const std::int64_t phase = m_sinceHand % readingsBetween - readingsBefore;
    m_dark = (m_handHasCome || m_sinceHand >= readingsBetween) && phase >= 0 && phase < readingsInDark;
    return m_dark != wasDark;
}

device::Scene Peek::unlit(device::Scene scene)
{
    for (device::SiteScene& site : scene.sites) {
        if (awaitsPiece(site))
            site.highlight = device::Highlight::None;
    }
    return scene;
}

device::Scene Peek::blanked(device::Scene scene)
{
    for (device::SiteScene& site : scene.sites) {
        if (awaitsPiece(site))
            site = {};
    }
    return scene;
}

} // namespace tafla::table
