// A position with arrows and marks: plain data, which an Illustrator draws.
#pragma once

#include "base/Message.h"
#include "board/Position.h"
#include "render/Markup.h"

#include <optional>

namespace tafla::publish {

struct Arrow {
    std::vector<board::Site> path;
    bool follows = false; ///< The rules make this movement, and not the player.
};

struct Mark {
    enum class Kind : std::uint8_t { Target, Chosen, Removed, Changed, Winning, Region };

    Kind kind = Kind::Target;
    board::Site site;
    board::Seat owner; ///< Of a region, unless it is the same for all.
};

struct Diagram {
    std::vector<board::Pile> piles; ///< By site.
    std::vector<int> dice;
    std::vector<Arrow> arrows;
    std::vector<Mark> marks;
    std::optional<board::Box> window; ///< The part of the board that is shown, if not all.
    Message label;                    ///< Such as "Before".
    render::Markup markup;            ///< An annotator's.
};

/// One diagram, or a before and an after.
struct Figure {
    std::vector<Diagram> diagrams;
    Message caption;
};

inline Diagram diagramOf(board::Position position)
{
    return {std::move(position.piles), std::move(position.dice)};
}

} // namespace tafla::publish
