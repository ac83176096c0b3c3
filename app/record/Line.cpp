#include "record/Line.h"

#include "base/Text.h"
#include "record/Notes.h"

#include <algorithm>
#include <utility>

namespace tafla::record {

Line::Spare& Line::spare()
{
    thread_local Spare kept;
    return kept;
}

Line::Line(rules::GamePtr game) : m_game(std::move(game))
{
    if (Spare& kept = spare(); kept.game == m_game && kept.scribe) {
        m_scribe = std::move(kept.scribe);
        m_stops = std::move(kept.stops);
    } else {
        m_scribe = std::make_unique<rules::Scribe>(*m_game);
        m_stops.resize(1);
    }
}

Line::~Line()
{
    constexpr std::size_t mostStopsKept = 1000;
    if (!m_scribe || m_stops.size() > mostStopsKept)
        return;
    Spare& kept = spare();
    kept.scribe = std::move(m_scribe);
    kept.stops = std::move(m_stops);
    kept.game = m_game;
}

Result<Line> Line::open(const rules::GamePtr& game, std::string_view position)
{
    Line line(game);
    Result<rules::State> start =
        base::trimmed(position).empty() ? game->start() : line.scribe().runner().parsePosition(position);
    if (!start)
        return fail(start.error());
    line.top() = {.state = *start, .fresh = *start};
    return line;
}

Result<Line> Line::open(const Record& record)
{
    const auto game = gameOf(record);
    if (!game)
        return fail(game.error());
    auto line = open(*game, record.header.position);
    if (!line)
        return fail(line.error().at(record.fileName, record.positionLine));
    return line;
}

void Line::enter(MoveTree::NodeId node)
{
    if (++m_depth == m_stops.size())
        m_stops.emplace_back();
    const Stop& earlier = m_stops[m_depth - 1];
    Stop& stop = top();
    stop.node = node;
    stop.state = earlier.state;
    stop.fresh.reset();
    stop.move.reset();
    stop.historyBefore = m_history.size();
    stop.hasOwnHistory = false;
    stop.plies = earlier.plies;
}

void Line::leave()
{
    if (top().hasOwnHistory) {
        m_history = std::move(m_earlierHistories.back());
        m_earlierHistories.pop_back();
    }
    m_history.resize(top().historyBefore);
    --m_depth;
}

Result<> Line::setUp(const Setup& setup)
{
    const auto seatOf = [](int number) { return number == 0 ? board::Seat() : board::Seat::fromNumber(number); };
    const auto isSeat = [&](int number) { return number >= 0 && number <= m_game->seatCount(); };
    const Message foreign("record", "The set-up names a seat or a piece that this game does not have.");
    if (!isSeat(setup.toMove))
        return fail(foreign);
    std::vector<rules::Scribe::Placement> placements;
    for (const Setup::Change& change : setup.changes) {
        const board::Site site = m_game->board().find(change.site);
        if (!site.exists())
            return fail(Message("record", "The board has no site \"%1\".").with(base::excerpt(change.site)));
        if (!isSeat(change.seat) || change.kind.value_or(0) < 0 || change.kind >= board::Piece::hiddenKind)
            return fail(foreign);
        placements.push_back({site, change.kind
                                        ? board::Piece{static_cast<std::uint8_t>(*change.kind), seatOf(change.seat)}
                                        : board::Piece()});
    }
    Result<rules::State> edited = m_scribe->edited(state(), placements, seatOf(setup.toMove));
    if (!edited)
        return fail(edited.error());
    top().state = *edited;
    top().fresh = std::move(*edited);
    if (!std::exchange(top().hasOwnHistory, true))
        m_earlierHistories.push_back(std::exchange(m_history, {}));
    return {};
}

Result<rules::Move> Line::find(std::string_view text)
{
    if (std::optional<rules::State> resumed = m_scribe->resumed(state(), m_history)) {
        top().state = *resumed;
        top().fresh = std::move(resumed);
    }
    return m_scribe->read(state(), m_history, text);
}

void Line::play(rules::Move move)
{
    Stop& stop = top();
    stop.move = move;
    stop.plies += m_scribe->isForcedPass(stop.state, move) ? 0 : 1;
    m_scribe->runner().apply(stop.state, m_history, move);
}

Result<> Line::step(const MoveTree& tree, MoveTree::NodeId node)
{
    enter(node);
    if (const Setup* setup = tree.setup(node)) {
        if (Result<> done = setUp(*setup); !done)
            return done;
    }
    if (tree[node].move.empty())
        return {};
    const Result<rules::Move> move = find(tree[node].move);
    if (!move)
        return fail(move.error());
    play(*move);
    return {};
}

Result<> Line::goTo(const Record& record, MoveTree::NodeId target)
{
    const MoveTree& tree = record.tree;
    const auto isBehind = [&](MoveTree::NodeId node) {
        const auto depth = static_cast<std::size_t>(tree[node].depth);
        return depth <= m_depth && m_stops[depth].node == node;
    };
    std::vector<MoveTree::NodeId> ahead;
    for (; !isBehind(target); target = tree[target].parent)
        ahead.push_back(target);
    while (node() != target)
        leave();
    std::ranges::reverse(ahead);
    for (const MoveTree::NodeId next : ahead) {
        if (const Result<> stepped = step(tree, next); !stepped) {
            leave();
            return fail(stepped.error().at(record.fileName, tree[next].line));
        }
    }
    return {};
}

rules::Cursor Line::cursor(bool beforeMove) const
{
    std::size_t first = m_depth;
    while (!m_stops[first].fresh)
        --first;
    rules::Cursor cursor(m_game, *m_stops[first].fresh);
    for (std::size_t depth = first; depth + (beforeMove ? 1 : 0) <= m_depth; ++depth) {
        if (m_stops[depth].move)
            cursor.play(*m_stops[depth].move);
    }
    if (beforeMove && move() && cursor.outcome().over)
        cursor.setClaims(rules::Claims::Ignored);
    return cursor;
}

void Line::letGoOn(rules::Cursor& cursor) const
{
    if (!cursor.outcome().over)
        return;
    if (std::optional<rules::State> resumed = m_scribe->resumed(state(), m_history))
        cursor = rules::Cursor(m_game, std::move(*resumed));
    else
        cursor.setClaims(rules::Claims::Ignored);
}

} // namespace tafla::record
