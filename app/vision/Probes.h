// A few thousand spots of the picture, on the board and just round it: enough to tell where anything has changed.
#pragma once

#include "vision/Description.h"
#include "vision/Perspective.h"

#include <span>

namespace tafla::vision {

/// The probes are grouped in patches. Each cell is one, with the cell's index, and the margin makes up the rest.
class Probes {
public:
    explicit Probes(const board::Board& board);

    /// Call it again whenever the board has moved or the frames' layout has changed.
    void aim(const Perspective& fromBoard, const device::Frame& frame);
    /// By probe. One that is out of the picture is black.
    void sample(const device::Frame& frame, std::vector<Rgb>& colours) const;

    int patchCount() const { return static_cast<int>(m_starts.size()) - 1; }
    /// A patch's share of anything that is kept by probe.
    auto of(int patch, auto& byProbe) const
    {
        return std::span(byProbe).subspan(m_starts[patch], m_starts[patch + 1] - m_starts[patch]);
    }
    bool isInView(int patch) const { return m_inView[patch]; }
    /// A good part of it lies outside the picture.
    bool isCutOff(int patch) const;
    const std::vector<int>& neighbours(int patch) const { return m_neighbours[patch]; }

private:
    double m_spacing; ///< In millimetres.
    std::vector<board::Point> m_points;
    std::vector<std::size_t> m_starts;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<bool> m_inView;
    std::vector<std::array<int, 4>> m_taps; ///< By probe: where its four pixels lie in the frame, or -1.
};

} // namespace tafla::vision
