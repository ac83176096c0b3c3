#include "table/Opening.h"

#include "ai/Opponents.h"
#include "base/Text.h"

#include <QRandomGenerator>

namespace tafla::table {
namespace {

/// A match may have been begun under an earlier edition of the game. Devices need only the same board and pieces.
Result<> checkSameGame(const rules::Game& kept, const rules::Game& wanted)
{
    const rules::Description& was = kept.description();
    const rules::Description& is = wanted.description();
    if (was.id != is.id && was.source != is.source)
        return fail(Message("table", "This file holds a match of %1, not of %2, and is left as it is. Choose another "
                                     "file.")
                        .with(base::excerpt(was.id), base::excerpt(is.id)));
    const rules::Options options = is.chosenOptions();
    for (const auto& [name, value] : was.chosenOptions()) {
        if (const auto now = options.find(name); now != options.end() && now->second != value)
            return fail(Message("table", "The match in this file has %1=%2, not %3, and is left as it is. Set that "
                                         "option, or choose another file.")
                            .with(base::excerpt(name), value, now->second));
    }
    if (kept.board().siteCount() != wanted.board().siteCount() || kept.seatCount() != wanted.seatCount()
        || kept.appearance().pieces.size() != wanted.appearance().pieces.size())
        return fail(Message("table", "The match in this file was begun with another board or other pieces, and is "
                                     "left as it is. Choose another file."));
    return {};
}

Result<std::vector<Occupant>> seatsFor(const rules::Game& game, const Plan& plan, bool hasInput,
                                       const std::vector<Occupant>& before)
{
    std::vector<Occupant> seats(game.seatCount(), hasInput ? Occupant::physical() : Occupant::screen());
    for (std::size_t seat = 0; seat < before.size(); ++seat) {
        // Away from its server, a match is played on by whoever is here.
        const bool isComputer = before[seat].kind == Occupant::Kind::Computer;
        if (plan.seats.empty() && isComputer)
            seats[seat] = before[seat];
        else if (!isComputer)
            seats[seat].name = before[seat].name;
    }
    for (const auto& [seat, occupant] : plan.seats) {
        if (!seat.exists() || seat.index() >= game.seatCount())
            return fail(Message("table", "There is no seat %1: this game's seats are 1 to %2.")
                            .with(seat.number(), game.seatCount()));
        seats[seat.index()] = occupant;
    }
    return seats;
}

Result<std::vector<std::shared_ptr<ai::Player>>> playersFor(const std::vector<Occupant>& seats,
                                                            const PlayerFactory& makePlayer)
{
    std::vector<std::shared_ptr<ai::Player>> players(seats.size());
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].kind != Occupant::Kind::Computer)
            continue;
        auto player =
            makePlayer(seats[seat].opponent.empty() ? std::string(ai::defaultOpponent) : seats[seat].opponent);
        if (!player)
            return fail(player.error());
        players[seat] = std::move(*player);
    }
    return players;
}

Result<match::Match> resumeMatch(const rules::Game& game, const std::filesystem::path& path)
{
    auto match = match::Match::resume(path);
    if (!match)
        return match;
    if (const auto same = checkSameGame(match->game(), game); !same)
        return fail(same.error().at(path.string()));
    return match;
}

Result<match::Match> newMatch(const rules::GamePtr& game, const Plan& plan, const std::vector<Occupant>& seats)
{
    const std::uint64_t seed = plan.seed ? *plan.seed : QRandomGenerator::system()->generate64();
    auto match = match::Match::start(game, seats, seed, plan.position, plan.clock);
    if (!match)
        return match;
    if (const auto played = match->playAll(plan.moves); !played)
        return fail(played.error());
    if (const auto kept = plan.record.empty() ? Result<>() : match->keepJournal(plan.record); !kept)
        return fail(kept.error());
    return match;
}

} // namespace

Result<Opening> openMatch(const rules::GamePtr& game, const Plan& plan, bool hasInput, const PlayerFactory& makePlayer)
{
    if (plan.adopt && !hasInput)
        return fail(Message("table", "A position can be adopted only from an input, such as a camera."));
    if (plan.adopt && !(plan.position.empty() && base::trimmed(plan.moves).empty()))
        return fail(Message("table", "A match starts either from what is on the table or from a given position, not "
                                     "from both."));

    std::optional<match::Match> match;
    if (match::Match::isTaken(plan.record)) {
        auto resumed = resumeMatch(*game, plan.record);
        if (!resumed)
            return fail(resumed.error());
        match = std::move(*resumed);
    }
    // A finished match keeps the seats that played it.
    const auto seats = match && match->over()
                           ? match->seats()
                           : seatsFor(*game, plan, hasInput, match ? match->seats() : std::vector<Occupant>());
    if (!seats)
        return fail(seats.error());
    auto players = playersFor(*seats, makePlayer);
    if (!players)
        return fail(players.error());
    for (const std::shared_ptr<ai::Player>& player : *players) {
        if (const Result<> able = player ? player->accepts(game) : Result<>(); !able)
            return fail(able.error());
    }
    if (!match) {
        auto started = newMatch(game, plan, *seats);
        if (!started)
            return fail(started.error());
        match = std::move(*started);
    }
    if (const auto seated = match->setSeats(*seats); !seated)
        return fail(seated.error());

    const bool untouched = match->record().tree.size() == 1 && match->record().header.position.empty();
    return Opening{std::move(*match), std::move(*players), plan.adopt && untouched};
}

} // namespace tafla::table
