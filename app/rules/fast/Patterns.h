// Whole games that follow a well-known pattern of blocks, described site by site for searches with a board of their
// own.
#pragma once

#include "rules/Cursor.h"

#include <optional>

namespace tafla::rules::fast {

using SiteLists = std::vector<std::vector<board::Site>>;

/// Two seats take turns to fill one site. The first to fill a line wins, and with no site left it is a draw.
struct LinePattern {
    SiteLists lines;
    std::vector<board::Site> opens; ///< By site: the one, if any, that can be filled only once it is.
    int fromMove = 0;               ///< Before this many moves, other rules are in force too.
};

/// Seats take turns to fill any free site. The first whose group touches all its regions wins.
struct ConnectionPattern {
    struct Goal {
        SiteLists neighbours; ///< By site.
        SiteLists regions;
    };

    std::vector<board::Site> room;
    std::vector<int> order;  ///< Of play, as seat indices.
    std::vector<Goal> goals; ///< By seat.
};

/// Two seats place a piece or pass. Enemy groups with no free neighbour are removed, and one's own must keep one.
/// No board may come again. After two passes each seat scores its pieces and the regions that only it touches.
struct SurroundingPattern {
    SiteLists neighbours; ///< By site.
    /// On a grid of squares, by site: the eight around it, clockwise from the top left. Otherwise empty.
    std::vector<std::array<board::Site, 8>> rings;
    double firstSeatsBonus = 0;  ///< Negative if the second seat gets more.
    bool remembersBoards = true; ///< False if the rules let a board come again.
};

std::optional<LinePattern> linePattern(const Game& game);
std::optional<ConnectionPattern> connectionPattern(const Game& game);
std::optional<SurroundingPattern> surroundingPattern(const Game& game);

/// Where a legal move of such a game puts its piece. No site for a pass.
board::Site placedSite(Runner& runner, const State& state, const History& history, Move move);

} // namespace tafla::rules::fast
