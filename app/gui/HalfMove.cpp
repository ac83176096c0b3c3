#include "gui/HalfMove.h"

namespace tafla::gui {
namespace {

using board::Site;
using board::Transfer;

void liftTop(board::Position& position, Site from, Site to, int count)
{
    std::vector<board::Piece> lifted;
    while (std::ssize(lifted) < count && !position[from].empty()) {
        lifted.push_back(position[from].top());
        position[from].remove(lifted.back());
    }
    if (position[to].size() == 1 && !lifted.empty() && position[to].top().owner != lifted.front().owner)
        position[to] = {};
    std::for_each(lifted.rbegin(), lifted.rend(), [&](board::Piece piece) { position[to].push(piece); });
}

bool liesOnPath(const board::Board& board, Site site, const std::vector<Site>& path)
{
    const auto apart = [&](Site one, Site other) { return distance(board[one].centre, board[other].centre); };
    return std::ranges::adjacent_find(path,
                                      [&](Site from, Site to) {
                                          return site != from && site != to
                                                 && apart(from, site) + apart(site, to) < 1.001 * apart(from, to);
                                      })
           != path.end();
}

} // namespace

board::Position afterClicks(const board::Board& board, board::Position position, std::span<const board::Click> clicks,
                            std::span<const board::Steps* const> moves)
{
    std::vector<Site> path;
    for (const board::Click& click : clicks)
        path.insert(path.end(), click.sites.begin(), click.sites.end());
    if (path.empty() || moves.empty())
        return position;
    const std::vector<Transfer>& some = moves.front()->transfers;
    const auto isCertain = [&](const Transfer& transfer) {
        return std::ranges::all_of(moves, [&](const board::Steps* move) {
            return std::ranges::find(move->transfers, transfer) != move->transfers.end();
        });
    };

    // A new piece is put down as soon as its site has been chosen.
    if (position[path.front()].empty()) {
        for (const Transfer& transfer : some) {
            if (std::ranges::count(path, transfer.to) > 0 && isCertain(transfer))
                position[transfer.to].push(transfer.piece, transfer.count);
        }
        return position;
    }

    int leaving = 0;
    for (const Transfer& transfer : some) {
        leaving += transfer.from == path.front() ? transfer.count : 0;
        if (transfer.from.exists() && liesOnPath(board, transfer.from, path) && isCertain(transfer))
            position[transfer.from].remove(transfer.piece);
    }
    if (path.size() > 1 && position[path.front()].top().owner == position.toMove)
        liftTop(position, path.front(), path.back(), std::max(leaving, 1));
    return position;
}

} // namespace tafla::gui
