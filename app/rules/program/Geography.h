// The fixed sets and directions that a board offers to the rules.
#pragma once

#include "board/Terrain.h"
#include "board/Tiling.h"

#include <unordered_map>

namespace tafla::rules {

/// up_left becomes forward_left, and left becomes leftward.
std::string relativeName(std::string name);

/// Directions are indices into the terrain's ways, to which new ones are added. Mistakes throw a Fault with no line.
class Geography {
public:
    explicit Geography(board::Terrain& terrain);

    board::Site find(std::string_view name) const;
    /// Names separated by spaces. `a1..c3` is a block of cells, nearest to a1 first; `1..12` counts up or down.
    std::vector<board::Site> list(std::string_view names) const;

    board::SiteSet rows(int first, int last) const;
    board::SiteSet columns(int first, int last) const;
    /// Rows counted from the side of a seat that faces an angle, or from the far side if negative.
    board::SiteSet ranks(int facing, int first, int last) const;
    /// By cell, from 1.
    std::vector<int> rankOfCells(int facing) const;
    /// The colour of a1 on a chequered board.
    board::SiteSet dark() const;
    board::SiteSet edge(const std::vector<int>& ways) const;

    /// Every name that `named` knows.
    std::vector<std::string> directionNames() const;
    std::optional<std::vector<int>> named(std::string_view name, int facing);
    /// Where seats face unless they say otherwise: evenly round the board.
    int usualFacing(int seat, int seats) const;
    int opposite(int way);
    /// Both to the left and to the right.
    std::vector<int> turned(const std::vector<int>& ways, int degrees) const;
    std::vector<int> aside(int way) const;
    int path(const std::vector<int>& steps);
    std::vector<int> leaps(const std::vector<int>& steps);
    int track(const std::vector<std::vector<board::Site>>& paths);

private:
    template <typename Test>
    board::SiteSet cellsWhere(const Test& test) const;
    board::Site need(std::string_view name) const;
    std::optional<int> compass(int angle) const;
    std::vector<int> ofKind(board::Way::Kind kind) const;
    int mirror();
    int intern(std::vector<board::Site> next);

    board::Terrain& m_terrain;
    std::unordered_map<std::string, board::Site> m_sites;
    std::optional<board::Locator> m_locator;
};

} // namespace tafla::rules
