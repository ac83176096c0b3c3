#include "ai/Evaluator.h"

#include "ai/eval/Gauge.h"

#include <algorithm>

namespace tafla::ai {
namespace {

double sumOver(board::SeatSet team, const BySeat<double>& bySeat)
{
    double sum = 0;
    for (const board::Seat seat : team)
        sum += bySeat[seat.index()];
    return sum;
}

} // namespace

struct Evaluator::Parts {
    const Model& model;
    Look look;
    std::vector<double> weights; // By slot.
    std::vector<std::unique_ptr<Gauge>> gauges;
    std::vector<Gauge*> weighty;
    BySeat<board::SeatSet> teams;

    /// Nobody, in a game that all play together.
    board::SeatSet bestRival(board::Seat seat, const BySeat<double>& points) const
    {
        board::SeatSet best;
        for (const board::SeatSet team : teams) {
            if (team.empty())
                break;
            if (!team.contains(seat) && (best.empty() || sumOver(team, points) > sumOver(best, points)))
                best = team;
        }
        return best;
    }
};

Evaluator::Evaluator(const Features& features, const Weights& weights)
    : m_parts(std::make_unique<Parts>(Parts{features.model(), Look(features.model().profile())}))
{
    const Model& model = features.model();
    m_parts->weights.resize(model.features().size());
    for (std::size_t index = 0; index < std::min(weights.size(), model.listed().size()); ++index)
        m_parts->weights[model.listed()[index]] = weights[index];
    for (const Model::Part& part : model.parts()) {
        m_parts->gauges.push_back(part.gauge->copy());
        const auto first = m_parts->weights.begin();
        if (std::any_of(first + part.first, first + part.end, [](double weight) { return weight != 0; })) {
            m_parts->weighty.push_back(m_parts->gauges.back().get());
            m_parts->weighty.back()->weigh(m_parts->weights);
        }
    }
    for (int seat = 0; seat < model.game().seatCount(); ++seat)
        m_parts->teams[seat] = teamOf(model.game(), board::Seat(seat));
}

Evaluator::~Evaluator() = default;

Score Evaluator::estimate(rules::Runner& runner, const rules::State& state, board::Seat seat)
{
    Parts& parts = *m_parts;
    parts.look.at(runner, state);
    Tally tally{parts.weights.data()};
    for (Gauge* gauge : parts.weighty)
        gauge->measure(parts.look, tally);
    const double lead =
        sumOver(parts.teams[seat.index()], tally.points) - sumOver(parts.bestRival(seat, tally.points), tally.points);
    return static_cast<Score>(std::clamp<double>(lead + std::copysign(0.5, lead), -bestEstimate, bestEstimate));
}

Valuation Evaluator::explain(const rules::Cursor& cursor, board::Seat seat)
{
    Parts& parts = *m_parts;
    parts.look.at(cursor.runner(), cursor.state());
    std::vector<BySeat<double>> amounts(parts.weights.size());
    Tally tally{parts.weights.data(), amounts.data()};
    for (const std::unique_ptr<Gauge>& gauge : parts.gauges)
        gauge->measure(parts.look, tally);

    const board::SeatSet rival = parts.bestRival(seat, tally.points);
    Valuation valuation;
    for (const Slot slot : parts.model.listed()) {
        valuation.terms.push_back(
            {sumOver(parts.teams[seat.index()], amounts[slot]), sumOver(rival, amounts[slot]), parts.weights[slot]});
        valuation.points += valuation.terms.back().points();
    }
    return valuation;
}

board::SeatSet teamOf(const rules::Game& game, board::Seat seat)
{
    const std::vector<board::SeatSet>& teams = game.traits().teams;
    return seat.index() < std::ssize(teams) ? teams[seat.index()] : board::SeatSet(seat);
}

} // namespace tafla::ai
