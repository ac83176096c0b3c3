#include "film/Cuts.h"

#include "record/Walker.h"

#include <algorithm>
#include <set>

namespace tafla::film {
namespace {

using namespace std::chrono_literals;

/// Moves that the table recognised together are a few milliseconds apart, and share a clip.
constexpr auto together = 100ms;

Duration quietAfter(Time time, const std::set<Time>& events)
{
    const auto next = events.upper_bound(time + together);
    return next == events.end() ? Duration::max() : *next - time;
}

/// The table knows a move before the hand has left. This lets it go, but not the next one come.
Duration tailAfter(Time time, const std::set<Time>& completions)
{
    const Duration quiet = quietAfter(time, completions);
    return quiet > 10s ? 1s : std::min<Duration>(400ms, quiet / 4);
}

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
    std::set<Time> completions; // When something had been done on the table.
    std::map<Time, Time> placedAt;
    for (const Span& placing : placings) {
        events.insert({placing.from, placing.to});
        completions.insert(placing.to);
        if (placing.length() > together)
            placedAt[placing.from] = placing.to;
    }
    std::set<Time> othersMoves;
    for (const SeenMove& move : *moves) {
        if (!move.byPerson)
            othersMoves.insert(move.time);
    }
    // A computer can answer within the millisecond, and then it is the answer that had to be placed.
    const auto wasPlaced = [&](const SeenMove& move) {
        return placedAt.contains(move.time) && !(move.byPerson && othersMoves.contains(move.time));
    };
    for (const SeenMove& move : *moves) {
        events.insert(move.time);
        if (!wasPlaced(move))
            completions.insert(move.time);
    }

    std::map<record::MoveTree::NodeId, Span> cuts;
    for (const SeenMove& move : *moves) {
        const auto& [node, time, byPerson] = move;
        Span span{time, time};
        if (wasPlaced(move)) {
            span.to = placedAt[time] + tailAfter(placedAt[time], completions);
        } else if (byPerson) {
            const auto since = events.lower_bound(time - together);
            span = {since == events.begin() ? time - longestClip : *std::prev(since),
                    time + tailAfter(time, completions)};
        } else {
            span.to += std::clamp<Duration>(quietAfter(time, events) / 2, 300ms, 2s);
        }
        cuts[node] = {std::max(span.from, span.to - longestClip), span.to};
    }
    return cuts;
}

} // namespace tafla::film
