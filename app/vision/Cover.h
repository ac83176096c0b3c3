// Finds the cells that a hand or the like covers.
#pragma once

#include "vision/Calibration.h"
#include "vision/Describe.h"

namespace tafla::vision {

/// A piece changes the middle of a cell into something known. A hand changes it into something unknown, changes
/// the board around it too, and reaches in from the edge.
class CoverFinder {
public:
    CoverFinder(const device::Setup& setup, const Calibration& calibration);

    /// By cell, from 0 to 1. `strangeness` is each cell's distance from the nearest look.
    std::vector<float> find(const Descriptions& cells, const std::vector<float>& strangeness) const;

    /// Follows slow changes of light, in the cells that are not covered.
    void follow(const Descriptions& cells, const std::vector<float>& covered);

private:
    /// How far each cell's surround is from what it should be, apart from a change of light over the whole board.
    std::vector<float> disturbances(const Descriptions& cells) const;

    std::vector<std::vector<int>> m_neighbours;
    std::vector<bool> m_onEdge;
    std::vector<std::optional<Lab>> m_bare;
    std::vector<Lab> m_filled; ///< The surrounds of pieces that fill their cells.
};

} // namespace tafla::vision
