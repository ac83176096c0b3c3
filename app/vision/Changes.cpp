#include "vision/Changes.h"

#include "vision/Median.h"

#include <cmath>

namespace tafla::vision {
namespace {

/// A patch that is darker or brighter than this, against the picture as a whole, has more than a shadow on it.
constexpr float deepestShade = 0.55F;
constexpr float brightestShine = 1.6F;
/// How far light may differ between neighbours, and from one frame to the next.
constexpr float likeNeighbours = 0.08F;
constexpr float smoothLight = 1.14F;
/// And within one patch, as flicker does.
constexpr float unevenLight = 0.05F;
// These are levels summed over the three channels: what is forgiven in one probe, and in a patch beyond that.
constexpr float probeSlack = 15;
constexpr float patchSlack = 30;
/// The share of what is forgiven in one probe that is forgiven in all of them.
constexpr float forgivenOverall = 0.35F;

float total(const Rgb& colour)
{
    return colour[0] + colour[1] + colour[2];
}

float mismatch(const Rgb& seen, const Rgb& reference, const Rgb& light)
{
    float sum = 0;
    for (int channel = 0; channel < 3; ++channel)
        sum += std::abs(seen[channel] - std::min(reference[channel] * light[channel], 255.F));
    return sum;
}

} // namespace

void Changes::begin(const device::Frame& frame)
{
    m_probes.sample(frame, m_now);
    m_settled = m_lastMoved = m_now;
    m_patches.assign(m_probes.patchCount(), {});
    m_light = {1, 1, 1};
}

void Changes::see(const device::Frame& frame)
{
    m_probes.sample(frame, m_now);
    measureLight();
    for (int index = 0; index < std::ssize(m_patches); ++index) {
        Patch& patch = m_patches[index];
        patch.fitted = !m_probes.isInView(index) ? patch.gain
                       : patch.known             ? fit(index, m_settled, deepestShade, brightestShine)
                                                 : 0;
    }
    for (int index = 0; index < std::ssize(m_patches); ++index) {
        Patch& patch = m_patches[index];
        const bool wasChanged = patch.changed;
        // A plain piece on a plain cell looks like a shadow, except that its neighbours have none.
        const float around = gainAround(index);
        patch.changed = m_probes.isInView(index) && std::abs(patch.fitted - around) > likeNeighbours * around;
        patch.gain = patch.changed ? around : patch.fitted;
        const int movedFor = std::exchange(patch.movingFor, 0);
        if (!patch.changed)
            continue;
        if (wasChanged && fit(index, m_lastMoved, patch.gain / smoothLight, patch.gain * smoothLight) > 0) {
            ++patch.stillFor;
        } else {
            patch.stillFor = 0;
            patch.movingFor = movedFor + 1;
            keep(index, m_lastMoved);
        }
    }
}

Rgb Changes::light(int patch) const
{
    const float gain = m_patches[patch].gain;
    return {m_light[0] * gain, m_light[1] * gain, m_light[2] * gain};
}

void Changes::settle(int patch)
{
    keep(patch, m_settled);
    m_patches[patch] = {.gain = m_patches[patch].gain};
}

void Changes::unsettle(int patch)
{
    m_patches[patch].known = false;
    if (!std::exchange(m_patches[patch].changed, true)) {
        m_patches[patch].stillFor = 0;
        keep(patch, m_lastMoved);
    }
}

/// Medians over a few hundred probes, so that hands and new pieces have no say.
void Changes::measureLight()
{
    constexpr float tooDark = 24;
    constexpr float tooBright = 250;
    constexpr float mostNoise = 6;
    constexpr std::size_t leastProbes = 8;
    std::vector<std::size_t> inView;
    std::vector<std::size_t> alike;
    for (std::size_t probe = 0; probe < m_now.size(); probe += m_now.size() / 300 | 1) {
        if (total(m_now[probe]) == 0)
            continue;
        inView.push_back(probe);
        if (mismatch(m_now[probe], m_settled[probe], m_light) < probeSlack + (smoothLight - 1) * total(m_now[probe]))
            alike.push_back(probe);
    }
    if (inView.empty())
        return;

    // When a full board is cleared, most probes change. So all of them count only if hardly any is as it was, as when
    // a lamp has been switched.
    const std::vector<std::size_t>& witnesses = 6 * alike.size() >= inView.size() ? alike : inView;
    std::vector<float> values;
    for (int channel = 0; channel < 3; ++channel) {
        values.clear();
        for (const std::size_t probe : witnesses) {
            const float was = m_settled[probe][channel];
            const float is = m_now[probe][channel];
            if (was > tooDark && was < tooBright && is < tooBright)
                values.push_back(is / was);
        }
        if (values.size() >= leastProbes)
            m_light[channel] = std::clamp(median(values), 0.2F, 5.F);
    }

    // The lowest sixth is noise even when light is uneven, or an arm covers much of the board.
    values.clear();
    for (const std::size_t probe : inView)
        values.push_back(mismatch(m_now[probe], m_settled[probe], m_light));
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 6);
    m_noise = std::lerp(m_noise, std::min(values[values.size() / 6], mostNoise), 0.1F);
}

float Changes::fit(int patch, const std::vector<Rgb>& reference, float least, float most) const
{
    const auto now = m_probes.of(patch, m_now);
    const auto was = m_probes.of(patch, reference);
    float seen = 0;
    float foreseen = 0;
    for (std::size_t probe = 0; probe < now.size(); ++probe) {
        const Rgb& old = was[probe];
        seen += total(now[probe]);
        foreseen += old[0] * m_light[0] + old[1] * m_light[1] + old[2] * m_light[2];
    }
    const float gain = std::clamp((seen + 1) / (foreseen + 1), least, most);
    const Rgb light{m_light[0] * gain, m_light[1] * gain, m_light[2] * gain};
    const float slack = probeSlack + 2 * m_noise;
    // A pen mark differs much in a few probes, and a pale coin a little in many.
    float excess = 0;
    float overall = 0;
    for (std::size_t probe = 0; probe < now.size(); ++probe) {
        const float miss = mismatch(now[probe], was[probe], light);
        const float forgiven = slack + unevenLight * total(now[probe]);
        excess += std::max(miss - forgiven, 0.F);
        overall += miss - forgivenOverall * forgiven;
    }
    return excess <= patchSlack && overall <= 0 ? gain : 0;
}

float Changes::gainAround(int patch) const
{
    std::array<float, 16> gains{};
    std::size_t count = 0;
    for (const int neighbour : m_probes.neighbours(patch)) {
        if (m_patches[neighbour].fitted > 0 && m_probes.isInView(neighbour) && count < gains.size())
            gains[count++] = m_patches[neighbour].fitted;
    }
    // With no neighbour to go by, the light is taken to be like the rest of the picture's.
    return count > 0 ? median(std::span(gains).first(count)) : std::lerp(m_patches[patch].gain, 1.F, 0.3F);
}

void Changes::keep(int patch, std::vector<Rgb>& reference) const
{
    const Rgb by = light(patch);
    std::ranges::transform(m_probes.of(patch, m_now), m_probes.of(patch, reference).begin(), [&](const Rgb& colour) {
        return Rgb{colour[0] / by[0], colour[1] / by[1], colour[2] / by[2]};
    });
}

} // namespace tafla::vision
