// Which of a game's pieces each chess piece stands for.
#pragma once

#include "device/Device.h"
#include "dgt/Protocol.h"
#include "sensing/Overlay.h"

namespace tafla::dgt {

/// Seat 1 has the white pieces, unless seat 2's colour is far lighter. Where a game names its kinds after chess pieces,
/// each is itself. In any other game a piece stands for any kind of its colour, and the rules say which.
class ChessSet {
public:
    /// Refuses a game that two colours cannot show, or one with heaps.
    static Result<ChessSet> forGame(const device::Setup& setup);

    /// Whether the game has two kings that are told from the other pieces.
    bool hasKings() const;
    bool mayBe(Code code, board::Piece piece) const;
    /// The looks that a square may have. Result markers are no pieces.
    const std::vector<device::Look>& looksOf(Code code) const { return m_looks[code]; }
    /// The chess piece that a person would take for a game's piece.
    Code codeFor(board::Piece piece) const;

private:
    ChessSet() = default;

    board::Seat m_white;
    std::vector<int> m_types; // By kind: an index into typeNames, or -1 for a kind that is not named so.
    bool m_hasOwned = false;
    bool m_hasNeutral = false;
    std::array<std::vector<device::Look>, blackWinsMarker + 1> m_looks;
};

/// A smaller game lies in the corner of a1.
Result<sensing::Overlay> layOnSquares(const board::Board& board, int quarterTurns = 0);

} // namespace tafla::dgt
