// Pieces that cover several sites, and all the ways to lay one on a board.
#pragma once

#include "board/Terrain.h"

#include <span>

namespace tafla::board {

enum class Turning : std::uint8_t { RotateAndFlip, Rotate, Fixed };

struct Polyform {
    int size = 0;                  ///< The sites that it covers.
    std::vector<Site> placedSites; ///< `size` sorted sites for each placement.
    std::vector<Polygon> outlines; ///< Of its sites, as it was drawn.

    int placementCount() const { return size == 0 ? 0 : static_cast<int>(placedSites.size()) / size; }
    std::span<const Site> placement(int index) const
    {
        return std::span(placedSites).subspan(static_cast<std::size_t>(index) * size, size);
    }
};

/// A drawing has a row of text for each row of cells. A dot or a space is a gap. Triangles are drawn with ^ and v;
/// on squares, - and | are edges and + is a corner, each half a cell from the next character.
Result<Polyform> makePolyform(const Terrain& terrain, const std::vector<std::string>& drawing, Turning turning);

} // namespace tafla::board
