#include "ai/Evaluator.h"

#include <algorithm>
#include <cmath>

namespace tafla::ai {
namespace {

constexpr double pointWorth = 100;
constexpr double freedomWorth = 6;
/// Whoever is to move can lengthen a line before it is blocked.
constexpr double initiative = 1.5;

/// One more move matters less to a seat that has many.
double freedomOf(const rules::Cursor& cursor)
{
    return std::sqrt(cursor.runner().count(cursor.state(), cursor.history()));
}

} // namespace

board::SeatSet teamOf(const rules::Game& game, board::Seat seat)
{
    const std::vector<board::SeatSet>& teams = game.traits().teams;
    return seat.index() < std::ssize(teams) ? teams[seat.index()] : board::SeatSet(seat);
}

Evaluator::Evaluator(const rules::Cursor& root, board::SeatSet team)
    : m_game(root.game()),
      m_team(team),
      m_lines(m_game),
      m_material(root.sharedGame()),
      m_usualFreedom(freedomOf(root)),
      m_tops(m_game.board().siteCount())
{
    for (int index = 0; index < m_game.seatCount(); ++index) {
        const board::Seat seat(index);
        if (!team.contains(seat) && teamOf(m_game, seat).first() == seat)
            m_rivals.push_back(teamOf(m_game, seat));
    }
}

Score Evaluator::estimate(const rules::Cursor& cursor)
{
    const rules::Traits& traits = m_game.traits();
    const bool hasLines = !traits.winningLines.empty();
    const bool countsPieces = !traits.onlyAdds && (!traits.scores || m_material.isSetUp());

    BySeat worth{};
    if (hasLines || countsPieces)
        cursor.runner().tops(cursor.state(), m_tops);
    if (hasLines)
        addLines(cursor, worth);
    if (countsPieces)
        m_material.add(m_tops, worth);
    if (!hasLines && !traits.scores)
        addFreedom(cursor, worth);
    if (traits.scores) {
        for (int seat = 0; const double points : cursor.scores())
            worth[seat++] += traits.lowestScoreWins ? -pointWorth * points : pointWorth * points;
    }

    // A mean, so that a team of two is not ahead of a lone seat for being two.
    const auto worthOf = [&](board::SeatSet team) {
        double sum = 0;
        for (const board::Seat seat : team)
            sum += worth[seat.index()];
        return sum / team.size();
    };
    const double rival = m_rivals.empty() ? 0 : worthOf(*std::ranges::max_element(m_rivals, {}, worthOf));
    return static_cast<Score>(std::clamp<double>(worthOf(m_team) - rival, -bestEstimate, bestEstimate));
}

void Evaluator::addLines(const rules::Cursor& cursor, BySeat& worth)
{
    m_lines.update(m_tops);
    const board::SeatSet toMove = cursor.actors().seats;
    for (int index = 0; index < m_game.seatCount(); ++index) {
        const board::Seat seat(index);
        worth[index] += m_lines.worth(seat) * (toMove.contains(seat) ? initiative : 1);
    }
}

/// The rules count moves only for the seat whose turn it is.
void Evaluator::addFreedom(const rules::Cursor& cursor, BySeat& worth) const
{
    if (const rules::Actors actors = cursor.actors(); !actors.chance && actors.seats.size() == 1)
        worth[actors.seats.first().index()] += freedomWorth * (freedomOf(cursor) - m_usualFreedom);
}

} // namespace tafla::ai
