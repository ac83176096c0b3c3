#include "board/Position.h"

namespace tafla::board {

int Pile::size() const
{
    int total = 0;
    for (const Run& run : m_runs)
        total += run.count;
    return total;
}

int Pile::count(Piece piece) const
{
    int total = 0;
    for (const Run& run : m_runs)
        total += run.piece == piece ? run.count : 0;
    return total;
}

void Pile::push(Piece piece, int count)
{
    if (count <= 0 || !piece.exists())
        return;
    if (top() == piece)
        m_runs.back().count += count;
    else
        m_runs.push_back({piece, count});
}

bool Pile::remove(Piece piece)
{
    for (std::size_t at = m_runs.size(); at-- > 0;) {
        if (m_runs[at].piece != piece)
            continue;
        --m_runs[at].count;
        // Pushing the rest anew drops an empty run and joins its neighbours.
        Pile rest;
        for (const Run& run : m_runs)
            rest.push(run.piece, run.count);
        *this = std::move(rest);
        return true;
    }
    return false;
}

std::vector<std::string> ownerRows(const Board& board, const Position& position)
{
    if (!board.grid())
        return {};
    const Grid& grid = *board.grid();
    std::vector<std::string> rows(grid.rows, std::string(grid.columns, '.'));
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const Site site = grid.at(column, row);
            if (site.exists() && !position[site].empty())
                rows[row][column] = static_cast<char>('0' + position[site].top().owner.number());
        }
    }
    return rows;
}

} // namespace tafla::board
