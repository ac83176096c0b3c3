#include "ai/OpenLines.h"

#include <algorithm>

namespace tafla::ai {
namespace {

/// By how many pieces are missing. Each step outweighs the few lines of the step below that cross one cell.
constexpr std::array<Score, 5> worthByMissing{600, 120, 24, 5, 1};

} // namespace

OpenLines::OpenLines(const rules::Game& game)
    : m_seatCount(game.seatCount()), m_linesThrough(game.board().siteCount()), m_counted(game.board().siteCount())
{
    for (const std::vector<board::Site>& sites : game.traits().winningLines) {
        for (const board::Site site : sites)
            m_linesThrough[site.index()].push_back(static_cast<int>(m_lines.size()));
        m_lines.push_back({.length = static_cast<int>(sites.size())});
    }
}

void OpenLines::update(std::span<const board::Piece> tops)
{
    for (std::size_t site = 0; site < tops.size(); ++site) {
        if (tops[site] == m_counted[site])
            continue;
        for (const int index : m_linesThrough[site]) {
            count(m_lines[index], m_counted[site], -1);
            count(m_lines[index], tops[site], +1);
            reassess(m_lines[index]);
        }
        m_counted[site] = tops[site];
    }
}

void OpenLines::count(Line& line, board::Piece piece, int change)
{
    if (!piece.exists())
        return;
    line.filled += change;
    if (piece.owner.exists())
        line.owned[piece.owner.index()] += change;
}

void OpenLines::reassess(Line& line)
{
    if (line.holder.exists())
        m_worth[line.holder.index()] -= line.worth;
    line.holder = {};
    for (int seat = 0; seat < m_seatCount && line.filled > 0; ++seat) {
        if (line.owned[seat] == line.filled) {
            line.holder = board::Seat(seat);
            line.worth = worthByMissing[std::min<std::size_t>(line.length - line.filled, worthByMissing.size() - 1)];
            m_worth[seat] += line.worth;
        }
    }
}

} // namespace tafla::ai
