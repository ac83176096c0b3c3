// Finds the board again after it, or the camera, has been bumped.
#pragma once

#include "vision/Perspective.h"

#include <QImage>

namespace tafla::vision {

/// Along its longer side.
constexpr int landmarkPixels = 192;

/// The board and its rim from straight above, small and grey. Null if the picture could not be cut out.
QImage landmarkOf(const board::Board& board, const device::Frame& frame, const Perspective& fromBoard);

enum class Search : std::uint8_t {
    Near, ///< Within half a cell of where it was. That takes a few milliseconds.
    Far,  ///< Also within a third of the board's width, 20° and a tenth of its size.
};

/// Where the board of a landmark lies now. Pieces may have come and gone. Nothing, unless most of it is recognised.
std::optional<Perspective> findLandmark(const board::Board& board, const QImage& landmark, const device::Frame& frame,
                                        const Perspective& was, Search search);

/// How far apart two placings of a board are at most, in cells.
double displacement(const board::Board& board, const Perspective& a, const Perspective& b);

} // namespace tafla::vision
