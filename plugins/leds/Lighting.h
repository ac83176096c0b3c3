// The colour of each LED for a scene.
#pragma once

#include "device/Scene.h"
#include "leds/Layout.h"

#include <map>

namespace tafla::leds {

/// By LED, before any dimming.
using Lights = std::vector<board::Colour>;

/// Whose pieces are lit although they stand on the table.
struct OwnSeats {
    board::SeatSet seats;
    bool toMove = false;

    /// Seat numbers, `all` or `turn`, joined by plus signs, commas or spaces.
    static Result<OwnSeats> parse(const QString& text, int seatCount);
};

/// The piece's hue at full strength.
board::Colour lightOf(const board::Appearance& appearance, board::Piece piece);
board::Colour lightOf(board::Colour colour);
board::Colour fainter(board::Colour light);
/// None where the site shows only its piece.
std::optional<board::Colour> highlightLight(const board::Appearance& appearance, const device::SiteScene& site);

/// The site asks a person to do something.
bool isOrder(const device::SiteScene& site);

struct Lighting {
    Wiring wiring;
    std::shared_ptr<const board::Appearance> appearance;
    OwnSeats own;

    /// `blinking` goes before all but orders.
    Lights lights(const device::Scene& scene, const std::map<board::Site, board::Colour>& blinking = {}) const;
};

} // namespace tafla::leds
