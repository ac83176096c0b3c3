// Sets short texts that lie at points of a board into the rows and columns of a terminal.
#pragma once

#include "board/Appearance.h"
#include "board/Board.h"

namespace tafla::cli {

struct GridItem {
    enum class Kind : std::uint8_t { Site, Label, Stroke };

    board::Point at;
    std::string text;
    Kind kind = Kind::Site;
    bool marked = false; ///< It is put in brackets.
    std::optional<board::Colour> colour;
    std::string name; ///< If it has one, that is given at the end of its row.
};

/// Neighbours in a row are joined by hyphens where one of the board's links runs between them.
std::string setInGrid(std::vector<GridItem> items, const board::Board& board);

/// Points less than this many pitches apart share a row or a column.
constexpr double gridNearness = 0.2;

} // namespace tafla::cli
