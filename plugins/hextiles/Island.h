// How the nineteen tiles lie, and how their buttons and the strip are wired.
#pragma once

#include "board/Geometry.h"

#include <array>
#include <cstdint>

namespace tafla::hextiles {

constexpr int tileCount = 19;
constexpr int sideCount = 6;
constexpr int edgeCount = 72;
constexpr int cornerCount = 54;
constexpr int ledsPerEdge = 7;
constexpr int ledCount = edgeCount * ledsPerEdge;

/// By side, clockwise from the north-east: its button's bit in what the PCA9501 reads.
constexpr std::array<std::uint8_t, sideCount> buttonBits{0x04, 0x01, 0x02, 0x20, 0x10, 0x08};

/// Points are in tile widths from the middle tile's centre, with y down.
struct Island {
    struct Tile {
        int id = 0; ///< As it is wired, from 1.
        board::Point centre;
        std::array<int, sideCount> edges{};
        /// By side: the corner at which it begins, going clockwise.
        std::array<int, sideCount> corners{};

        std::uint8_t lampAddress() const { return 0x40 + id; }
        std::uint8_t buttonAddress() const { return 0x20 + id; }
    };

    /// Numbered along the strip.
    struct Edge {
        int first = 0; ///< The corner beside its first LED.
        int last = 0;
    };

    std::array<Tile, tileCount> tiles; ///< In reading order.
    std::array<Edge, edgeCount> edges;
    std::vector<board::Point> corners;

    /// From 0 at its first corner to 1 at its last.
    board::Point along(int edge, double part) const;
    /// -1 unless two different edges meet.
    int cornerBetween(int edge, int other) const;
};

const Island& island();

/// Buttons are numbered by tile, and then by side.
constexpr int buttonCount = tileCount * sideCount;

inline int edgeOfButton(int button)
{
    return island().tiles[button / sideCount].edges[button % sideCount];
}

} // namespace tafla::hextiles
