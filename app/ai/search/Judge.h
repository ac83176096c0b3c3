// Scores the positions at which a search stops.
#pragma once

#include "ai/Evaluator.h"
#include "ai/search/Path.h"

#include <algorithm>

namespace tafla::ai {

/// Every score is for the asking seat's team.
///
/// Where there is chance, scores have to be averaged, and only chances of winning can be: two equal leads are not as
/// good as a double lead and none. So there a score is the chance, spread over ±certain, and elsewhere it is points.
class Judge {
public:
    static constexpr Score certain = bestEstimate / 2;

    Judge(const rules::Game& game, const Features& features, const Weights& weights, double clearLead, board::Seat seat)
        : m_evaluator(features, weights),
          m_seat(seat),
          m_team(teamOf(game, seat)),
          m_clearLead(clearLead),
          m_byChance(game.traits().chance)
    {
    }

    board::SeatSet team() const { return m_team; }

    Score estimate(const Path& path)
    {
        const Score points = m_evaluator.estimate(path.runner(), path.state(), m_seat);
        if (m_byChance)
            return static_cast<Score>((certain - 1) * (2 * winningChance(points, m_clearLead) - 1));
        // A lead fades as a draw comes near, so that the side which has it gets on with the game.
        return static_cast<Score>(points * (1 - path.staleness() / 2));
    }

    Score ending(const rules::Outcome& outcome, int ply) const { return scoreOfEnding(outcome, m_team, ply); }

    /// The score of so many clear leads, near an even game.
    Score leads(double count) const { return static_cast<Score>(count * (m_byChance ? certain / 2.0 : m_clearLead)); }

    /// As Answer::value.
    double valueOf(Score score) const
    {
        constexpr double shortOfCertain = 0.99;
        if (isDecided(score))
            return isWin(score) ? 1 : -1;
        const double value =
            m_byChance ? static_cast<double>(score) / certain : 2 * winningChance(score, m_clearLead) - 1;
        return std::clamp(value, -shortOfCertain, shortOfCertain);
    }

private:
    Evaluator m_evaluator;
    board::Seat m_seat;
    board::SeatSet m_team;
    double m_clearLead;
    bool m_byChance;
};

} // namespace tafla::ai
