#include "table/ExactSensing.h"

namespace tafla::table {
namespace {

/// Too little to suggest another kind than the one last seen, and too much to rule it out.
constexpr float leaning = 0.4F;
/// Further back than this, the pieces are more likely being set up for another game.
constexpr int mostRetracted = 12;

std::vector<float> spread(const std::vector<float>& given, const LookMap& looks, device::Look seen)
{
    const auto lookCount = static_cast<device::Look>(looks.infos().size());
    const bool isCoarse = std::ssize(given) < lookCount;
    std::vector<float> fine(lookCount);
    for (device::Look look = 0; look < lookCount; ++look) {
        const auto isTwin = [&](device::Look other) {
            return looks.coarse(other) == looks.coarse(look) && (isCoarse || given[other] == given[look]);
        };
        for (device::Look other = 0; other < std::min<std::ptrdiff_t>(std::ssize(given), lookCount); ++other)
            fine[look] += isTwin(other) ? given[other] : 0;
        if (look != seen && isTwin(seen))
            fine[look] *= leaning;
    }
    return fine;
}

bool standsAs(const Glimpse& glimpse, const board::Position& position, const LookMap& looks, board::SeatSet shown)
{
    for (int index = 0; index < std::ssize(position.piles); ++index) {
        const board::Site site(index);
        const board::Pile& pile = position[site];
        const bool stands = !shown.contains(pile.top().owner);
        const int count = stands ? pile.size() : 0;
        if (glimpse.isCovered(site) || glimpse.rulesOut(site, stands ? looks.lookOf(pile.top()) : device::emptyLook)
            || glimpse.count(site).value_or(count) != count)
            return false;
    }
    return true;
}

} // namespace

Glimpse sharpened(const Glimpse& glimpse, const LookMap& looks, const Looks& seen)
{
    Glimpse sharp = glimpse;
    for (std::size_t site = 0; looks.isRefined() && site < std::min(sharp.sites.size(), seen.size()); ++site) {
        if (sharp.sites[site].sensed())
            sharp.sites[site].likelihoods = spread(sharp.sites[site].likelihoods, looks, seen[site]);
    }
    return sharp;
}

bool isStillCounting(const Glimpse& glimpse, const Prospect& prospect, const Prospects& prospects, const LookMap& looks)
{
    return looks.isRefined() && !prospects.expectedCounts().empty()
           && std::ranges::any_of(prospect.counts, [&](const CountChange& change) {
                  return glimpse.count(change.site).value_or(change.count) != change.count;
              });
}

int pliesRetracted(const Glimpse& glimpse, const Prospects& prospects, const LookMap& looks, const Seating& seating)
{
    if (!looks.isRefined() || !glimpse.lasting)
        return 0;
    rules::Cursor cursor = prospects.cursor();
    for (int plies = 1; plies <= mostRetracted && cursor.ply() > 0; ++plies) {
        cursor.undo();
        const rules::Actors actors = cursor.actors();
        if (!actors.chance && (actors.seats.bits() & seating.movers.bits()) != 0
            && standsAs(glimpse, cursor.view(), looks, seating.shown))
            return plies;
    }
    return 0;
}

} // namespace tafla::table
