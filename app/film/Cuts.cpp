#include "film/Cuts.h"

#include "record/Walker.h"

#include <algorithm>
#include <set>

namespace tafla::film {
namespace {

using namespace std::chrono_literals;

struct SeenMove {
    record::MoveTree::NodeId node = record::MoveTree::root;
    Time time;
    bool byPerson = false;
};

Result<std::vector<SeenMove>> movesToBeSeen(const record::Record& record)
{
    Result<record::Walker> walker = record::Walker::open(record);
    if (!walker)
        return fail(walker.error());
    std::vector<SeenMove> moves;
    for (const record::MoveTree::NodeId node : record.tree.inOrder()) {
        if (!record.tree[node].time || record.tree[node].move.empty())
            continue;
        if (const Result<> reached = walker->goTo(node); !reached)
            return fail(reached.error());
        const rules::Cursor before = walker->cursorBeforeMove();
        const board::Seat seat = before.mover(*walker->move());
        const std::vector<record::Occupant>& seats = record.header.seats;
        if (!before.steps(*walker->move()).transfers.empty()) {
            moves.push_back(
                {node, *record.tree[node].time,
                 seat.exists() && (seat.index() >= std::ssize(seats) || seats[seat.index()].isLocalPerson())});
        }
    }
    return moves;
}

} // namespace

Result<std::map<record::MoveTree::NodeId, Span>> cutMoves(const record::Record& record, std::span<const Span> placings)
{
    const Result<std::vector<SeenMove>> moves = movesToBeSeen(record);
    if (!moves)
        return fail(moves.error());
    std::set<Time> events;
    std::map<Time, Time> placedAt;
    for (const SeenMove& move : *moves)
        events.insert(move.time);
    for (const Span& placing : placings) {
        events.insert({placing.from, placing.to});
        placedAt[placing.from] = placing.to;
    }

    // Moves that the table recognised together are a few milliseconds apart, and share a clip.
    constexpr auto together = 100ms;
    std::map<record::MoveTree::NodeId, Span> cuts;
    for (const auto& [node, time, byPerson] : *moves) {
        const auto later = events.upper_bound(time);
        const Duration quiet = later == events.end() ? Duration::max() : *later - time;
        Span span{time, time};
        if (const auto placed = placedAt.find(time); placed != placedAt.end() && placed->second > time + together) {
            span.to = placed->second;
        } else if (byPerson) {
            const auto since = events.lower_bound(time - together);
            span.from = since == events.begin() ? time - longestClip : *std::prev(since);
            // A moment to see the result, if no hand can have been on its way to the next move.
            span.to += quiet > 10s ? 1s : 0s;
        } else {
            span.to += std::clamp<Duration>(quiet / 2, 300ms, 2s);
        }
        cuts[node] = {std::max(span.from, span.to - longestClip), span.to};
    }
    return cuts;
}

} // namespace tafla::film
