// Tells, frame by frame, which patches have changed by more than light explains, and which are still moving.
#pragma once

#include "vision/Probes.h"

namespace tafla::vision {

/// Everything is compared in the light of the first frame. The whole picture has a gain for each channel, which
/// follows exposure and white balance. Each patch has one more, which follows shadows, drift and flicker.
class Changes {
public:
    explicit Changes(const board::Board& board) : m_probes(board) {}

    Probes& probes() { return m_probes; }
    const Probes& probes() const { return m_probes; }

    /// Takes this frame as the way that everything looks, and its light as the standard.
    void begin(const device::Frame& frame);
    void see(const device::Frame& frame);

    /// Since it was last settled.
    bool hasChanged(int patch) const { return m_patches[patch].changed; }
    /// For how many frames a changed patch has not moved.
    int stillFor(int patch) const { return m_patches[patch].stillFor; }
    /// And for how many in a row it has.
    int movingFor(int patch) const { return m_patches[patch].movingFor; }
    /// How much brighter the light on a patch is than the standard.
    Rgb light(int patch) const;

    /// From now on the patch is compared with how it looks in the last frame.
    void settle(int patch);
    /// The patch counts as changed until it is settled, however it looks.
    void unsettle(int patch);

private:
    struct Patch {
        bool known = true;
        bool changed = false;
        int stillFor = 0;
        int movingFor = 0;
        float gain = 1;
        float fitted = 0; ///< The gain that explains this frame, or 0 if none does.
    };

    void measureLight();
    /// The gain, between two bounds, that makes a reference look as the patch does now. 0 if there is none.
    float fit(int patch, const std::vector<Rgb>& reference, float least, float most) const;
    float gainAround(int patch) const;
    void keep(int patch, std::vector<Rgb>& reference) const;

    Probes m_probes;
    std::vector<Rgb> m_now;
    std::vector<Rgb> m_settled;
    std::vector<Rgb> m_lastMoved;
    std::vector<Patch> m_patches;
    Rgb m_light{1, 1, 1};
    float m_noise = 0; ///< In levels, summed over the channels.
};

} // namespace tafla::vision
