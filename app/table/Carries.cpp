#include "table/Carries.h"

#include <algorithm>
#include <map>

namespace tafla::table {
namespace {

/// A site whose pile is not as wanted.
struct Gap {
    board::Site site;
    board::Piece surplus; ///< Its top piece, if that has to go.
    board::Piece missing; ///< What comes next on the part that is right.
    int inTheWay = 0;     ///< How many pieces have to go.
};

std::vector<board::Piece> bottomUp(const board::Pile& pile)
{
    std::vector<board::Piece> pieces;
    for (const board::Pile::Run& run : pile.runs())
        pieces.insert(pieces.end(), run.count, run.piece);
    return pieces;
}

/// The last site first, which in an upright frame is from the bottom up.
std::vector<Gap> gapsBetween(const Piles& standing, const Piles& wanted)
{
    std::vector<Gap> gaps;
    for (int index = static_cast<int>(standing.size()) - 1; index >= 0; --index) {
        if (standing[index] == wanted[index])
            continue;
        const std::vector<board::Piece> is = bottomUp(standing[index]);
        const std::vector<board::Piece> should = bottomUp(wanted[index]);
        const auto [wrong, due] = std::ranges::mismatch(is, should);
        gaps.push_back({.site = board::Site(index),
                        .surplus = wrong != is.end() ? is.back() : board::Piece(),
                        .missing = due != should.end() ? *due : board::Piece(),
                        .inTheWay = static_cast<int>(is.end() - wrong)});
    }
    return gaps;
}

/// How many more of each piece are wanted than there are.
std::map<board::Piece, int> shortfall(const Piles& standing, const Piles& wanted)
{
    std::map<board::Piece, int> counts;
    for (std::size_t site = 0; site < standing.size(); ++site) {
        for (const board::Pile::Run& run : wanted[site].runs())
            counts[run.piece] += run.count;
        for (const board::Pile::Run& run : standing[site].runs())
            counts[run.piece] -= run.count;
    }
    return counts;
}

/// No site, if no cell is free both now and in the end.
board::Site freeCellNear(const board::Board& board, board::Site site, const Piles& standing, const Piles& wanted)
{
    const auto away = [&](board::Site other) { return distance(board[site].centre, board[other].centre); };
    board::Site nearest;
    for (int index = 0; index < board.cellCount(); ++index) {
        const board::Site cell(index);
        if (standing[index].empty() && wanted[index].empty() && (!nearest.exists() || away(cell) < away(nearest)))
            nearest = cell;
    }
    return nearest;
}

device::Carry chooseCarry(const board::Board& board, const Piles& standing, const Piles& wanted)
{
    const std::vector<Gap> gaps = gapsBetween(standing, wanted);
    for (const Gap& to : gaps) {
        const auto from = std::ranges::find(gaps, to.missing, &Gap::surplus);
        if (to.inTheWay == 0 && from != gaps.end())
            return {to.missing, from->site, to.site};
    }
    std::map<board::Piece, int> lacking = shortfall(standing, wanted);
    for (const Gap& from : gaps) {
        if (from.inTheWay > 0 && lacking[from.surplus] < 0)
            return {from.surplus, from.site, {}};
    }
    for (const Gap& to : gaps) {
        if (to.inTheWay == 0 && lacking[to.missing] > 0)
            return {to.missing, {}, to.site};
    }
    // What is left is a swap, or a stack that has to keep its order: some piece covers a site or a piece that is
    // needed.
    const Gap& blocked = *std::ranges::find_if(
        gaps, [](const Gap& gap) { return gap.inTheWay > 1 || (gap.inTheWay == 1 && gap.missing.exists()); });
    return {blocked.surplus, blocked.site, freeCellNear(board, blocked.site, standing, wanted)};
}

} // namespace

std::optional<device::Carry> nextCarry(const board::Board& board, const Piles& standing, const Piles& wanted)
{
    if (standing == wanted)
        return {};
    device::Carry carry = chooseCarry(board, standing, wanted);
    carry.fromLevel = carry.from.exists() ? standing[carry.from.index()].size() - 1 : 0;
    carry.toLevel = carry.to.exists() ? standing[carry.to.index()].size() : 0;
    carry.tallestPile = std::ranges::max_element(standing, {}, &board::Pile::size)->size();
    return carry;
}

Piles afterCarry(Piles piles, const device::Carry& carry)
{
    if (carry.from.exists())
        piles[carry.from.index()].remove(carry.piece);
    if (carry.to.exists())
        piles[carry.to.index()].push(carry.piece);
    return piles;
}

int piecesToFetch(const Piles& standing, const Piles& wanted)
{
    int total = 0;
    for (const auto& [piece, count] : shortfall(standing, wanted))
        total += std::max(count, 0);
    return total;
}

} // namespace tafla::table
