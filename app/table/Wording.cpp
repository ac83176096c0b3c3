#include "table/Wording.h"

#include "base/Text.h"

namespace tafla::table {
namespace {

/// Beyond this many, the marks on the board say it better.
constexpr std::size_t mostNamed = 6;

} // namespace

std::vector<board::Site> sitesOf(std::span<const Difference> differences)
{
    std::vector<board::Site> sites(differences.size());
    std::ranges::transform(differences, sites.begin(), &Difference::site);
    return sites;
}

Message sequence(const Message& first, const Message& second)
{
    if (first.empty() || second.empty())
        return first.empty() ? second : first;
    return Message("table", "%1 %2").with(first, second);
}

Message Wording::seat(board::Seat seat) const
{
    return seat.exists() ? Message::fromGame(m_game.appearance().seats[seat.index()].name) : Message("table", "Chance");
}

Message Wording::seats(board::SeatSet seats) const
{
    Message names;
    for (const board::Seat each : seats)
        names = names.empty() ? seat(each) : Message("table", "%1, %2").with(names, seat(each));
    return names;
}

std::string Wording::look(device::Look look) const
{
    return base::excerpt(m_looks.infos()[look].name);
}

std::string Wording::site(board::Site site) const
{
    return base::excerpt(m_game.board()[site].name);
}

std::string Wording::sites(std::span<const board::Site> sites) const
{
    std::vector<std::string> names;
    for (const board::Site each : sites.first(std::min(sites.size(), mostNamed)))
        names.push_back(site(each));
    if (sites.size() > mostNamed)
        return Message("table", "%1 and %2 more").with(base::joined(names), sites.size() - mostNamed).text();
    return base::joined(names);
}

int Wording::column(board::Site site) const
{
    const auto& grid = m_game.board().grid();
    if (m_game.appearance().style != board::BoardStyle::Frame || !grid)
        return 0;
    const auto cell = std::ranges::find(grid->cells, site);
    return cell == grid->cells.end() ? 0 : static_cast<int>(cell - grid->cells.begin()) % grid->columns + 1;
}

Message Wording::remedy(std::span<const Difference> differences) const
{
    if (!differences.empty() && std::ranges::all_of(differences, &Difference::surplus))
        return recount(differences);

    std::vector<Difference> surplus;
    std::vector<Difference> missing;
    for (const Difference& difference : differences) {
        if (difference.is != device::emptyLook)
            surplus.push_back(difference);
        if (difference.should != device::emptyLook)
            missing.push_back(difference);
    }
    if (missing.size() == 1 && std::ranges::count(surplus, missing[0].should, &Difference::is) == 1) {
        const auto moved = std::ranges::find(surplus, missing[0].should, &Difference::is);
        const Message move =
            Message("table", "Move the piece on %1 to %2.").with(site(moved->site), site(missing[0].site));
        surplus.erase(moved);
        return sequence(takeAway(surplus), move);
    }

    // One new piece, and others that change to its look, as when discs are turned over.
    const auto isNew = [](const Difference& difference) { return difference.is == device::emptyLook; };
    if (!surplus.empty() && missing.size() == differences.size() && surplus.size() + 1 == missing.size()
        && std::ranges::count(missing, missing[0].should, &Difference::should) == std::ssize(missing)) {
        const std::string wanted = look(missing[0].should);
        return sequence(putDown({std::ranges::find_if(missing, isNew), 1}),
                        surplus.size() == 1
                            ? Message("table", "Change the piece on %1 to %2.").with(site(surplus[0].site), wanted)
                            : Message("table", "Change the pieces on %1 to %2.").with(sites(sitesOf(surplus)), wanted));
    }
    return sequence(takeAway(surplus), putDown(missing));
}

Message Wording::recount(std::span<const Difference> differences) const
{
    Message all;
    for (const Difference& heap : differences.first(std::min(differences.size(), 2 * mostNamed))) {
        all = sequence(all, heap.surplus > 0 ? Message("table", "Take %1 from %2.").with(heap.surplus, site(heap.site))
                                             : Message("table", "Add %1 to %2.").with(-heap.surplus, site(heap.site)));
    }
    return all;
}

Message Wording::takeAway(std::span<const Difference> differences) const
{
    if (differences.empty())
        return {};
    if (differences.size() == 1)
        return Message("table", "Take away the piece on %1.").with(site(differences[0].site));
    return Message("table", "Take away the pieces on %1.").with(sites(sitesOf(differences)));
}

Message Wording::putDown(std::span<const Difference> differences) const
{
    if (differences.size() == 1 && column(differences[0].site) != 0)
        return Message("table", "Drop a piece for %1 into column %2.")
            .with(look(differences[0].should), column(differences[0].site));

    std::map<device::Look, std::vector<board::Site>> byLook;
    for (const Difference& difference : differences)
        byLook[difference.should].push_back(difference.site);
    Message all;
    for (const auto& [wanted, places] : byLook) {
        all = sequence(all, places.size() == 1
                                ? Message("table", "Put a piece for %1 on %2.").with(look(wanted), site(places[0]))
                                : Message("table", "Put pieces for %1 on %2.").with(look(wanted), sites(places)));
    }
    return all;
}

} // namespace tafla::table
