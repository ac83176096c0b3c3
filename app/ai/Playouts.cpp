#include "ai/Playouts.h"

#include "ai/Budget.h"

#include <algorithm>
#include <unordered_map>

namespace tafla::ai {
namespace {

constexpr int shareOfLimits = 4;
constexpr int mostPlayoutsPerMove = 100;
/// Every move begins with this many average games, so that one lucky game does not put it first.
constexpr double priorGames = 10;

struct Tally {
    int games = 0;
    int wins = 0;
    int lastGame = -1;
};

} // namespace

void orderByPlayouts(rules::Cursor cursor, const Request& request, std::span<RankedMove> moves)
{
    Request share = request;
    if (share.limits.time)
        *share.limits.time /= shareOfLimits;
    if (share.limits.nodes)
        *share.limits.nodes /= shareOfLimits;
    Budget budget(share);
    base::Random random(request.seed);

    std::unordered_map<std::uint64_t, Tally> tallies;
    for (const RankedMove& each : moves)
        tallies[each.move.bits()] = {};
    Tally all;
    std::vector<rules::Move> legal;
    std::vector<Tally*> made;
    const int rootPly = cursor.ply();
    while (all.games < mostPlayoutsPerMove * std::ssize(moves)) {
        made.clear();
        for (cursor.list(legal); !legal.empty() && budget.spendNode(); cursor.list(legal)) {
            const rules::Move move = rules::drawByWeight(cursor.runner(), cursor.state(), legal, random);
            const auto tally = cursor.mover(move) == request.seat ? tallies.find(move.bits()) : tallies.end();
            if (tally != tallies.end() && std::exchange(tally->second.lastGame, all.games) != all.games)
                made.push_back(&tally->second);
            cursor.play(move);
        }
        if (budget.spent())
            break;
        const bool won = cursor.outcome().winners.contains(request.seat);
        made.push_back(&all);
        for (Tally* tally : made) {
            ++tally->games;
            tally->wins += won ? 1 : 0;
        }
        while (cursor.ply() > rootPly)
            cursor.undo();
    }

    const double average = static_cast<double>(all.wins) / std::max(all.games, 1);
    std::ranges::stable_sort(moves, std::greater(), [&](const RankedMove& each) {
        const Tally& tally = tallies[each.move.bits()];
        return (tally.wins + priorGames * average) / (tally.games + priorGames);
    });
}

} // namespace tafla::ai
