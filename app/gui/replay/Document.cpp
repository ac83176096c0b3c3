#include "gui/replay/Document.h"

#include "base/Text.h"
#include "record/Tags.h"

#include <algorithm>

namespace tafla::gui::replay {

using record::Author;
using record::MoveTree;
using record::Record;

namespace {

/// Each step of the history keeps a whole record, so a huge one gets fewer steps.
constexpr int nodesInHistory = 2'000'000;

bool isOwn(const record::Comment& comment)
{
    return comment.author == Author::Person;
}

/// The signs from = to −+, of which a position has one.
bool ratesThePosition(int nag)
{
    return nag >= 10 && nag <= 21;
}

/// A line that somebody has worked on no longer goes when the game is analysed again.
void adopt(MoveTree& tree, NodeId node)
{
    for (; node != MoveTree::root; node = tree[node].parent)
        tree.setAuthor(node, Author::Person);
}

} // namespace

/// Holds the record as it is not now, so that doing and undoing are the same exchange.
class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& title, Reach reach, Record other, NodeId after)
        : QUndoCommand(title),
          m_document(document),
          m_reach(reach),
          m_other(std::move(other)),
          m_before(document.node()),
          m_after(after)
    {
    }

    void redo() override { m_document.exchange(m_other, m_after, m_reach); }
    void undo() override { m_document.exchange(m_other, m_before, m_reach); }
    int id() const override { return m_reach == Reach::Typing ? 1 : -1; }
    bool mergeWith(const QUndoCommand* next) override { return static_cast<const Edit*>(next)->m_after == m_after; }

private:
    Document& m_document; // Owns the history, so outlives this command.
    Reach m_reach;
    Record m_other;
    NodeId m_before;
    NodeId m_after;
};

Result<std::unique_ptr<Document>> Document::open(Record record)
{
    const Result<rules::GamePtr> game = record::gameOf(record);
    if (!game)
        return fail(game.error());
    record.loaded = *game;
    std::unique_ptr<Document> document(new Document(std::move(record)));
    if (const Result<> read = document->reread(); !read)
        return fail(read.error());
    document->m_history.setUndoLimit(std::clamp(nodesInHistory / document->tree().size(), 10, 1000));
    return document;
}

/// After an undo an id may stand for another move, so nothing is kept.
Result<> Document::reread()
{
    auto walker = record::Walker::open(m_record);
    auto spellings = record::spellingsOf(m_record);
    if (!walker || !spellings)
        return fail(walker ? spellings.error() : walker.error());
    m_walker = std::move(*walker);
    m_spellings = std::move(*spellings);
    return {};
}

void Document::exchange(Record& other, NodeId node, Reach reach)
{
    std::swap(m_record, other);
    ++m_revision;
    // Edits add only legal moves.
    if (reach == Reach::Moves)
        std::ignore = reread();
    std::ignore = m_walker->goTo(node);
    emit edited();
    emit moved();
}

void Document::edit(const QString& title, Reach reach, const std::function<NodeId(Record&)>& change)
{
    Record changed = m_record;
    const NodeId after = change(changed);
    m_history.push(new Edit(*this, title, reach, std::move(changed), after));
}

void Document::editNotes(const QString& title, Reach reach, const std::function<void(record::Notes&)>& change)
{
    edit(title, reach, [&](Record& record) {
        change(record.tree.editNotes(node()));
        adopt(record.tree, node());
        return node();
    });
}

QString Document::moveName(NodeId node) const
{
    const record::Spelling& spelt = spelling(node);
    if (spelt.text.empty() || !spelt.seat.exists())
        return QString::fromStdString(spelt.text);
    return QString::number(spelt.number) + (spelt.opensRound ? ". " : "... ") + QString::fromStdString(spelt.text);
}

bool Document::isOnMainLine(NodeId node) const
{
    return tree().before(m_record.current, tree()[m_record.current].depth - tree()[node].depth) == node;
}

std::vector<NodeId> Document::line() const
{
    std::vector<NodeId> nodes = tree().lineTo(isOnMainLine(node()) ? m_record.current : tree().endOfLine(node()));
    nodes.insert(nodes.begin(), MoveTree::root);
    return nodes;
}

void Document::goTo(NodeId node)
{
    if (node == this->node() || node < 0 || node >= tree().size() || !tree().contains(node))
        return;
    std::ignore = m_walker->goTo(node);
    emit moved();
}

void Document::step(int nodes)
{
    const std::vector<NodeId> along = line();
    const MoveTree::Node& here = tree()[node()];
    if (nodes == 1 && node() == along.back() && !here.children.empty())
        goTo(here.children.front());
    else
        goTo(along[std::clamp<qsizetype>(qsizetype(here.depth) + nodes, 0, std::ssize(along) - 1)]);
}

NodeId Document::branch() const
{
    NodeId start = node();
    while (start != MoveTree::root && tree().placeOf(start) == 0 && tree()[start].parent != m_record.current)
        start = tree()[start].parent;
    return start;
}

void Document::stepAside(int places)
{
    const NodeId from = tree()[tree()[node()].parent].children.size() > 1 ? node() : branch();
    if (from == MoveTree::root)
        return;
    const std::vector<NodeId>& siblings = tree()[tree()[from].parent].children;
    goTo(siblings[std::clamp<qsizetype>(tree().placeOf(from) + places, 0, std::ssize(siblings) - 1)]);
}

void Document::play(rules::Move move)
{
    const std::string text = m_walker->cursor().text(move);
    for (const NodeId child : tree()[node()].children) {
        if (tree()[child].move == text && !tree().setup(child))
            return goTo(child);
    }
    const bool lengthens = node() == m_record.current && !m_record.header.started && !tree()[node()].time
                           && !record::statedOutcome(m_record).over && tree()[node()].children.empty();
    edit(tr("Add a move"), Reach::Moves, [&](Record& record) {
        const NodeId added = record.tree.append(node(), text);
        adopt(record.tree, added);
        if (lengthens)
            record.goTo(added);
        return added;
    });
}

void Document::makeMainLine()
{
    if (!canPromote())
        return;
    edit(tr("Make the main line"), Reach::Moves, [&](Record& record) {
        record.tree.promote(node());
        record.goTo(record.tree.endOfLine());
        adopt(record.tree, record.current);
        return node();
    });
}

bool Document::canPromote() const
{
    return !isOnMainLine(node());
}

void Document::promote()
{
    const NodeId start = branch();
    if (start == MoveTree::root)
        return;
    const int place = std::max(tree().placeOf(start) - 1, 0);
    edit(tr("Promote the variation"), Reach::Moves, [&](Record& record) {
        record.tree.reorder(start, place);
        adopt(record.tree, record.tree.endOfLine(start));
        if (place == 0 && isOnMainLine(tree()[start].parent))
            record.goTo(record.tree.endOfLine());
        return node();
    });
}

void Document::removeFromHere()
{
    if (node() == MoveTree::root)
        return;
    edit(tr("Delete moves"), Reach::Moves, [&](Record& record) {
        const NodeId parent = tree()[node()].parent;
        record.tree.remove(node());
        if (isOnMainLine(node())) {
            record.goTo(record.tree.endOfLine());
            adopt(record.tree, record.current);
        }
        return parent;
    });
}

QString Document::comment() const
{
    QStringList texts;
    for (const record::Comment& comment : notes().after) {
        if (isOwn(comment))
            texts << QString::fromStdString(comment.text);
    }
    return texts.join('\n');
}

void Document::setComment(const QString& text)
{
    if (text.trimmed() == comment())
        return;
    editNotes(tr("Comment"), Reach::Typing, [&](record::Notes& notes) {
        std::erase_if(notes.after, isOwn);
        if (!text.trimmed().isEmpty())
            notes.after.insert(notes.after.begin(), {text.trimmed().toStdString()});
    });
}

void Document::toggleMark(int nag)
{
    const record::Mark mark{nag};
    if (tree()[node()].move.empty() && mark.judgesTheMove())
        return;
    editNotes(tr("Mark"), Reach::Notes, [&](record::Notes& notes) {
        if (std::erase(notes.marks, mark) > 0)
            return;
        std::erase_if(notes.marks, [&](const record::Mark& other) {
            return (mark.judgesTheMove() && other.judgesTheMove())
                   || (ratesThePosition(nag) && ratesThePosition(other.nag));
        });
        notes.marks.insert(mark.judgesTheMove() ? notes.marks.begin() : notes.marks.end(), mark);
    });
}

void Document::toggleDrawing(const record::Drawing& drawing)
{
    editNotes(tr("Draw"), Reach::Notes, [&](record::Notes& notes) {
        if (std::erase(notes.drawings, drawing) > 0)
            return;
        std::erase_if(notes.drawings, [&](const record::Drawing& other) {
            return other.shape == drawing.shape && other.site == drawing.site && other.to == drawing.to;
        });
        notes.drawings.push_back(drawing);
    });
}

void Document::clearDrawings()
{
    if (!notes().drawings.empty())
        editNotes(tr("Remove the drawings"), Reach::Notes, [](record::Notes& notes) { notes.drawings.clear(); });
}

void Document::setDetails(const std::vector<std::string>& players, const std::vector<record::Tag>& tags)
{
    edit(tr("Change the details"), Reach::Notes, [&](Record& record) {
        for (std::size_t seat = 0; seat < std::min(players.size(), record.header.seats.size()); ++seat)
            record.header.seats[seat].name = players[seat];
        for (const record::Tag& tag : tags)
            record.setTag(tag.name, tag.value);
        return node();
    });
}

void Document::annotate(const Record& analysed, study::Analysis analysis)
{
    analysis.erase(std::ranges::find_if(analysis,
                                        [&](const study::Judgement& judged) {
                                            const MoveTree::Node& then = analysed.tree[judged.node];
                                            return judged.node >= tree().size() || tree()[judged.node].move != then.move
                                                   || tree()[judged.node].parent != then.parent;
                                        }),
                   analysis.end());
    edit(tr("Analyse"), Reach::Moves, [&](Record& record) {
        study::annotate(record, analysis);
        NodeId kept = node();
        while (!record.tree.contains(kept))
            kept = tree()[kept].parent;
        return kept;
    });
}

void Document::removeAnalysis()
{
    annotate(m_record, {});
}

void Document::catchUp(const Record& match)
{
    edit(tr("Take in the match's moves"), Reach::Moves, [&](Record& record) {
        std::vector<NodeId> ours(match.tree.size(), MoveTree::root);
        for (const NodeId theirs : match.tree.inOrder()) {
            if (theirs == MoveTree::root)
                continue;
            const MoveTree::Node& made = match.tree[theirs];
            const int known = record.tree.size();
            ours[theirs] = record.tree.add(ours[made.parent], made.move, made.author);
            record.tree.setTime(ours[theirs], made.time);
            record.tree.setSpent(ours[theirs], made.spent);
            if (ours[theirs] >= known && match.tree.hasNotes(theirs))
                record.tree.editNotes(ours[theirs]) = match.tree.notes(theirs);
        }
        record.tree.promote(ours[match.current]);
        record.current = ours[match.current];
        record.spent = match.spent;
        record.outOfTime = match.outOfTime;
        record.forfeit = match.forfeit;
        return node();
    });
}

Start startAt(const Document& document)
{
    std::vector<std::string> moves;
    for (const NodeId node : document.tree().lineTo(document.node()))
        moves.push_back(document.tree()[node].move);
    const rules::Cursor here = document.walker().cursor();
    Start start{document.record().header.position, base::joined(moves, " ")};
    // The moves matter for repetition, but a match cannot go through a set-up or past a draw.
    const Result<rules::Cursor> reached = rules::Cursor::open(document.game(), start.position, start.moves);
    if (reached && reached->state() == here.state() && !reached->outcome().over)
        return start;
    return {here.positionText(), {}};
}

} // namespace tafla::gui::replay
