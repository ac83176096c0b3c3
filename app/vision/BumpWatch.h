// Notices in a video that the board or the camera has been bumped, and has the board found again.
#pragma once

#include "vision/Placement.h"
#include "vision/Video.h"

namespace tafla::vision {

class BumpWatch {
public:
    /// Borrows the placement.
    BumpWatch(Placement& placement, bool seeThrough) : m_placement(placement), m_seeThrough(seeThrough) {}

    /// For a video's first frame, once that has been read.
    void begin(const device::Frame& frame, const VideoReader& video);
    /// For each later one, before it is read. True if the board has moved.
    bool see(const device::Frame& frame, VideoReader& video);

    /// All of the picture has changed, and the board was not found.
    bool isAstray() const { return m_framesAstray > 0; }
    /// That has been so for some seconds.
    bool hasLostBoard() const;

private:
    bool landmarkIsStale(const VideoReader& video) const;
    void remember(const device::Frame& frame, const VideoReader& video);

    Placement& m_placement;
    bool m_seeThrough;
    int m_sinceSearch = 0;
    std::int64_t m_stillFor = 0;
    bool m_hasShaken = false;
    bool m_lost = false;
    int m_framesAstray = 0;
    double m_harmless = 0; // So much of the picture has changed without the board having moved.
    std::vector<device::Look> m_landmarkLooks;
};

} // namespace tafla::vision
