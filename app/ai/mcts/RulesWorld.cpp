#include "ai/mcts/RulesWorld.h"

#include <algorithm>
#include <cmath>

namespace tafla::ai::mcts {
namespace {

constexpr int moveKeys = 1 << 15;
/// A game that random moves have not ended by then is judged as it stands.
constexpr int longestPlayout = 400;
constexpr int movesBetweenLooks = 8;
/// A playout takes the one with the best record from so many moves drawn at random.
constexpr int contenders = 3;
constexpr float learningRate = 0.05F;
constexpr float gamesForPoints = 6;
/// The part of a reward that goes by the margin, so that a seat that is far ahead or behind still plays for points.
constexpr float shareForMargin = 0.1F;
constexpr double clearLead = 10;

constexpr float judgedExploration = 0.05F;
constexpr float gamesForJudge = 4;
constexpr int pliesBeforeJudging = 4;

float chanceOf(double lead)
{
    return static_cast<float>(1 / (1 + std::exp(-lead)));
}

std::uint16_t keyOfMove(rules::Move move, board::Seat seat)
{
    return static_cast<std::uint16_t>(base::scramble(8 * move.bits() + seat.index()) % moveKeys);
}

} // namespace

RulesWorld::RulesWorld(const rules::Cursor& cursor, board::Seat seat, JudgeMaker judges)
    : m_game(cursor.sharedGame()),
      m_runner(m_game->newRunner()),
      m_claims(cursor.claims()),
      m_judges(std::move(judges)),
      m_judge(m_judges ? m_judges() : nullptr),
      m_root(cursor.state()),
      m_rootHistory(cursor.history().size()),
      m_rootSeat(seat),
      m_state(m_root),
      m_history(cursor.history())
{
    m_runner->setClaims(m_claims);
}

RulesWorld::RulesWorld(const RulesWorld& other)
    : m_game(other.m_game),
      m_runner(m_game->newRunner()),
      m_claims(other.m_claims),
      m_judges(other.m_judges),
      m_judge(m_judges ? m_judges() : nullptr),
      m_root(other.m_root),
      m_rootHistory(other.m_rootHistory),
      m_rootSeat(other.m_rootSeat),
      m_history(other.m_history)
{
    m_runner->setClaims(m_claims);
    RulesWorld::restart();
}

Tuning RulesWorld::tuning() const
{
    if (m_judge)
        return {.exploration = judgedExploration, .raveGames = 1, .visitsToExpand = 2, .keys = moveKeys};
    // Where pieces stay put, a move means much the same whenever it is made.
    return {.exploration = 0.35F,
            .raveGames = m_game->traits().onlyAdds ? 300.0F : 30.0F,
            .visitsToExpand = 2,
            .keys = moveKeys};
}

void RulesWorld::restart()
{
    m_state = m_root;
    m_history.resize(m_rootHistory);
    m_atRoot = true;
}

void RulesWorld::play(Action action)
{
    m_runner->apply(m_state, m_history, rules::Move(action));
    m_atRoot = false;
}

double RulesWorld::leadOf(const rules::State& state, board::Seat seat) const
{
    const std::vector<double> scores = m_runner->scores(state);
    const rules::Traits& traits = m_game->traits();
    double own = 0;
    std::optional<double> rival;
    for (const board::SeatSet team : traits.teams) {
        double total = 0;
        for (const board::Seat member : team)
            total += traits.lowestScoreWins ? -scores[member.index()] : scores[member.index()];
        if (team.contains(seat))
            own = total;
        else
            rival = std::max(rival.value_or(total), total);
    }
    return own - rival.value_or(0);
}

board::Seat RulesWorld::list(std::vector<Candidate>& candidates, const Allowance& allowance)
{
    const board::Seat seat = m_atRoot ? m_rootSeat : m_runner->actors(m_state).seats.first();
    m_runner->list(m_state, m_history, m_moves);
    candidates.clear();
    m_leads.clear();
    bool rating = seat.exists() && (m_judge || m_game->traits().scores);
    const std::size_t historySize = m_history.size();
    for (const rules::Move move : m_moves) {
        if (m_runner->mover(m_state, move) != seat)
            continue;
        m_next = m_state;
        m_runner->apply(m_next, m_history, move);
        Candidate& candidate = candidates.emplace_back(Candidate{
            .action = move.bits(), .key = keyOfMove(move, seat), .outcome = m_runner->outcome(m_next, m_history)});
        m_history.resize(historySize);
        if (!seat.exists())
            candidate.prior.games = static_cast<float>(m_runner->weight(m_state, move));
        rating = rating && (m_leads.size() % movesBetweenLooks != 0 || !allowance.isOver());
        if (rating)
            m_leads.push_back(m_judge ? m_judge(*m_runner, m_next, seat) : leadOf(m_next, seat));
    }
    if (m_leads.empty())
        return seat;
    m_leads.resize(candidates.size(), std::ranges::min(m_leads));
    m_judge ? rateByJudge(candidates, seat) : rateByPoints(candidates);
    return seat;
}

void RulesWorld::rateByPoints(std::vector<Candidate>& candidates) const
{
    const auto [least, most] = std::ranges::minmax(m_leads);
    for (std::size_t index = 0; least < most && index < candidates.size(); ++index) {
        const auto share = static_cast<float>((m_leads[index] - least) / (most - least));
        candidates[index].prior.favour(gamesForPoints * share);
        candidates[index].prior.doubt(gamesForPoints * (1 - share));
    }
}

void RulesWorld::rateByJudge(std::vector<Candidate>& candidates, board::Seat seat) const
{
    // Every move looks like a gain until it is answered, so the best is taken only to keep what the seat has.
    const double answer = std::ranges::max(m_leads) - m_judge(*m_runner, m_state, seat);
    for (std::size_t index = 0; index < candidates.size(); ++index)
        candidates[index].prior = {gamesForJudge, gamesForJudge * chanceOf(m_leads[index] - answer)};
}

rules::Move RulesWorld::chooseInPlayout(board::Seat seat, base::Random& random)
{
    const auto any = [&] { return m_moves[random.below(static_cast<std::uint32_t>(m_moves.size()))]; };
    rules::Move best = any();
    for (int drawn = 1; drawn < contenders && m_moves.size() > 1; ++drawn) {
        const rules::Move other = any();
        if (m_records[keyOfMove(other, seat)] > m_records[keyOfMove(best, seat)])
            best = other;
    }
    return best;
}

Rewards RulesWorld::rewardsNow()
{
    const rules::Outcome outcome = m_runner->outcome(m_state, m_history);
    Rewards rewards = rewardsOf(outcome.winners, m_game->traits());
    if (m_judge && !outcome.over) {
        for (int seat = 0; seat < m_game->seatCount(); ++seat)
            rewards[seat] = chanceOf(m_judge(*m_runner, m_state, board::Seat(seat)));
        return rewards;
    }
    const float share = outcome.over ? shareForMargin : 1;
    for (int seat = 0; m_game->traits().scores && seat < m_game->seatCount(); ++seat) {
        const double lead = leadOf(m_state, board::Seat(seat));
        rewards[seat] += share * (static_cast<float>(0.5 + 0.5 * lead / (std::abs(lead) + clearLead)) - rewards[seat]);
    }
    return rewards;
}

std::optional<Rewards> RulesWorld::playOut(base::Random& random, const Allowance& allowance,
                                           std::vector<Played>& played)
{
    m_records.resize(moveKeys, rewardsOf({}, m_game->traits())[0]);
    for (int ply = 1; ply <= longestPlayout; ++ply) {
        // Always at the same seat's turn if that comes soon, so that no seat is a move ahead in only some playouts.
        const int overdue = ply - 1 - pliesBeforeJudging;
        if (m_judge && overdue >= 0
            && (m_runner->actors(m_state).seats.contains(m_rootSeat) || overdue >= 2 * m_game->seatCount()))
            break;
        m_runner->list(m_state, m_history, m_moves);
        if (m_moves.empty())
            break;
        if (ply % movesBetweenLooks == 0 && allowance.isOver())
            return std::nullopt;
        const board::Seat seat = m_runner->actors(m_state).seats.first();
        const rules::Move move =
            seat.exists() ? chooseInPlayout(seat, random) : rules::drawByWeight(*m_runner, m_state, m_moves, random);
        if (seat.exists())
            played.push_back({keyOfMove(move, seat), seat});
        m_runner->apply(m_state, m_history, move);
    }
    const Rewards rewards = rewardsNow();
    for (const Played move : played)
        m_records[move.key] += learningRate * (rewards[move.seat.index()] - m_records[move.key]);
    return rewards;
}

std::uint64_t RulesWorld::identity()
{
    std::uint64_t identity = m_runner->hash(m_state);
    for (const std::uint64_t earlier : m_history)
        identity += base::scramble(earlier);
    return identity;
}

std::optional<rules::Move> RulesWorld::moveOf(const rules::Cursor& /*cursor*/, Action action) const
{
    return rules::Move(action);
}

} // namespace tafla::ai::mcts
