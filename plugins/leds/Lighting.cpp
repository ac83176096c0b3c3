#include "leds/Lighting.h"

#include "base/Text.h"

#include <QRegularExpression>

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

/// While a person has something to do, no other highlight competes with it.
Colour siteLight(const board::Appearance& appearance, const device::SiteScene& site, bool ordersOnly,
                 board::SeatSet own)
{
    if (const std::optional<Colour> light = highlightLight(appearance, site); light && (!ordersOnly || isOrder(site)))
        return *light;
    const board::Piece top = site.pile.top();
    if (site.shown && top.exists())
        return lightOf(appearance, top);
    if (!top.owner.exists() || !own.contains(top.owner))
        return dark;
    // Dimmer, so that a piece to be put down stands out among them.
    return fainter(lightOf(appearance, top));
}

} // namespace

Result<OwnSeats> OwnSeats::parse(const QString& text, int seatCount)
{
    OwnSeats own;
    for (const QString& word : text.toLower().split(QRegularExpression("[ ,+]"), Qt::SkipEmptyParts)) {
        const int number = word.toInt();
        if (word == u"turn") {
            own.toMove = true;
        } else if (word == u"all" || (number >= 1 && number <= seatCount)) {
            for (int seat = 0; seat < seatCount; ++seat) {
                if (number == 0 || number == seat + 1)
                    own.seats.insert(board::Seat(seat));
            }
        } else {
            return fail(Message("leds", "The setting own has \"%1\", but takes seats from 1 to %2, as in 1+2, or all, "
                                        "or turn.")
                            .with(base::excerpt(word.toStdString()), seatCount));
        }
    }
    return own;
}

std::optional<Colour> highlightLight(const board::Appearance& appearance, const device::SiteScene& site)
{
    switch (site.highlight) {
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
    return std::nullopt;
}

Colour fainter(Colour light)
{
    const auto third = [](std::uint8_t level) { return static_cast<std::uint8_t>(level / 3); };
    return {third(light.red), third(light.green), third(light.blue)};
}

Colour lightOf(const board::Appearance& appearance, board::Piece piece)
{
    return piece.exists() ? lightOf(appearance.lookOf(piece).colour) : plainLight;
}

Colour lightOf(Colour colour)
{
    constexpr int blackest = 80;
    // An LED's level is linear, but a screen's colour is not: sent as it is, red would come out pink.
    constexpr double gamma = 2.2;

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

Lights Lighting::lights(const device::Scene& scene, const std::map<board::Site, Colour>& blinking) const
{
    const bool ordersOnly = std::ranges::any_of(scene.sites, isOrder);
    board::SeatSet kept = own.seats;
    if (own.toMove && scene.toMove.exists())
        kept.insert(scene.toMove);

    Lights all(wiring.size());
    for (std::size_t led = 0; led < wiring.size(); ++led) {
        const bool shared = wiring[led].size() > 1;
        // An LED that serves a whole column shows what is most urgent there, and no pieces that merely stay.
        int mostUrgent = shared ? 0 : -1;
        for (const board::Site site : wiring[led]) {
            if (site.index() >= std::ssize(scene.sites))
                continue;
            const device::SiteScene& here = scene.sites[site.index()];
            const auto blink = isOrder(here) ? blinking.end() : blinking.find(site);
            const bool blinks = blink != blinking.end();
            const int urgency = static_cast<int>(blinks ? Highlight::Winning : here.highlight);
            if (urgency > mostUrgent) {
                mostUrgent = urgency;
                all[led] = blinks ? blink->second : siteLight(*appearance, here, ordersOnly, kept);
            }
        }
    }
    return all;
}

} // namespace tafla::leds
