#include "record/Reshape.h"

#include "record/Notes.h"

namespace tafla::record {
namespace {

using NodeId = MoveTree::NodeId;

NodeId copyStep(const MoveTree& from, NodeId node, MoveTree& to, NodeId parent)
{
    const NodeId copy = to.append(parent, from[node].move, from[node].line);
    to.setAuthor(copy, from[node].author);
    return copy;
}

void mergeNotes(const Notes& from, Notes& to)
{
    const auto add = [](const auto& some, auto& others) { others.insert(others.end(), some.begin(), some.end()); };
    add(from.marks, to.marks);
    add(from.before, to.after);
    add(from.after, to.after);
    add(from.drawings, to.drawings);
    add(from.unknown, to.unknown);
}

} // namespace

Record withClosedMainLine(Record record)
{
    MoveTree& tree = record.tree;
    const NodeId last = record.current;
    tree.promote(last);
    if (tree[last].children.empty())
        return record;
    if (last == MoveTree::root) {
        while (!tree[last].children.empty())
            tree.remove(tree[last].children.back());
        return record;
    }
    record.current = copyStep(tree, last, tree, tree[last].parent);
    tree.reorder(record.current, 0);
    Notes notes = std::exchange(tree.editNotes(last), {});
    tree.editNotes(record.current) = std::move(notes);
    if (tree.setup(last))
        tree.setSetup(record.current, *tree.setup(last));
    return record;
}

Record withOneStepEach(const Record& record)
{
    const MoveTree& from = record.tree;
    Record result = record;
    MoveTree& to = result.tree = MoveTree();
    to.editNotes(MoveTree::root) = from.notes(MoveTree::root);
    std::vector<NodeId> copies(from.size());
    for (const NodeId node : from.inOrder()) {
        if (node == MoveTree::root)
            continue;
        NodeId& copy = copies[node] = copies[from[node].parent];
        if (from.setup(node)) {
            copy = to.append(copy, {}, from[node].line);
            to.setSetup(copy, *from.setup(node));
        }
        if (!from[node].move.empty())
            copy = copyStep(from, node, to, copy);
        if (from.hasNotes(node) && copy == copies[from[node].parent])
            mergeNotes(from.notes(node), to.editNotes(copy));
        else if (from.hasNotes(node))
            to.editNotes(copy) = from.notes(node);
    }
    result.current = copies[record.current];
    return result;
}

} // namespace tafla::record
