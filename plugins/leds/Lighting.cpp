#include "leds/Lighting.h"

#include <algorithm>
#include <cmath>

namespace tafla::leds {
namespace {

using board::Colour;
using device::Highlight;

// As LED levels. Seats are mostly red, yellow, blue, green, black or white, so orders keep away from those.
constexpr Colour dark;
constexpr Colour wrongLight{255, 0, 200};
constexpr Colour takeLight{255, 70, 0};
constexpr Colour winningLight{0, 255, 0};
constexpr Colour hintLight{0, 200, 255};
constexpr Colour targetLight{0, 50, 64};
constexpr Colour plainLight{255, 255, 255};
constexpr Colour blackPieceLight{70, 0, 255};

/// The piece's hue at full strength.
Colour lightOf(const board::Appearance& appearance, board::Piece piece)
{
    constexpr int blackest = 80;
    // An LED's level is linear, but a screen's colour is not: sent as it is, red would come out pink.
    constexpr double gamma = 2.2;

    if (!piece.exists())
        return plainLight;
    const Colour colour = appearance.lookOf(piece).colour;
    const double strongest = std::max({colour.red, colour.green, colour.blue});
    if (strongest < blackest)
        return blackPieceLight;
    const auto level = [&](std::uint8_t channel) {
        return static_cast<std::uint8_t>(std::lround(255 * std::pow(channel / strongest, gamma)));
    };
    return {level(colour.red), level(colour.green), level(colour.blue)};
}

bool isOrder(const device::SiteScene& site)
{
    return site.highlight == Highlight::Put || site.highlight == Highlight::Take || site.highlight == Highlight::Wrong;
}

/// While a person has something to do, no other highlight competes with it.
Colour lightOf(const board::Appearance& appearance, const device::SiteScene& site, bool ordersOnly)
{
    switch (ordersOnly && !isOrder(site) ? Highlight::None : site.highlight) {
    case Highlight::Wrong: return wrongLight;
    case Highlight::Take: return takeLight;
    case Highlight::Put: return lightOf(appearance, site.subject.exists() ? site.subject : site.pile.top());
    case Highlight::Winning: return winningLight;
    case Highlight::Hint: return hintLight;
    case Highlight::Selected: return plainLight;
    case Highlight::Target: return targetLight;
    case Highlight::LastMove:
    case Highlight::None: break;
    }
    return site.shown && !site.pile.empty() ? lightOf(appearance, site.pile.top()) : dark;
}

} // namespace

QByteArray Lighting::pixels(const device::Scene& scene) const
{
    const bool ordersOnly = std::ranges::any_of(scene.sites, isOrder);
    QByteArray bytes;
    bytes.reserve(3 * std::ssize(leds));
    for (const board::Site site : leds) {
        const bool known = site.exists() && site.index() < std::ssize(scene.sites);
        const Colour light = known ? lightOf(*appearance, scene.sites[site.index()], ordersOnly) : dark;
        // Rounded up, so that dimming never puts a light out.
        for (const std::uint8_t level : {light.red, light.green, light.blue})
            bytes.append(static_cast<char>(static_cast<std::uint8_t>(std::ceil(level * brightness))));
    }
    return bytes;
}

} // namespace tafla::leds
