// How SGF writes the points, moves and colours of each game.
#pragma once

#include "rules/Game.h"

#include <span>

namespace tafla::record::sgf {

struct Dialect {
    std::string_view gm;   ///< The value of GM.
    std::string_view game; ///< The bundled id.
    int size = 0;          ///< The usual value of SZ, or 0 if there is none.
    bool sizeIsOption = false;
    bool letterPairs = false; ///< Points are written as pd, and not by their names.
    bool anyOrder = false;    ///< A colour may move out of turn, as teachers and handicaps have it.
    bool setsUp = true;       ///< Its pieces can be put down with AB and the like.
    /// The property of each seat's move, a letter each.
    std::string_view colours = "BW";

    bool isBlokus() const { return game.starts_with("blokus"); }
    /// -1 for a property that is no move.
    int seatOf(std::string_view property) const;
};

/// Null if Tafla has no such game.
const Dialect* dialectWithNumber(std::string_view gm);
const Dialect* dialectOfGame(std::string_view game);

/// The points of one game's board.
class Points {
public:
    /// `mirrored` exchanges rows and columns, as Hex needs after the players have exchanged sides.
    Points(const Dialect& dialect, const board::Board& board, bool mirrored = false)
        : m_dialect(dialect), m_board(board), m_mirrored(mirrored)
    {
    }

    /// Two letters or a site's name. No site if the board has none.
    board::Site find(std::string_view point) const;
    /// A point, or a rectangle such as dd:ef. Empty if a corner is not on the board.
    std::vector<board::Site> findAll(std::string_view value) const;
    const std::string& nameOf(board::Site site) const { return m_board[site].name; }
    /// From a site's name. Empty if there is no such site.
    std::string write(std::string_view name) const;

    /// In the rules' notation, as far as it can be understood.
    std::string readMove(std::string_view value) const;
    std::string writeMove(std::string_view move) const;

private:
    struct Place {
        int column = -1;
        int row = -1; ///< From the top.
    };

    Place placeOf(std::string_view point) const;
    board::Site siteAt(Place place) const;

    const Dialect& m_dialect;
    const board::Board& m_board;
    bool m_mirrored;
};

/// PGN's name for a property of the root, and the reverse. Empty if there is none.
std::string_view tagOfProperty(std::string_view property);
std::string_view propertyOfTag(std::string_view tag);

// Tafla's own properties, which docs/records.md describes.
constexpr std::string_view notesProperty = "TAFLA";
constexpr std::string_view tagProperty = "TAFLATAG";
constexpr std::string_view startProperty = "TAFLASTART";

} // namespace tafla::record::sgf
