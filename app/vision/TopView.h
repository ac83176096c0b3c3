// The board as if seen from straight above, at a fixed number of pixels to a cell.
#pragma once

#include "vision/Perspective.h"

#include <QImage>

namespace tafla::vision {

struct TopView {
    static constexpr int cellPixels = 16;

    /// RGBA8888, reaching a whole cell beyond each cell's centre. Transparent where the camera does not see.
    QImage image;
    board::Point origin; ///< The image's top left, in millimetres.
    double scale = 1;    ///< Pixels to a millimetre.

    /// All transparent. Refused for a board whose cells are too far apart for their size.
    static Result<TopView> blank(const board::Board& board);
    static Result<TopView> of(const board::Board& board, const device::Frame& frame, const Perspective& fromBoard);

    /// Paints the image, wherever on the board it lies. False if that is out of the picture.
    bool fill(const device::Frame& frame, const Perspective& fromBoard);

    /// The pixel whose top-left corner is nearest to a point of the board.
    QPoint pixelAt(board::Point point) const;
};

} // namespace tafla::vision
