#include "leds/Layout.h"

#include <algorithm>

namespace tafla::leds {
namespace {

using Row = std::vector<board::Site>;

std::vector<Row> rowsOf(const board::Board& board)
{
    std::vector<Row> rows;
    if (const std::optional<board::Grid>& grid = board.grid()) {
        for (auto first = grid->cells.begin(); first != grid->cells.end(); first += grid->columns)
            rows.emplace_back(first, first + grid->columns);
        return rows;
    }
    // Cells are in reading order, so a row ends where the next cell is no further to the right.
    for (int index = 0; index < board.cellCount(); ++index) {
        const board::Site cell(index);
        if (rows.empty() || board[cell].centre.x <= board[rows.back().back()].centre.x)
            rows.emplace_back();
        rows.back().push_back(cell);
    }
    return rows;
}

} // namespace

std::vector<board::Site> layOut(const board::Board& board, Layout layout)
{
    std::vector<board::Site> leds;
    bool backwards = false;
    for (Row& row : rowsOf(board)) {
        if (backwards)
            std::ranges::reverse(row);
        leds.insert(leds.end(), row.begin(), row.end());
        backwards = layout == Layout::Serpentine && !backwards;
    }
    return leds;
}

} // namespace tafla::leds
