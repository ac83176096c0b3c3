// A patch of the board's own cells, on which directions and leaps are chosen by where they lead from its middle.
#pragma once

#include "editor/board/Survey.h"

#include <set>

namespace tafla::editor {

/// It speaks for seat 1, and lies as the board does.
class DirectionDiagram {
public:
    DirectionDiagram(const Survey& game, std::string_view expression);

    const board::Board& board() const { return m_survey.board(); }
    board::Site middle() const { return m_middle; }
    /// Degrees clockwise from up.
    int forward() const { return m_survey.facing(0); }

    /// Where the chosen directions lead in so many steps.
    board::SiteSet reached(int least = 1, int most = 1) const;
    /// Chooses the step or leap to a cell, or drops it. False if no words can say that.
    bool toggle(board::Site cell);

    /// A word such as `side`, or a name of the game's own, such as a track's.
    bool has(const std::string& word) const;
    void set(const std::string& word, bool chosen);

    /// Whether they are written as `forward`, which turns with the seat, and not as `up`.
    bool isRelative() const { return m_relative; }
    void setRelative(bool relative);

    /// Empty if there is no direction.
    std::string expression() const;

private:
    using Ways = std::set<int>;

    /// Nothing, unless the diagram can show all of them.
    std::optional<Ways> waysOf(const std::string& expression) const;
    board::Site targetOf(int way) const { return m_survey.terrain().ways[way].next[m_middle.index()]; }
    std::string wordFor(int way) const;
    /// The shortest way there, as the arguments of `path` or `leap`.
    std::string stepsTo(board::Site cell) const;
    std::vector<std::string> groups() const;

    Survey m_survey;
    board::Site m_middle;
    Ways m_ways;
    /// Parts of the expression as they were written. Those that are not all chosen any more are passed over.
    std::vector<std::string> m_written;
    std::vector<std::string> m_unshown; // Tracks, and all else that has no place on the diagram.
    bool m_relative = true;
};

} // namespace tafla::editor
