#include "ai/Evaluator.h"

#include <algorithm>
#include <cmath>

namespace tafla::ai {
namespace {

constexpr double pointWorth = 100;
constexpr double pieceWorth = 100;
/// Whoever is to move can lengthen a line before it is blocked.
constexpr double initiative = 1.5;

} // namespace

board::SeatSet teamOf(const rules::Game& game, board::Seat seat)
{
    const std::vector<board::SeatSet>& teams = game.traits().teams;
    return seat.index() < std::ssize(teams) ? teams[seat.index()] : board::SeatSet(seat);
}

Evaluator::Evaluator(const rules::Game& game, board::SeatSet team)
    : m_game(game), m_team(team), m_lines(game), m_tops(game.board().siteCount())
{
    for (int index = 0; index < game.seatCount(); ++index) {
        const board::Seat seat(index);
        if (!team.contains(seat) && teamOf(game, seat).first() == seat)
            m_rivals.push_back(teamOf(game, seat));
    }
}

Score Evaluator::estimate(const rules::Cursor& cursor)
{
    const rules::Traits& traits = m_game.traits();
    const bool hasLines = !traits.winningLines.empty();
    const bool countsPieces = !traits.scores && !traits.onlyAdds;

    BySeat worth{};
    if (hasLines || countsPieces)
        cursor.runner().tops(cursor.state(), m_tops);
    if (hasLines)
        addLines(cursor, worth);
    if (countsPieces)
        addPieces(worth);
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

void Evaluator::addPieces(BySeat& worth) const
{
    const int cells = m_game.board().cellCount();
    for (const board::Piece piece : std::span(m_tops).first(cells)) {
        if (piece.exists() && piece.owner.exists())
            worth[piece.owner.index()] += pieceWorth;
    }
}

} // namespace tafla::ai
