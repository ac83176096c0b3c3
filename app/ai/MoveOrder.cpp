#include "ai/MoveOrder.h"

#include "base/Random.h"

#include <algorithm>

namespace tafla::ai {
namespace {

constexpr std::size_t meritSlots = 1 << 13;

} // namespace

MoveOrder::MoveOrder() : m_merit(meritSlots) {}

std::size_t MoveOrder::slotOf(rules::Move move)
{
    return base::scramble(move.bits()) % meritSlots;
}

std::size_t MoveOrder::bringForward(std::span<RankedMove> moves, std::optional<rules::Move> best, int ply) const
{
    auto front = moves.begin();
    for (const std::optional<rules::Move>& wanted : {best, m_killers[ply][0], m_killers[ply][1]}) {
        const auto found = wanted ? std::ranges::find(front, moves.end(), *wanted, &RankedMove::move) : moves.end();
        if (found != moves.end())
            std::iter_swap(front++, found);
    }
    return front - moves.begin();
}

void MoveOrder::reward(rules::Move move, int ply, int depth)
{
    m_merit[slotOf(move)] += depth * depth;
    if (m_killers[ply][0] != move)
        m_killers[ply] = {move, m_killers[ply][0]};
}

void sortByRank(std::span<RankedMove> moves)
{
    std::ranges::sort(moves, [](const RankedMove& a, const RankedMove& b) {
        return a.rank != b.rank ? a.rank > b.rank : a.move < b.move;
    });
}

} // namespace tafla::ai
