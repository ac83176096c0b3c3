// How a flat board appears in a picture.
#pragma once

#include "base/Result.h"
#include "board/Board.h"
#include "device/Frame.h"

namespace tafla::vision {

/// Where Board::anchors lie in a picture, in pixels: the centres of the top-left, top-right, bottom-right and
/// bottom-left cells. The board may be turned or mirrored.
using Corners = std::array<board::Point, 4>;

/// A projective map from one plane to another.
class Perspective {
public:
    /// Row by row, as in device::Picture.
    using Matrix = std::array<double, 9>;

    Perspective() = default;
    explicit Perspective(const Matrix& matrix) : m_matrix(matrix) {}

    /// The map that takes each of four points to its partner. None if three of either four are in line.
    static std::optional<Perspective> between(const Corners& from, const Corners& to);

    board::Point operator()(board::Point point) const;
    Corners operator()(const Corners& corners) const;
    Perspective inverse() const;
    /// This map, followed by another.
    Perspective then(const Perspective& next) const;
    const Matrix& matrix() const { return m_matrix; }

private:
    Matrix m_matrix{1, 0, 0, 0, 1, 0, 0, 0, 1};
};

/// The map from the board's millimetres to the frame's pixels. Corners that no camera could have seen, or that
/// leave the board too small or outside the frame, are refused with advice.
Result<Perspective> placeBoard(const board::Board& board, const Corners& corners, const device::Frame& frame);

/// The cell that a click in the picture means. No site if it is off the board.
board::Site cellAt(const board::Board& board, const Perspective& fromBoard, board::Point pixel);

} // namespace tafla::vision
