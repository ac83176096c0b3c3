// A sheet of the board's own cells on which a polyform is drawn.
#pragma once

#include "board/Terrain.h"
#include "editor/Path.h"

namespace tafla::editor {

class FormSheet {
public:
    /// With room around the form, which is a piece's `form`. It has edges and corners where a square board has.
    FormSheet(const board::Terrain& terrain, const Value& form);

    const board::Board& board() const { return *m_board; }
    /// The sites of the sheet that the form covers.
    const board::SiteSet& covered() const { return m_covered; }
    /// The drawing of some of the sheet's sites, such as `XX/X.`.
    std::string drawingOf(const board::SiteSet& sites) const;

private:
    /// A character of a drawing.
    struct Spot {
        int x = 0;
        int y = 0;
        char sign = 'X';
    };

    std::vector<Spot> read(const Value& form) const;
    char signAt(int x, int y) const;

    board::CellShape m_shape;
    bool m_halfSteps;          // Cells lie at odd x and y, with edges and corners between them.
    std::vector<Spot> m_spots; // By site.
    std::optional<board::Board> m_board;
    board::SiteSet m_covered;
};

} // namespace tafla::editor
