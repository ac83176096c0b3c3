// Builds walls between and inside cells, and takes them down.
#pragma once

#include "editor/Patch.h"
#include "editor/board/Survey.h"

namespace tafla::editor {

/// The side that two cells share. Both are cells of the undivided board.
struct SharedSide {
    board::Site cell;
    board::Site other;
    board::Segment segment;
};

/// The side of the cell under a point that is nearest to it. None on the rim.
std::optional<SharedSide> sideNear(const Survey& survey, board::Point point);
bool hasWall(const Survey& survey, const SharedSide& side);
void setWall(Patch& patch, const Survey& survey, const SharedSide& side, bool built);

/// Some neighbouring sides of a cell of the undivided board, walled off from the others.
struct Division {
    board::Site cell;
    std::string sides;
    board::Polygon wall; ///< From a corner through the centre to another.
};

/// The division of the cell under a point that cuts off so many sides, nearest to it.
std::optional<Division> divisionNear(const Survey& survey, board::Point point, int sides);
bool isDivided(const Survey& survey, board::Site cell);
void divideCell(Patch& patch, const Survey& survey, const Division& division);
/// What stood on the part that was walled off goes.
void uniteCell(Patch& patch, const Survey& survey, board::Site cell);

} // namespace tafla::editor
