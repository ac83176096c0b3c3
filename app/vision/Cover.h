// Finds the cells that a hand or the like covers.
#pragma once

#include "vision/Calibration.h"
#include "vision/Lights.h"

namespace tafla::vision {

/// How two colours of the board differ. A shadow scales L + 16, a and b alike, so that much is forgiven.
float surroundDistance(const Lab& seen, const Lab& expected);

/// A piece changes the middle of a cell into something known. A hand changes it into something unknown, changes
/// the board around it too, and reaches in from the edge.
class CoverFinder {
public:
    CoverFinder(const device::Setup& setup, const Calibration& calibration);

    /// By cell: whether its surround differs from the bare board's by more than a change of light explains.
    std::vector<bool> disturbed(const Descriptions& cells, const LitCells& lit, bool still) const;

    /// A light spills onto the cells around it, so any difference there counts for less.
    void allowForSpill(std::vector<float>& differences, const LitCells& lit) const;

    /// By cell, from 0 to 1. `distances` are from each cell to the nearest look.
    std::vector<float> find(const std::vector<bool>& disturbed, const std::vector<float>& distances) const;

    /// For one cell of a video, in the standard light. With more `leeway` than 1, it takes a larger difference.
    bool isDisturbed(int cell, const Lab& surround, float leeway) const;
    /// A cell that is known to be uncovered.
    void learn(int cell, device::Look look, const Lab& surround);

private:
    void addFilled(const Lab& surround);
    Lab changeOfLight(const Descriptions& cells, bool still) const;
    /// The disturbed cells that are joined to `start`. They are taken out of `remaining`.
    std::vector<int> takePatch(int start, std::vector<bool>& remaining) const;

    std::vector<std::vector<int>> m_neighbours;
    std::vector<bool> m_onEdge;
    std::vector<std::optional<Lab>> m_bare;
    std::vector<Lab> m_filled; ///< The surrounds of pieces that fill their cells.
    std::vector<bool> m_fills; ///< By look.
};

} // namespace tafla::vision
