#include "record/Walker.h"

#include "record/Line.h"
#include "record/Notes.h"

namespace tafla::record {

Walker::Walker(const Record& record, std::unique_ptr<Line> line) : m_record(&record), m_line(std::move(line)) {}
Walker::Walker(Walker&& other) noexcept = default;
Walker& Walker::operator=(Walker&& other) noexcept = default;
Walker::~Walker() = default;

Result<Walker> Walker::open(const Record& record)
{
    auto line = Line::open(record);
    if (!line)
        return fail(line.error());
    return Walker(record, std::make_unique<Line>(std::move(*line)));
}

Result<> Walker::goTo(MoveTree::NodeId node)
{
    return m_line->goTo(*m_record, node);
}

MoveTree::NodeId Walker::node() const
{
    return m_line->node();
}

rules::Cursor Walker::cursor() const
{
    rules::Cursor cursor = m_line->cursor();
    if (!m_record->tree[node()].children.empty())
        m_line->letGoOn(cursor);
    return cursor;
}

rules::Cursor Walker::cursorBeforeMove() const
{
    return m_line->cursor(true);
}

std::optional<rules::Move> Walker::move() const
{
    return m_line->move();
}

std::string writtenMove(const rules::Cursor& cursor, rules::Move move)
{
    return rules::Scribe(cursor.game()).written(cursor.state(), cursor.history(), move);
}

Result<std::vector<Spelling>> spellingsOf(const Record& record)
{
    auto line = Line::open(record);
    if (!line)
        return fail(line.error());
    const MoveTree& tree = record.tree;
    std::vector<Spelling> spellings(tree.size());
    std::vector<board::Seat> lastSeats(tree.size());
    spellings[MoveTree::root].number = line->scribe().roundOf(line->state());

    const auto spell = [&](MoveTree::NodeId node) -> Result<> {
        Spelling& spelling = spellings[node];
        const board::Seat due = line->toMove();
        line->enter(node);
        if (Result<> done = tree.setup(node) ? line->setUp(*tree.setup(node)) : Result<>(); !done)
            return done;
        if (tree[node].move.empty()) {
            // A seat that only hands the turn on makes chess's null move.
            const bool skips = tree.setup(node) && tree.setup(node)->changes.empty() && line->toMove() != due;
            spelling.seat = skips ? due : board::Seat();
            return {};
        }
        const Result<rules::Move> move = line->find(tree[node].move);
        if (!move)
            return fail(move.error());
        spelling.text = line->scribe().written(line->state(), line->history(), *move);
        spelling.seat = line->scribe().runner().mover(line->state(), *move);
        line->play(*move);
        return {};
    };
    for (const MoveTree::NodeId node : tree.inOrder()) {
        if (node == MoveTree::root)
            continue;
        const MoveTree::NodeId parent = tree[node].parent;
        while (line->node() != parent)
            line->leave();
        if (const Result<> spelt = spell(node); !spelt)
            return fail(spelt.error().at(record.fileName, tree[node].line));
        Spelling& spelling = spellings[node];
        const board::Seat last = lastSeats[parent];
        spelling.opensRound = last.exists() ? spelling.seat < last : spelling.seat == board::Seat(0);
        spelling.number = spellings[parent].number + (spelling.opensRound && last.exists() ? 1 : 0);
        lastSeats[node] = spelling.seat.exists() ? spelling.seat : last;
    }
    return spellings;
}

} // namespace tafla::record
