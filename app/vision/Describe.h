// Measures the cells of a top view.
#pragma once

#include "vision/Description.h"
#include "vision/TopView.h"

namespace tafla::vision {

/// By cell. None for a cell that is out of the picture.
using Descriptions = std::vector<std::optional<Description>>;

Descriptions describeCells(const board::Board& board, const TopView& view);

/// Describes one cell at a time, straight from a frame.
class CellDescriber {
public:
    /// Borrows the board.
    explicit CellDescriber(const board::Board& board);
    ~CellDescriber();

    /// As it would be in the standard light, which is weaker than this one by the factors `light`.
    std::optional<Description> describe(const device::Frame& frame, const Perspective& fromBoard, int cell,
                                        const Rgb& light);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

/// From a pixel's red, green and blue.
Lab labOf(const std::uint8_t* rgb);

/// A channel's level with a light's factor taken out.
inline std::uint8_t relit(std::uint8_t level, float light)
{
    return static_cast<std::uint8_t>(std::min(static_cast<float>(level) / light + 0.5F, 255.F));
}

Lab centreColour(const Description& cell);

/// The cell as it would be if what stands on it differed in colour by `change`. With `wholeCell`, so does its surround.
Description recoloured(Description cell, const Lab& change, bool wholeCell);

} // namespace tafla::vision
