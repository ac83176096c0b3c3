#include "leds/Flash.h"

#include "leds/Lighting.h"

namespace tafla::leds {
namespace {

// All three are over within the half second for which a camera allows for a light that has changed.
constexpr std::chrono::milliseconds phaseTime{130};
constexpr int phases = 3;

} // namespace

Flash::Flash(std::shared_ptr<const board::Appearance> appearance, std::function<void()> changed)
    : m_appearance(std::move(appearance))
{
    m_timer.callOnTimeout([this, changed = std::move(changed)] {
        if (++m_phase == phases) {
            m_timer.stop();
            m_blinking.clear();
        }
        changed();
    });
}

void Flash::see(const device::Scene& scene)
{
    // A start, a resumed match or a take-back is no move.
    const bool jumped = m_accepted.size() != scene.sites.size() || scene.ply == 0 || scene.ply < m_ply;
    m_accepted.resize(scene.sites.size());
    m_ply = scene.ply;

    std::map<board::Site, board::Colour> changed;
    for (int index = 0; index < std::ssize(scene.sites); ++index) {
        const device::SiteScene& site = scene.sites[index];
        board::Pile& accepted = m_accepted[index];
        if (site.pile == accepted || (isOrder(site) && !jumped))
            continue;
        changed[board::Site(index)] = lightOf(*m_appearance, (site.pile.empty() ? accepted : site.pile).top());
        accepted = site.pile;
    }
    if (jumped) {
        m_blinking.clear();
    } else if (!changed.empty()) {
        m_blinking = std::move(changed);
        m_phase = 0;
        m_timer.start(phaseTime);
    }
}

std::map<board::Site, board::Colour> Flash::lights() const
{
    std::map<board::Site, board::Colour> now = m_blinking;
    for (auto& [site, light] : now) {
        if (m_phase % 2 == 1)
            light = {};
    }
    return now;
}

} // namespace tafla::leds
