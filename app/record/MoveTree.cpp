#include "record/MoveTree.h"

#include "record/Notes.h"

#include <algorithm>

namespace tafla::record {

MoveTree::MoveTree() : m_nodes(1) {}
MoveTree::MoveTree(const MoveTree& other) = default;
MoveTree::MoveTree(MoveTree&& other) noexcept = default;
MoveTree& MoveTree::operator=(const MoveTree& other) = default;
MoveTree& MoveTree::operator=(MoveTree&& other) noexcept = default;
MoveTree::~MoveTree() = default;

bool MoveTree::contains(NodeId node) const
{
    if (node < root || node >= size())
        return false;
    for (; node != root; node = (*this)[node].parent) {
        if (placeOf(node) == std::ssize((*this)[(*this)[node].parent].children))
            return false;
    }
    return true;
}

std::optional<MoveTree::NodeId> MoveTree::find(NodeId parent, const std::string& move) const
{
    for (const NodeId child : (*this)[parent].children) {
        if ((*this)[child].move == move && !move.empty() && !setup(child))
            return child;
    }
    return std::nullopt;
}

MoveTree::NodeId MoveTree::append(NodeId parent, std::string move, int line)
{
    constexpr std::size_t usualLength = 128;
    const NodeId added = size();
    m_nodes.reserve(usualLength);
    Node& node = m_nodes.emplace_back().node;
    Node& earlier = m_nodes[parent].node;
    earlier.children.push_back(added);
    node.ply = earlier.ply + (move.empty() ? 0 : 1);
    node.depth = earlier.depth + 1;
    node.move = std::move(move);
    node.line = line;
    node.parent = parent;
    return added;
}

MoveTree::NodeId MoveTree::play(NodeId parent, std::string move, std::optional<Time> time, int line)
{
    const std::optional<NodeId> known = find(parent, move);
    const NodeId node = known ? *known : append(parent, std::move(move), line);
    reorder(node, 0);
    setTime(node, time);
    setAuthor(node, Author::Person);
    return node;
}

MoveTree::NodeId MoveTree::add(NodeId parent, std::string move, Author author)
{
    const std::optional<NodeId> known = find(parent, move);
    const NodeId node = known ? *known : append(parent, std::move(move));
    if (!known)
        setAuthor(node, Author::Analysis);
    for (NodeId step = node; author == Author::Person && (*this)[step].author != author; step = (*this)[step].parent)
        setAuthor(step, author);
    return node;
}

void MoveTree::reorder(NodeId node, int place)
{
    if (node == root)
        return;
    remove(node);
    restore(node, place);
}

void MoveTree::promote(NodeId node)
{
    for (; node != root; node = (*this)[node].parent)
        reorder(node, 0);
}

void MoveTree::remove(NodeId node)
{
    std::erase(m_nodes[(*this)[node].parent].node.children, node);
}

void MoveTree::restore(NodeId node, int place)
{
    std::vector<NodeId>& siblings = m_nodes[(*this)[node].parent].node.children;
    siblings.insert(siblings.begin() + std::clamp(place, 0, static_cast<int>(siblings.size())), node);
}

void MoveTree::removeAnalysis(NodeId kept)
{
    for (Notes& notes : m_notes)
        notes.removeAllBy(Author::Analysis);
    // Backwards, so that a node's children have gone before it is judged.
    std::vector<NodeId> order = inOrder();
    std::ranges::reverse(order);
    for (const NodeId node : order) {
        if ((*this)[node].author == Author::Person)
            continue;
        if (node == kept || hasNotes(node) || !(*this)[node].children.empty())
            setAuthor(node, Author::Person);
        else
            remove(node);
    }
}

bool MoveTree::hasNotes(NodeId node) const
{
    return m_nodes[node].notes >= 0 && !notes(node).empty();
}

const Notes& MoveTree::notes(NodeId node) const
{
    static const Notes none;
    return m_nodes[node].notes < 0 ? none : m_notes[m_nodes[node].notes];
}

Notes& MoveTree::editNotes(NodeId node)
{
    if (m_nodes[node].notes < 0) {
        m_nodes[node].notes = static_cast<int>(m_notes.size());
        m_notes.emplace_back();
    }
    return m_notes[m_nodes[node].notes];
}

void MoveTree::addNote(NodeId node, std::string note)
{
    editNotes(node).after.push_back({std::move(note)});
}

const Setup* MoveTree::setup(NodeId node) const
{
    return m_nodes[node].setup < 0 ? nullptr : &m_setups[m_nodes[node].setup];
}

void MoveTree::setSetup(NodeId node, Setup setup)
{
    m_nodes[node].setup = static_cast<int>(m_setups.size());
    m_setups.push_back(std::move(setup));
}

MoveTree::NodeId MoveTree::before(NodeId node, int steps) const
{
    for (; steps > 0 && node != root; --steps)
        node = (*this)[node].parent;
    return node;
}

std::vector<MoveTree::NodeId> MoveTree::lineTo(NodeId node) const
{
    std::vector<NodeId> line((*this)[node].depth);
    for (; node != root; node = (*this)[node].parent)
        line[(*this)[node].depth - 1] = node;
    return line;
}

MoveTree::NodeId MoveTree::endOfLine(NodeId node) const
{
    while (!(*this)[node].children.empty())
        node = (*this)[node].children.front();
    return node;
}

int MoveTree::placeOf(NodeId node) const
{
    const std::vector<NodeId>& siblings = (*this)[(*this)[node].parent].children;
    return node == root ? 0 : static_cast<int>(std::ranges::find(siblings, node) - siblings.begin());
}

std::vector<MoveTree::NodeId> MoveTree::inOrder() const
{
    std::vector<NodeId> order;
    std::vector<NodeId> waiting{root};
    while (!waiting.empty()) {
        order.push_back(waiting.back());
        waiting.pop_back();
        const std::vector<NodeId>& children = (*this)[order.back()].children;
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    return order;
}

} // namespace tafla::record
