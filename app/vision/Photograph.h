// Reads all the cells of one picture together, with no help from the picture before.
#pragma once

#include "vision/Cover.h"

namespace tafla::vision {

struct WholeReading {
    std::vector<device::SiteReading> sites; ///< By cell.
    Classifier classifier;                  ///< Adapted to this picture's light.
};

/// `still` says that the board is known to be at rest, so that a hand is unlikely.
WholeReading readWhole(const Classifier& taught, const CoverFinder& cover, const Descriptions& cells,
                       const LitCells& lit, bool still);

} // namespace tafla::vision
