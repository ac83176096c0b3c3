#include "board/SquareBoard.h"

namespace tafla::board {

Board squareBoard(int columns, int rows, double pitch)
{
    Board::Parts parts{.pitch = pitch, .grid = Grid{columns, rows}};
    const auto centre = [&](int column, int row) { return Point{column + 0.5, row + 0.5} * pitch; };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Point at = centre(column, row);
            const double half = pitch / 2;
            std::string name(column < 26 ? 0 : 1, static_cast<char>('a' + column / 26 - 1));
            name += static_cast<char>('a' + column % 26) + std::to_string(rows - row);
            parts.grid->cells.emplace_back(row * columns + column);
            parts.sites.push_back(
                {name,
                 SiteKind::Cell,
                 at,
                 {at + Point{-half, -half}, at + Point{half, -half}, at + Point{half, half}, at + Point{-half, half}}});
        }
    }
    parts.anchors = {centre(0, 0), centre(columns - 1, 0), centre(columns - 1, rows - 1), centre(0, rows - 1)};

    struct Way {
        const char* name;
        int across;
        int down;
    };
    for (const Way way : {Way{"up", 0, -1}, Way{"up_right", 1, -1}, Way{"right", 1, 0}, Way{"down_right", 1, 1},
                          Way{"down", 0, 1}, Way{"down_left", -1, 1}, Way{"left", -1, 0}, Way{"up_left", -1, -1}}) {
        Direction& direction = parts.directions.emplace_back(Direction{way.name});
        for (int cell = 0; cell < columns * rows; ++cell) {
            const int column = cell % columns + way.across;
            const int row = cell / columns + way.down;
            const bool inside = column >= 0 && column < columns && row >= 0 && row < rows;
            direction.next.push_back(inside ? parts.grid->at(column, row) : Site());
        }
    }
    return Board(std::move(parts));
}

} // namespace tafla::board
