#include "publish/Places.h"

#include "publish/Wording.h"
#include "rules/program/Stages.h"
#include "rules/words/English.h"

#include <algorithm>

namespace tafla::publish {
namespace {

using board::Seat;
using board::Site;

constexpr std::size_t mostMaps = 24;

Diagram regionMap(rules::Workbench& bench, const rules::Value& entry)
{
    std::vector<board::SiteSet> bySeat;
    bySeat.reserve(bench.program.seatCount());
    for (int seat = 0; seat < bench.program.seatCount(); ++seat)
        bySeat.push_back(bench.binder.fixedSites({.text = entry.key}, seat));
    const bool shared = std::ranges::count(bySeat, bySeat.front()) == std::ssize(bySeat);
    Diagram map{.label = shared ? rules::inQuotes(entry.key)
                                : Message("publish", "Each player's %1").with(rules::inQuotes(entry.key))};
    for (int seat = 0; seat < (shared ? 1 : std::ssize(bySeat)); ++seat) {
        for (const Site site : bySeat[seat])
            map.marks.push_back({Mark::Kind::Region, site, shared ? Seat() : Seat(seat)});
    }
    return map;
}

std::vector<Diagram> trackMaps(rules::Workbench& bench, const rules::Game& game, const rules::Value& entry)
{
    std::vector<Diagram> maps(entry.each().size() > 1 ? game.seatCount() : 1);
    for (int seat = 0; seat < std::ssize(maps); ++seat) {
        const Message name = rules::inQuotes(entry.key);
        maps[seat].label =
            maps.size() == 1 ? name : Message("publish", "%1 for %2").with(name, seatName(game, Seat(seat)));
        for (const int way : bench.binder.ways({.text = entry.key}, {seat})) {
            for (const Site site : bench.program.all) {
                if (const Site next = bench.program.way(way).next[site.index()]; next.exists())
                    maps[seat].arrows.push_back({{site, next}});
            }
        }
    }
    return maps;
}

} // namespace

std::vector<Figure> placeFigures(const rules::Game& game, const rules::Value& file, std::string_view text)
{
    const auto isMentioned = [&](const rules::Value& entry) {
        return text.find(rules::inQuotes(entry.key).text()) != std::string_view::npos;
    };
    const auto isTrack = [](const rules::Value& value) { return value.text.find("track(") != std::string::npos; };

    // A loaded game keeps no names of places, so the first stages of loading are run again.
    rules::Program program;
    rules::Binder binder(program);
    rules::Problems problems;
    rules::Workbench bench{file, program, binder, problems};
    std::vector<Diagram> maps;
    problems.attempt([&] {
        rules::readSeats(bench);
        rules::readOptions(bench, game.description().chosenOptions());
        rules::declareNames(bench);
        rules::readBoard(bench);
        rules::readEquipment(bench);
        for (const rules::Value& entry : file["regions"].items) {
            if (isMentioned(entry))
                problems.attempt([&] { maps.push_back(regionMap(bench, entry)); });
        }
        for (const rules::Value& entry : file["directions"].items) {
            if (isMentioned(entry) && std::ranges::any_of(entry.each(), isTrack))
                problems.attempt([&] { std::ranges::move(trackMaps(bench, game, entry), std::back_inserter(maps)); });
        }
    });

    std::vector<Figure> figures;
    for (std::size_t index = 0; index < std::min(maps.size(), mostMaps); ++index) {
        maps[index].piles.resize(game.board().siteCount());
        if (index % 2 == 0)
            figures.emplace_back();
        figures.back().diagrams.push_back(std::move(maps[index]));
    }
    return figures;
}

} // namespace tafla::publish
