#include "study/Contestant.h"

#include "ai/Opponents.h"
#include "base/Text.h"
#include "engines/Launch.h"

#include <algorithm>

namespace tafla::study {

Result<Contestant> Contestant::named(const std::string& opponent, std::chrono::milliseconds patience)
{
    const auto make = [opponent, patience] { return engines::makePlayer(opponent, patience); };
    if (engines::namesEngine(opponent)) {
        const Result<engines::Launch> launch = engines::readLaunch(opponent);
        if (!launch)
            return fail(launch.error());
        return Contestant{.name = base::excerpt(launch->title()), .make = make, .isEngine = true};
    }
    if (const auto player = make(); !player)
        return fail(player.error());
    return Contestant{.name = base::excerpt(std::filesystem::path(opponent).stem().string()),
                      .make = make,
                      .isRandom = opponent == "random"};
}

Contestant Contestant::of(const ai::Design& design)
{
    return {.name = base::excerpt(design.name),
            .make = [design]() -> Result<std::unique_ptr<ai::Player>> { return ai::makeOpponent(design); }};
}

Result<> checkContestants(std::span<const Contestant> contestants, const rules::GamePtr& game)
{
    for (const Contestant& contestant : contestants) {
        const auto player = contestant.make();
        if (Result<> able = player ? (*player)->accepts(game) : fail(player.error()); !able)
            return able;
    }
    return {};
}

std::vector<board::SeatSet> sidesOf(const rules::Game& game)
{
    std::vector<board::SeatSet> sides;
    for (const board::SeatSet team : game.traits().teams) {
        if (std::ranges::count(sides, team) == 0)
            sides.push_back(team);
    }
    return sides;
}

std::string sideName(const rules::Game& game, board::SeatSet side)
{
    std::string name;
    for (const board::Seat seat : side) {
        const std::string own = base::excerpt(Message::fromGame(game.appearance().seats[seat.index()].name).text());
        name = name.empty() ? own : Message("study", "%1 and %2").with(name, own).text();
    }
    return name;
}

} // namespace tafla::study
