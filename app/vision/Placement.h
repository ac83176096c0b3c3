// Keeps track of where the board lies in the picture.
#pragma once

#include "vision/Calibration.h"
#include "vision/Landmark.h"

namespace tafla::vision {

/// It knows the board by two landmarks. The first never changes, so that errors do not add up over a day. The recent
/// one has today's light and pieces.
class Placement {
public:
    /// Borrows the board.
    Placement(const board::Board& board, const Calibration& calibration);

    /// As locateBoard.
    Result<Perspective> in(const device::Frame& frame) const { return locateBoard(m_board, m_where, frame); }

    enum class Finding : std::uint8_t { Unmoved, Moved, Lost };
    Finding look(const device::Frame& frame, Search search);
    /// The board lies where it is thought to, and nothing covers it.
    void remember(const device::Frame& frame);

private:
    const board::Board& m_board;
    Calibration m_where; ///< Without its examples.
    QImage m_first;
    QImage m_recent;
};

} // namespace tafla::vision
