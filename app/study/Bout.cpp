#include "study/Bout.h"

#include "base/Limits.h"
#include "record/Games.h"
#include "rules/Scripted.h"
#include "study/Work.h"

#include <algorithm>

namespace tafla::study {
namespace {

rules::Move openingMove(rules::Cursor& cursor, std::vector<rules::Move> moves, base::Random& random)
{
    for (;;) {
        const auto move = moves.begin() + random.below(static_cast<std::uint32_t>(moves.size()));
        cursor.play(*move);
        const bool ends = cursor.outcome().over;
        cursor.undo();
        if (!ends || moves.size() == 1)
            return *move;
        moves.erase(move);
    }
}

Bout lostBy(board::Seat seat, const Message& reason, const rules::Game& game, int plies)
{
    return {.end = reason == engines::resignation() ? Bout::End::Resignation : Bout::End::Forfeit,
            .winners = record::rivalsOf(game, seat),
            .plies = plies,
            .loser = seat,
            .reason = reason};
}

} // namespace

double Bout::share(std::span<const board::SeatSet> sides, board::SeatSet seats) const
{
    int sharers = 0;
    int ours = 0;
    for (const board::SeatSet side : sides) {
        if (winners.empty() || winners.contains(side.first())) {
            ++sharers;
            ours += seats.contains(side.first()) ? 1 : 0;
        }
    }
    return static_cast<double>(ours) / std::max(sharers, 1);
}

Result<ai::Player*> Arena::playerOf(int contestant, board::Seat seat)
{
    // One process plays all of an engine's seats.
    std::unique_ptr<ai::Player>& player =
        m_players[{contestant, m_contestants[contestant].isEngine ? board::Seat() : seat}];
    if (!player) {
        auto made = m_contestants[contestant].make();
        if (!made)
            return fail(made.error());
        player = std::move(*made);
    }
    return player.get();
}

Result<ai::Answer> Arena::ask(const rules::Cursor& cursor, std::span<const int> seating, const Terms& terms)
{
    const board::Seat seat = cursor.actors().seats.first();
    const Result<ai::Player*> player = playerOf(seating[seat.index()], seat);
    if (!player)
        return fail(player.error());
    return (*player)->choose(
        cursor, {.limits = terms.limits, .seed = seedOf(terms.seed, cursor.ply()), .stop = terms.stop, .seat = seat});
}

/// Another move is judged by how the next seat would stand after it.
rules::Move Arena::vary(rules::Cursor& cursor, const ai::Answer& best, std::span<const int> seating, const Terms& terms,
                        base::Random& random)
{
    constexpr int tries = 2;
    constexpr double nearlyAsGood = 0.15;
    if (best.proof && best.proof->kind != ai::Proof::Kind::Draw)
        return best.move;
    const board::SeatSet team = cursor.game().traits().teams[cursor.mover(best.move).index()];
    for (int attempt = 0; attempt < tries; ++attempt) {
        const rules::Move other = cursor.randomMove(random);
        if (other == best.move)
            break;
        cursor.play(other);
        const rules::Actors next = cursor.actors();
        const Result<ai::Answer> reply = next.chance ? fail(Message()) : ask(cursor, seating, terms);
        cursor.undo();
        if (reply && (team.contains(next.seats.first()) ? reply->value : -reply->value) >= best.value - nearlyAsGood)
            return other;
    }
    return best.move;
}

Bout Arena::play(rules::Cursor& cursor, std::span<const int> seating, const Terms& terms)
{
    for (const auto& [key, player] : m_players) {
        if (player && std::ranges::count(seating, key.first) > 0)
            player->newGame();
    }
    // Apart, so that both games of a pair get the same dice whoever moves at random.
    base::Random dice(terms.seed);
    base::Random whim(~terms.seed);
    std::vector<rules::Move> moves;
    // A script may offer its computer more than it lists, and has no limit of its own on a game's length.
    const bool hasScript = rules::scripted(cursor.game());
    const int mostPlies = terms.mostPlies == 0 && hasScript ? base::limits::scriptedMoves : terms.mostPlies;
    for (int plies = 0, decisions = 0;; ++plies) {
        cursor.list(moves);
        if (terms.stop.stop_requested())
            return {.end = Bout::End::Cancelled};
        if (moves.empty())
            return {.winners = cursor.outcome().winners, .plies = plies};
        if (mostPlies > 0 && plies >= mostPlies)
            return {.end = Bout::End::TooLong, .plies = plies};

        const rules::Actors actors = cursor.actors();
        const board::Seat seat = actors.seats.first();
        if (actors.seats.size() > 1)
            std::erase_if(moves, [&](rules::Move move) { return cursor.mover(move) != seat; });
        rules::Move move;
        if (actors.chance)
            move = rules::drawByWeight(cursor.runner(), cursor.state(), moves, dice);
        else if (decisions++ < terms.randomPlies)
            move = openingMove(cursor, moves, whim);
        else if (m_contestants[seating[seat.index()]].isRandom)
            move = moves[whim.below(static_cast<std::uint32_t>(moves.size()))];
        else if (moves.size() == 1 && !hasScript && !m_contestants[seating[seat.index()]].isEngine)
            move = moves.front();
        else if (const Result<ai::Answer> best = ask(cursor, seating, terms))
            move = decisions <= terms.variedPlies ? vary(cursor, *best, seating, terms, whim) : best->move;
        else
            return lostBy(seat, best.error(), cursor.game(), plies);
        if (terms.watch)
            terms.watch(cursor, move, static_cast<int>(moves.size()));
        cursor.play(move);
    }
}

void rewind(rules::Cursor& cursor, int ply)
{
    while (cursor.ply() > ply)
        cursor.undo();
}

int pliesForVariety(const rules::Cursor& start, std::int64_t games)
{
    constexpr int longestOpening = 8;
    constexpr double fewestOpenings = 50;
    rules::Cursor cursor = start;
    base::Random random(0);
    int plies = 0;
    double openings = 1;
    while (plies < longestOpening && openings < std::max(fewestOpenings, static_cast<double>(games))
           && !cursor.outcome().over) {
        openings *= static_cast<double>(cursor.moves().size());
        plies += cursor.actors().chance ? 0 : 1;
        cursor.play(cursor.randomMove(random));
    }
    // In a very short game, the players must be left something to decide.
    return cursor.outcome().over ? plies / 3 : plies;
}

} // namespace tafla::study
