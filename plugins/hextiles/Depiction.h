// A scene as the tiles and the strip can show it.
#pragma once

#include "device/Scene.h"
#include "hextiles/Face.h"
#include "hextiles/Placement.h"
#include "leds/Lighting.h"

#include <set>

namespace tafla::hextiles {

struct Depicted {
    Faces faces{};
    leds::Lights lights = leds::Lights(ledCount);

    bool operator==(const Depicted&) const = default;
};

/// By colour: the nearest lamp but violet. Up to six colours each get one of their own, as near as they can together.
std::vector<Lamp> lampsFor(const std::vector<board::Colour>& colours);

class Depiction {
public:
    Depiction(std::shared_ptr<const board::Appearance> appearance, const Placement& placement);

    /// A marked place glows if it would be dark, and otherwise blinks: then the two phases differ.
    Depicted of(const device::Scene& scene, bool otherPhase);

private:
    Face faceOf(int tile, const device::SiteScene& site, bool otherPhase) const;
    Lamp lampOf(board::Piece piece) const;
    void lightEdge(leds::Lights& lights, int edge, const device::SiteScene& site, bool otherPhase) const;
    void lightCorner(leds::Lights& lights, int corner, const device::SiteScene& site, bool otherPhase) const;
    std::optional<board::Colour> lightOf(const device::SiteScene& site, bool otherPhase) const;

    std::shared_ptr<const board::Appearance> m_appearance;
    Placement m_placement;
    std::array<std::optional<Lamp>, tileCount> m_paint;
    std::vector<Lamp> m_seatLamps;
    // No game says which kinds stand where, so these grow with what is seen.
    std::set<int> m_edgeKinds;
    std::set<int> m_cornerKinds;
};

} // namespace tafla::hextiles
