// What a designer says about a board, before its sites are worked out.
#pragma once

#include "board/Board.h"
#include "board/SiteSet.h"

namespace tafla::board {

enum class Outline : std::uint8_t { Rectangle, Hexagon, Rhombus, Triangle, Star };

/// Which of the edges or corners between cells are sites.
enum class Borders : std::uint8_t { None, Inner, All };

struct Naming {
    bool numbered = false; ///< 1, 2, 3 in reading order, instead of a1, b1.
    bool rowsFromTop = false;
    bool capitals = false;
    std::string skippedLetters;
    bool winding = false; ///< The numbers begin in row 1, and turn back at the end of each row.
};

struct GraphCell {
    std::string name;
    Point at; ///< In cells, with y down.
};

struct Plan {
    CellShape shape = CellShape::Square;
    Outline outline = Outline::Rectangle;
    bool flatTop = false; ///< Hexagons in columns instead of rows.
    int columns = 0;      ///< Of a rectangle or rhombus.
    int rows = 0;
    int size = 0; ///< Of the other outlines.
    double pitch = 30;
    Naming naming;
    SiteSet holes; ///< Sites of the board that this plan gives with no holes.
    std::vector<GraphCell> graphCells;
};

} // namespace tafla::board
