#include "dgt/ChessSet.h"

#include "base/Text.h"

namespace tafla::dgt {
namespace {

constexpr int typeCount = typeNames.size();
constexpr int pawnType = 0;
constexpr int unnamed = -1;
constexpr double squareSize = 55;
constexpr int farLighter = 80;

/// From 0 to 255.
int lightness(board::Colour colour)
{
    return (colour.red + 2 * colour.green + colour.blue) / 4;
}

std::vector<int> typesOfKinds(const board::Appearance& appearance)
{
    std::vector<int> types;
    for (const board::PieceStyle& kind : appearance.pieces) {
        const auto* const named = std::ranges::find(typeNames, base::lowerCase(kind.name));
        types.push_back(named == typeNames.end() ? unnamed : static_cast<int>(named - typeNames.begin()));
    }
    // One such name is a coincidence: nobody has twelve chess kings for a game of draughts.
    if (std::ssize(types) - std::ranges::count(types, unnamed) < 2)
        std::ranges::fill(types, unnamed);
    return types;
}

} // namespace

Result<ChessSet> ChessSet::forGame(const device::Setup& setup)
{
    const std::vector<board::SeatStyle>& seats = setup.appearance->seats;
    if (seats.size() > 2)
        return fail(
            Message("dgt", "A DGT board has pieces in two colours, and this game has %1 seats.").with(seats.size()));
    if (setup.appearance->style == board::BoardStyle::Pits)
        return fail(Message("dgt", "A DGT board senses one piece on a square, so it cannot count this game's heaps."));

    ChessSet set;
    set.m_white = board::Seat(lightness(seats.back().colour) > lightness(seats.front().colour) + farLighter ? 1 : 0);
    set.m_types = typesOfKinds(*setup.appearance);
    for (const device::LookInfo& look : setup.looks) {
        if (look.piece.exists())
            (look.piece.owner.exists() ? set.m_hasOwned : set.m_hasNeutral) = true;
    }
    for (std::size_t code = 0; code < set.m_looks.size(); ++code) {
        for (device::Look look = 1; look < std::ssize(setup.looks); ++look) {
            if (set.mayBe(static_cast<Code>(code), setup.looks[look].piece))
                set.m_looks[code].push_back(look);
        }
        if (set.m_looks[code].empty())
            set.m_looks[code] = {device::emptyLook};
    }
    return set;
}

bool ChessSet::hasKings() const
{
    return std::ranges::count(m_types, whiteKing - 1) > 0;
}

bool ChessSet::mayBe(Code code, board::Piece piece) const
{
    if (code == noPiece || code >= drawMarker || !piece.exists())
        return !piece.exists() && (code == noPiece || code >= drawMarker);
    const int type = (code - 1) % typeCount;
    const int own = piece.kind < m_types.size() ? m_types[piece.kind] : unnamed;
    const auto isNamed = [this](int one) { return std::ranges::count(m_types, one) > 0; };

    // Pawns are the most plentiful, so those of both colours serve as pieces that nobody owns.
    const bool pawnsAreNeutral = m_hasNeutral && !isNamed(pawnType);
    if (!piece.owner.exists())
        return !m_hasOwned || !pawnsAreNeutral || type == pawnType;
    if ((code <= typeCount) != (piece.owner == m_white) || (pawnsAreNeutral && type == pawnType))
        return false;
    if (own != unnamed)
        return own == type || (!isNamed(type) && !isNamed(unnamed));
    const bool noTypeIsSpare = std::ssize(m_types) - std::ranges::count(m_types, unnamed) >= typeCount;
    return !isNamed(type) || noTypeIsSpare;
}

Code ChessSet::codeFor(board::Piece piece) const
{
    if (piece.exists() && piece.owner.exists() && piece.kind < m_types.size() && m_types[piece.kind] != unnamed)
        return static_cast<Code>(1 + m_types[piece.kind] + (piece.owner == m_white ? 0 : typeCount));
    Code code = noPiece;
    while (code < drawMarker && !mayBe(code, piece))
        ++code;
    return code;
}

Result<sensing::Overlay> layOnSquares(const board::Board& board, int quarterTurns)
{
    return sensing::Overlay::lay(board, {side, side, squareSize},
                                 {.quarterTurns = quarterTurns, .fromBottomLeft = true});
}

} // namespace tafla::dgt
