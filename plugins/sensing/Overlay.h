// How a game's board lies on a rectangular mat of sensors. A projector over the mat needs the same answer.
#pragma once

#include "base/Result.h"
#include "board/Board.h"

#include <QVariantMap>

namespace tafla::sensing {

/// Its cells are numbered in reading order, from 0.
struct Mat {
    int columns = 0;
    int rows = 0;
    double cellSize = 0; ///< In millimetres.

    constexpr int cellCount() const { return columns * rows; }
};

constexpr Mat senseBoard{20, 12, 75};

/// What a person may choose about it.
struct Laying {
    std::optional<int> quarterTurns; ///< Clockwise. With none, the game is turned only if it must be to fit.
    int span = 0;                    ///< Cells of the mat from one game cell to the next. With 0, as few as will do.
    int column = 0;                  ///< Of the game's top-left corner, from 1. With 0, it is centred.
    int row = 0;
    bool fromBottomLeft = false; ///< Where a game goes in place of the centre.

    /// From the settings `turn` (auto, or degrees), `span`, `column` and `row`. Any may be missing.
    static Laying fromSettings(const QVariantMap& settings);
};

class Overlay {
public:
    /// Gives each site a cell of its own, without distorting the board. Edges and corners are left out if only the
    /// cells fit. A refusal says how large a mat would be needed.
    static Result<Overlay> lay(const board::Board& board, Mat mat, const Laying& laying);

    const Mat& mat() const { return m_mat; }
    /// From the game's millimetres to cells from the mat's top-left corner. It only turns, scales and shifts.
    board::Point toMat(board::Point point) const;

    /// No site for a cell beside the game.
    board::Site siteOn(int cell) const { return m_sites[cell]; }
    /// The cell under a site's centre, if the site is sensed.
    std::optional<int> cellOf(board::Site site) const { return m_cells[site.index()]; }

private:
    Overlay() = default;
    static Result<Overlay> laySites(const board::Board& board, int siteCount, Mat mat, const Laying& laying);

    Mat m_mat;
    int m_quarterTurns = 0;
    double m_scale = 0; // Cells in a millimetre.
    board::Point m_shift;
    std::vector<board::Site> m_sites;        // By cell.
    std::vector<std::optional<int>> m_cells; // By site.
};

} // namespace tafla::sensing
