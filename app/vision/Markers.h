// The ArUco markers that are printed around a board, so that a camera finds it with no click.
#pragma once

#include "vision/Perspective.h"

namespace tafla::vision {

struct Marker {
    /// To a side, the black border included.
    static constexpr int modules = 7;

    int id = 0;     ///< In OpenCV's DICT_5X5_1000.
    board::Box box; ///< In the board's millimetres, so it is scaled and tiled with the board.
    /// By row from the top, then by column from the left. The rest is white.
    std::array<std::array<bool, modules>, modules> black{};

    /// The box with the margin around it that must be left white.
    board::Box clearing() const;
};

/// Above the top-left and top-right corners, and below the bottom-right and bottom-left ones, clear of all that
/// render::Renderer draws. Their ids stand for the layout of the cells, so a print of another board is told apart.
/// Prints outlive releases: none of this may change.
std::array<Marker, 4> markersOf(const board::Board& board);

/// The ids of one board's markers are four in a row, from a multiple of four.
constexpr int markerSetOf(int id)
{
    return id / 4;
}

/// Where the board lies, from at least three of its markers, at any rotation and mirrored too. The refusal says what
/// was seen instead.
Result<Corners> findByMarkers(const board::Board& board, const device::Frame& frame);

} // namespace tafla::vision
