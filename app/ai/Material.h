// What the pieces on the board are worth, by their kind and by how far they have come.
#pragma once

#include "base/Limits.h"
#include "rules/Game.h"

#include <span>

namespace tafla::ai {

using BySeat = std::array<double, base::limits::seats>;

/// A kind of piece is worth more the more moves it has in a sample game. Where a seat's pieces start at one side of
/// the board they gain a little by nearing the other, since most such games are races or promote there.
class Material {
public:
    explicit Material(const rules::GamePtr& game);

    /// Whether a seat has pieces on the board at the start.
    bool isSetUp() const { return m_isSetUp; }
    /// `tops` is the top piece of every site.
    void add(std::span<const board::Piece> tops, BySeat& worth) const;

private:
    void mapAdvance(const board::Board& board, std::span<const board::Piece> start, board::Seat seat);

    struct Advance {
        std::vector<double> byCell; // Empty if the seat has nowhere to go.
        std::vector<bool> byKind;   // Whether the kind should go there.
    };

    int m_cellCount;
    bool m_isSetUp = false;
    std::vector<double> m_kindWorth; // All 0 where a score or a line decides, or pieces cannot be lost.
    std::array<Advance, base::limits::seats> m_advance;
};

} // namespace tafla::ai
