// Measures how well a board's own lines lie on those in a picture.
#pragma once

#include "vision/TopView.h"

namespace tafla::vision {

/// The lines are the borders between cells, or a free graph's links. Neither their colour nor their width matters.
class LineFit {
public:
    /// A line is felt from about twice `softness` away, in pixels of the view.
    LineFit(const board::Board& board, const TopView& view, double softness);

    /// With the board moved by `correction`, in its millimetres. A cell's length of well-placed line gives about 1.
    double operator()(const Perspective& correction) const;

private:
    /// An edge's direction at twice its angle, so that both flanks of a line agree.
    using Grain = std::array<float, 2>;

    struct Probe {
        board::Point at;
        Grain grain;
    };

    void addProbes(board::Segment line, double spacing);

    TopView m_view;
    std::vector<Grain> m_grain;
    std::vector<Probe> m_probes;
};

} // namespace tafla::vision
