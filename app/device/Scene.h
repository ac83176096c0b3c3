// What should be shown at one moment, on any screen, strip or table.
#pragma once

#include "board/Position.h"
#include "board/Steps.h"
#include "device/Look.h"

#include <memory>

namespace tafla::device {

/// Why a site stands out. Where several apply, the later one here is given.
enum class Highlight : std::uint8_t { None, LastMove, Target, Selected, Hint, Winning, Put, Take, Wrong };

struct SiteScene {
    board::Pile pile; ///< What the match has here.
    /// True if lights or projection stand in for the pile; false if it stands on the table, or soon should.
    bool shown = false;
    /// What is known to stand here physically.
    Look standing = emptyLook;
    Highlight highlight = Highlight::None;
    board::Piece subject;      ///< The piece that the highlight is about, such as the one to put here.
    std::optional<int> number; ///< To be displayed on the site.

    bool operator==(const SiteScene&) const = default;
};

struct Scene {
    std::vector<SiteScene> sites; ///< By site, on the board or off.
    std::vector<board::Counter> counters;
    std::vector<int> dice;
    board::Seat toMove;
    bool over = false;
    board::SeatSet winners;
    Message prompt;
    /// The last move as pick-and-place steps, and how many moves led here, so that an output can animate it.
    std::vector<board::Transfer> lastMove;
    int ply = 0;

    bool operator==(const Scene&) const = default;
};

using ScenePtr = std::shared_ptr<const Scene>;

} // namespace tafla::device
