// What must hold in every state of Catan, worked out from the pieces rather than from the script's own counts.
#pragma once

#include "games/catan/Island.h"

namespace tafla::test {

class Audit {
public:
    explicit Audit(const rules::GamePtr& game);

    /// Cards, supplies, the distance rule, awards, points and the end.
    void expectSound(const rules::State& state);
    /// The two states differ only in what the viewer cannot see, so nothing that it is given may differ.
    void expectAlike(const rules::State& one, const rules::State& other, board::Seat viewer);

private:
    struct Road {
        board::Site edge;
        int to = 0;
    };

    int count(const board::Position& view, std::string_view piece, board::Seat seat) const;
    int longestFrom(int corner, const board::Position& view, board::Seat seat, std::vector<char>& used) const;
    int longestRoad(const board::Position& view, board::Seat seat) const;
    void expectSpaced(const board::Position& view) const;
    std::string panelText(const rules::State& state, board::Seat viewer);

    rules::Cursor m_cursor;
    rules::ScriptedRunner& m_runner;
    std::vector<int> m_corners;
    std::vector<std::vector<Road>> m_roads; // By site, from each corner.
};

} // namespace tafla::test
