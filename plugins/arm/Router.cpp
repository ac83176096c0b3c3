#include "arm/Router.h"

#include "base/Text.h"

#include <algorithm>

namespace tafla::arm {
namespace {

using Deed = Action::Kind;

/// Between a carried piece and those that it passes over, where the machine can go no higher.
constexpr double leastClearance = 2;
constexpr double hoverHeight = 3;
constexpr std::size_t mostCellsNamed = 8;

} // namespace

Router::Router(const device::Setup& setup, const Workplace& workplace, const Machine& machine)
    : m_setup(setup),
      m_workplace(workplace),
      m_machine(machine),
      m_thickness(setup.settings.value("thickness").toDouble()),
      m_piecesStack(setup.appearance->style != board::BoardStyle::Pits)
{
}

Result<Route> Router::carry(const device::Carry& carry, int taken) const
{
    if (!carry.piece.exists())
        return getClear(carry.tallestPile);
    if (carry.from.exists() && isFrame(m_setup))
        return fail(Message("arm", "The arm cannot take a piece out of an upright frame."));

    Stop source;
    if (carry.from.exists()) {
        source = stopAt(carry.from, carry.fromLevel, Deed::Grip);
    } else {
        const Message name = supplyName(*m_setup.appearance, carry.piece);
        const auto supply = m_workplace.supplies.find(supplyKey(*m_setup.appearance, carry.piece));
        if (supply == m_workplace.supplies.end())
            return fail(Message("arm", "The arm has not been taught a supply for this piece: %1.").with(name));
        const double sunk = m_setup.settings.value("stacked").toBool() ? taken * m_thickness : 0;
        source = {supply->second - Spot{0, 0, sunk}, Deed::Grip, Message("arm", "the supply for %1").with(name)};
    }
    return through({source, carry.to.exists() ? stopAt(carry.to, carry.toLevel, Deed::Release) : discarding()},
                   carry.tallestPile);
}

Result<Route> Router::getClear(int tallestPile) const
{
    return through(m_machine.holdsPiece() ? std::vector{discarding()} : std::vector<Stop>(), tallestPile);
}

Result<Route> Router::hover(Spot spot) const
{
    const Result<double> height = travelHeight({{spot, Deed::Go, Message("arm", "a spot that it was taught")}}, 1);
    if (!height)
        return fail(height.error());
    return Route{{Deed::Rise, {0, 0, *height}},
                 {Deed::Go, spot.atHeight(*height)},
                 {Deed::Go, spot.atHeight(std::min(*height, spot.z + hoverHeight))}};
}

Message Router::outOfReach() const
{
    std::vector<std::string> names;
    for (int index = 0; index < m_setup.board->cellCount(); ++index) {
        const board::Site cell(index);
        if (!canServe(m_workplace.spotOf(m_setup, cell), leastHeight(1)))
            names.push_back(base::excerpt((*m_setup.board)[cell].name));
    }
    const std::size_t count = names.size();
    names.resize(std::min(count, mostCellsNamed));
    if (count > mostCellsNamed)
        return Message("arm", "The arm cannot reach %1 and %2 more.").with(base::joined(names), count - mostCellsNamed);
    return count == 0 ? Message() : Message("arm", "The arm cannot reach %1.").with(base::joined(names));
}

Router::Stop Router::stopAt(board::Site site, int level, Action::Kind deed) const
{
    return {m_workplace.spotOf(m_setup, site) + Spot{0, 0, m_piecesStack ? level * m_thickness : 0}, deed,
            Message::verbatim(base::excerpt((*m_setup.board)[site].name))};
}

Router::Stop Router::discarding() const
{
    return {m_workplace.discard, Deed::Release, Message("arm", "the discard spot")};
}

double Router::leastHeight(int tallestPile) const
{
    return m_workplace.top() + (m_piecesStack ? std::max(tallestPile, 1) : 1) * m_thickness + leastClearance;
}

bool Router::canServe(Spot spot, double height) const
{
    return m_machine.reaches(spot) && m_machine.reaches(spot.atHeight(height));
}

/// As high as was asked for, or else as high as the machine can go.
Result<double> Router::travelHeight(std::vector<Stop> stops, int tallestPile) const
{
    stops.push_back(discarding());
    const double least = leastHeight(tallestPile);
    for (const Stop& stop : stops) {
        if (!canServe(stop.spot, least))
            return fail(Message("arm", "The arm cannot reach %1.").with(stop.name));
    }
    double height = m_workplace.top() + m_setup.settings.value("lift").toDouble();
    while (height > least && !std::ranges::all_of(stops, [&](const Stop& stop) { return canServe(stop.spot, height); }))
        --height;
    return std::max(height, least);
}

Result<Route> Router::through(const std::vector<Stop>& stops, int tallestPile) const
{
    const Result<double> height = travelHeight(stops, tallestPile);
    if (!height)
        return fail(height.error());
    Route route{{Deed::Rise, {0, 0, *height}}};
    for (const Stop& stop : stops) {
        const Action above{Deed::Go, stop.spot.atHeight(*height)};
        route.insert(route.end(), {above, {Deed::Go, stop.spot}, {stop.deed}, above});
    }
    const std::optional<Spot> rest = m_machine.restingPlace();
    route.push_back({Deed::Go, rest.value_or(m_workplace.discard).atHeight(*height)});
    if (rest)
        route.push_back({Deed::Go, *rest});
    return route;
}

} // namespace tafla::arm
