// What the board shows of the player's hand, over the scene.
#pragma once

#include "board/Piece.h"
#include "board/Site.h"

#include <vector>

namespace tafla::gui {

struct Overlay {
    /// The piece that a click would put down. It is faint, unless it is a polyform that fits there.
    board::Piece ghost;
    std::vector<board::Site> ghostSites;
    bool ghostFits = false;
    /// The cells that the polyform in hand could cover.
    std::vector<board::Site> room;
    /// The places among which one is to be chosen. The mouse keeps to their sort, and the arrow keys to them.
    std::vector<board::Site> sought;
    /// Where the piece stands that can be dragged on.
    board::Site carried;

    bool operator==(const Overlay&) const = default;
};

} // namespace tafla::gui
