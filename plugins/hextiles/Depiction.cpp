#include "hextiles/Depiction.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::hextiles {
namespace {

using board::Colour;
using device::Highlight;

constexpr int glowDuty = lampDuty / 8;

/// A lamp has a hue but no shade, so both are compared as light at full strength.
double farness(Colour colour, Lamp lamp)
{
    const Colour wanted = leds::lightOf(colour);
    const Colour light = leds::lightOf(lampColours[lamp]);
    return std::hypot(wanted.red - light.red, wanted.green - light.green, wanted.blue - light.blue);
}

bool isMarked(const device::SiteScene& site)
{
    return site.highlight > Highlight::LastMove;
}

/// Which of so many patterns a piece gets, by its kind's place among those that stand on such sites.
std::size_t rankOf(board::Piece piece, const std::set<int>& kinds, std::size_t patterns)
{
    return piece.exists() ? std::distance(kinds.begin(), kinds.find(piece.kind)) % patterns : 0;
}

} // namespace

std::vector<Lamp> lampsFor(const std::vector<Colour>& colours)
{
    std::array lamps{Green, Orange, Red, Blue, White, Yellow};
    std::vector<Lamp> best(colours.size());
    if (colours.size() > lamps.size()) {
        std::ranges::transform(colours, best.begin(), [&](Colour colour) {
            return std::ranges::min(lamps, {}, [&](Lamp lamp) { return farness(colour, lamp); });
        });
        return best;
    }
    double least = std::numeric_limits<double>::max();
    for (bool more = true; more; more = std::ranges::next_permutation(lamps).found) {
        double sum = 0;
        for (std::size_t index = 0; index < colours.size(); ++index)
            sum += std::pow(farness(colours[index], lamps[index]), 2);
        if (sum < least) {
            least = sum;
            std::copy_n(lamps.begin(), best.size(), best.begin());
        }
    }
    return best;
}

Depiction::Depiction(std::shared_ptr<const board::Appearance> appearance, const Placement& placement)
    : m_appearance(std::move(appearance)), m_placement(placement)
{
    const auto paintOf = [&](board::Site cell) {
        return cell.exists() ? m_appearance->sites[cell.index()].colour : std::nullopt;
    };
    std::vector<Colour> paints;
    for (const board::Site cell : m_placement.cells) {
        if (const std::optional<Colour> paint = paintOf(cell); paint && std::ranges::count(paints, *paint) == 0)
            paints.push_back(*paint);
    }
    const std::vector<Lamp> lamps = lampsFor(paints);
    for (int tile = 0; tile < tileCount; ++tile) {
        if (const std::optional<Colour> paint = paintOf(m_placement.cells[tile]))
            m_paint[tile] = lamps[std::ranges::find(paints, *paint) - paints.begin()];
    }

    std::vector<Colour> seats(m_appearance->seats.size());
    std::ranges::transform(m_appearance->seats, seats.begin(), &board::SeatStyle::colour);
    m_seatLamps = lampsFor(seats);
}

Depicted Depiction::of(const device::Scene& scene, bool otherPhase)
{
    const auto eachOf = [&](const auto& sites, const auto& visit) {
        for (int index = 0; index < std::ssize(sites); ++index) {
            if (sites[index].index() < std::ssize(scene.sites))
                visit(index, scene.sites[sites[index].index()]);
        }
    };
    const auto noteKindsIn = [](std::set<int>& kinds) {
        return [&kinds](int, const device::SiteScene& site) {
            if (!site.pile.empty())
                kinds.insert(site.pile.top().kind);
        };
    };
    eachOf(m_placement.edges, noteKindsIn(m_edgeKinds));
    eachOf(m_placement.corners, noteKindsIn(m_cornerKinds));

    Depicted all;
    eachOf(m_placement.cells, [&](int tile, const auto& site) { all.faces[tile] = faceOf(tile, site, otherPhase); });
    eachOf(m_placement.edges, [&](int edge, const auto& site) { lightEdge(all.lights, edge, site, otherPhase); });
    eachOf(m_placement.corners,
           [&](int corner, const auto& site) { lightCorner(all.lights, corner, site, otherPhase); });
    return all;
}

Lamp Depiction::lampOf(board::Piece piece) const
{
    return piece.owner.index() < std::ssize(m_seatLamps) ? m_seatLamps[piece.owner.index()] : Violet;
}

Face Depiction::faceOf(int tile, const device::SiteScene& site, bool otherPhase) const
{
    Face face{};
    const board::Piece top = site.pile.top();
    // A seat's piece takes the place of the paint, which would look like a second seat. Violet is nobody's.
    if (m_paint[tile] && !top.owner.exists())
        face[*m_paint[tile]] = lampDuty;
    if (top.exists())
        face[lampOf(top)] = lampDuty;

    const bool isDark = face == Face();
    if (site.highlight == Highlight::Wrong || (isMarked(site) && otherPhase && !isDark))
        face = {};
    if (site.highlight == Highlight::Wrong)
        face[Red] = otherPhase ? 0 : lampDuty;
    else if (site.highlight == Highlight::Selected)
        face[White] = lampDuty;
    else if (isMarked(site) && isDark)
        face[White] = glowDuty;

    const std::string& text = m_appearance->sites[m_placement.cells[tile].index()].text;
    const std::optional<std::int64_t> painted = base::parseInteger(base::trimmed(text));
    if (site.number)
        showNumber(face, *site.number);
    else if (site.pile.size() > 1)
        showNumber(face, site.pile.size());
    else if (painted)
        showNumber(face, static_cast<int>(std::clamp<std::int64_t>(*painted, -1, 100)));
    return face;
}

std::optional<Colour> Depiction::lightOf(const device::SiteScene& site, bool otherPhase) const
{
    if (isMarked(site) && (site.pile.empty() || otherPhase))
        return leds::highlightLight(*m_appearance, site);
    return site.pile.empty() ? std::nullopt : std::optional(leds::lightOf(*m_appearance, site.pile.top()));
}

void Depiction::lightEdge(leds::Lights& lights, int edge, const device::SiteScene& site, bool otherPhase) const
{
    // The two at each end belong to the corners.
    static const std::vector<std::vector<int>> patterns{{2, 3, 4}, {2, 4}, {3}};
    if (const std::optional<Colour> light = lightOf(site, otherPhase)) {
        for (const int led : patterns[rankOf(site.pile.top(), m_edgeKinds, patterns.size())])
            lights[edge * ledsPerEdge + led] = *light;
    } else if (const std::optional<Colour> paint = m_appearance->sites[m_placement.edges[edge].index()].colour) {
        lights[edge * ledsPerEdge + ledsPerEdge / 2] = leds::fainter(leds::lightOf(*paint));
    }
}

void Depiction::lightCorner(leds::Lights& lights, int corner, const device::SiteScene& site, bool otherPhase) const
{
    // Steps from the corner, along each of its edges.
    static const std::vector<std::vector<int>> patterns{{0}, {0, 1}, {1}};
    const std::optional<Colour> light = lightOf(site, otherPhase);
    for (int edge = 0; light && edge < edgeCount; ++edge) {
        for (const int step : patterns[rankOf(site.pile.top(), m_cornerKinds, patterns.size())]) {
            if (island().edges[edge].first == corner)
                lights[edge * ledsPerEdge + step] = *light;
            else if (island().edges[edge].last == corner)
                lights[(edge + 1) * ledsPerEdge - 1 - step] = *light;
        }
    }
}

} // namespace tafla::hextiles
