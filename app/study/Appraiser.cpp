#include "study/Appraiser.h"

#include "ai/Opponents.h"
#include "rules/Scripted.h"

#include <algorithm>

namespace tafla::study {
namespace {

/// Two dice have 21 rolls. Beyond that, some are drawn.
constexpr int mostRolls = 21;
/// A game that offers no choice for so many plies is left to luck.
constexpr int mostPliesToAChoice = 40;
constexpr int gamesOfLuck = 200;

ai::Limits partOf(ai::Limits limits, int parts)
{
    if (limits.time)
        limits.time = std::max(*limits.time / parts, std::chrono::milliseconds(1));
    if (limits.nodes)
        limits.nodes = std::max<std::uint64_t>(*limits.nodes / parts, 1);
    return limits;
}

bool hasValue(const ai::Answer& answer)
{
    return answer.value != 0 || answer.proof || answer.depth > 0 || answer.nodes > 0;
}

/// A script's own estimate, if it has one. It sees every card, so all moves are judged by one measure.
std::optional<double> scriptsChance(const rules::Cursor& cursor, board::Seat seat,
                                    std::optional<rules::Move> after = {})
{
    rules::ScriptedRunner* runner = rules::scripted(cursor.runner());
    if (!runner)
        return {};
    rules::State state = cursor.state();
    rules::History history;
    if (after)
        runner->apply(state, history, *after);
    const rules::Outcome outcome = runner->outcome(state, history);
    return outcome.over ? shareOf(cursor.game(), outcome, seat) : runner->chances(state, seat);
}

Appraisal appraisalFrom(const rules::Cursor& cursor, const ai::Answer& answer)
{
    const board::Seat seat = cursor.mover(answer.move);
    return {.seat = seat,
            .chance = scriptsChance(cursor, seat, answer.move).value_or(answer.winningChance()),
            .line = answer.line.empty() ? std::vector{answer.move} : answer.line,
            .proof = answer.proof,
            .depth = answer.depth};
}

} // namespace

double shareOf(const rules::Game& game, const rules::Outcome& outcome, board::Seat seat)
{
    const std::vector<board::SeatSet> sides = sidesOf(game);
    if (outcome.winners.empty())
        return sides.size() == 1 ? 0 : 1 / static_cast<double>(sides.size());
    const auto won = [&](board::SeatSet side) { return (side.bits() & outcome.winners.bits()) != 0; };
    return won(game.traits().teams[seat.index()]) ? 1 / static_cast<double>(std::ranges::count_if(sides, won)) : 0;
}

Result<Appraiser> Appraiser::make(const Contestant& judge, const rules::GamePtr& game, std::uint64_t seed,
                                  std::stop_token stop)
{
    auto player = judge.make();
    if (Result<> able = player ? (*player)->accepts(game) : fail(player.error()); !able)
        return fail(able.error());
    Appraiser made;
    made.m_player = std::move(*player);
    made.m_valuer = *ai::makeOpponent(ai::defaultOpponent);
    made.m_seed = seed;
    made.m_stop = std::move(stop);
    return made;
}

Result<ai::Answer> Appraiser::ask(const rules::Cursor& cursor, const ai::Limits& limits,
                                  std::function<void(const ai::Answer&)> progress)
{
    const ai::Request request{.limits = limits, .seed = m_seed, .stop = m_stop, .progress = std::move(progress)};
    Result<ai::Answer> answer = m_player->choose(cursor, request);
    if (answer ? hasValue(*answer) : answer.error() != engines::resignation())
        return answer;
    Result<ai::Answer> valued = m_valuer->choose(cursor, request);
    if (valued && answer && answer->move != valued->move) {
        valued->move = answer->move;
        valued->line = {answer->move};
        valued->proof.reset();
    }
    return valued;
}

Result<Appraisal> Appraiser::appraise(const rules::Cursor& cursor, const ai::Limits& limits,
                                      const std::function<void(const Appraisal&)>& progress)
{
    if (!cursor.actors().chance && cursor.moves().size() > 1) {
        const auto tell = [&](const ai::Answer& soFar) {
            if (progress)
                progress(appraisalFrom(cursor, soFar));
        };
        const Result<ai::Answer> answer = ask(cursor, limits, tell);
        if (!answer)
            return fail(answer.error());
        return appraisalFrom(cursor, *answer);
    }
    const board::Seat toMove = cursor.view().toMove;
    const board::Seat seat = toMove.exists() ? toMove : board::Seat(0);
    const Result<double> chance = chanceOf(cursor, seat, limits);
    if (!chance)
        return fail(chance.error());
    return Appraisal{.seat = seat, .chance = *chance};
}

Result<double> Appraiser::chanceOf(rules::Cursor cursor, board::Seat seat, const ai::Limits& limits)
{
    if (const std::optional<double> told = scriptsChance(cursor, seat))
        return *told;
    return playOn(std::move(cursor), seat, limits, true);
}

Result<double> Appraiser::playOn(rules::Cursor cursor, board::Seat seat, const ai::Limits& limits, bool averagesRolls)
{
    const rules::Game& game = cursor.game();
    const auto sides = static_cast<int>(sidesOf(game).size());
    base::Random random(m_seed + cursor.ply());
    for (int step = 0; step < mostPliesToAChoice; ++step) {
        const std::vector<rules::Move> moves = cursor.moves();
        if (moves.empty())
            return shareOf(game, cursor.outcome(), seat);
        // Players spend no thought on a forced move, and so have no value for it.
        if (moves.size() == 1 || cursor.actors().chance) {
            if (moves.size() > 1 && averagesRolls)
                return overRolls(cursor, seat, limits);
            cursor.play(cursor.randomMove(random));
            continue;
        }
        const bool isOurs = game.traits().teams[seat.index()].contains(cursor.actors().seats.first());
        const Result<ai::Answer> answer = ask(cursor, isOurs || sides == 2 ? limits : partOf(limits, sides));
        if (!answer)
            return fail(answer.error());
        if (isOurs || sides == 2)
            return isOurs ? answer->winningChance() : 1 - answer->winningChance();
        cursor.play(answer->move);
    }
    return byRandomPlay(cursor, seat);
}

Result<double> Appraiser::overRolls(const rules::Cursor& cursor, board::Seat seat, const ai::Limits& limits)
{
    std::vector<rules::Move> rolls = cursor.moves();
    const bool drawn = std::ssize(rolls) > mostRolls;
    if (drawn) {
        base::Random random(m_seed);
        rolls.resize(mostRolls);
        std::ranges::generate(rolls, [&] { return cursor.randomMove(random); });
    }
    double sum = 0;
    double weights = 0;
    for (const rules::Move roll : rolls) {
        rules::Cursor rolled = cursor;
        rolled.play(roll);
        Result<double> chance = playOn(std::move(rolled), seat, partOf(limits, static_cast<int>(rolls.size())), false);
        if (!chance)
            return chance;
        const double weight = drawn ? 1 : cursor.weight(roll);
        sum += weight * *chance;
        weights += weight;
    }
    return sum / weights;
}

double Appraiser::byRandomPlay(const rules::Cursor& cursor, board::Seat seat) const
{
    base::Random random(m_seed);
    double sum = 0;
    for (int game = 0; game < gamesOfLuck && !m_stop.stop_requested(); ++game) {
        rules::State state = cursor.state();
        rules::History history = cursor.history();
        sum += shareOf(cursor.game(), cursor.runner().playout(state, history, random).outcome, seat);
    }
    return sum / gamesOfLuck;
}

} // namespace tafla::study
