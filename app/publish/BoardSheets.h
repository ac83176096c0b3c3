// The bare board with its camera markers, on one sheet or on several that are joined.
#pragma once

#include "publish/Booklet.h"

namespace tafla::publish {

constexpr int mostBoardSheets = 200;

/// How a board is divided among sheets.
struct Tiling {
    QRectF whole; ///< The board and its markers, in the board's millimetres.
    bool landscape = false;
    int columns = 1;
    int rows = 1;
    QPointF corner; ///< Where each tile's top left corner lies on its sheet.

    /// The part of the board that a sheet contributes.
    QRectF tile(int column, int row) const;
};

Tiling tilingOf(const Illustrator& illustrator, Paper paper);

struct BoardSheets {
    std::vector<Page> pages; ///< Several tiles come row by row, after a page that shows how to join them.
    double scale = 1;
    int tiles = 1;
};

BoardSheets fittedBoard(const Illustrator& illustrator, Paper paper);
Result<BoardSheets> trueScaleBoard(const Illustrator& illustrator, Paper paper);

} // namespace tafla::publish
