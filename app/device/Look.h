// What an input can tell apart on a site. The table maps pieces to looks, many to one.
#pragma once

#include "board/Appearance.h"

namespace tafla::device {

/// An index into Setup::looks.
using Look = int;

/// Always the first look.
constexpr Look emptyLook = 0;

struct LookInfo {
    std::string id;     ///< `empty`, or a seat's number with 0 for neutral pieces. Calibrations are stored by it.
    std::string name;   ///< For people.
    board::Piece piece; ///< One of the pieces that look so; none for the empty look.
    board::Colour colour;
};

} // namespace tafla::device
