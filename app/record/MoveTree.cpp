#include "record/MoveTree.h"

#include <algorithm>

namespace tafla::record {

MoveTree::NodeId MoveTree::play(NodeId parent, std::string move, std::optional<Time> time, int line)
{
    std::vector<NodeId>& siblings = m_nodes[parent].children;
    const auto known = std::ranges::find_if(siblings, [&](NodeId node) { return m_nodes[node].move == move; });
    if (known != siblings.end()) {
        std::rotate(siblings.begin(), known, known + 1);
        m_nodes[siblings.front()].time = time;
        return siblings.front();
    }
    const NodeId added = size();
    siblings.insert(siblings.begin(), added);
    m_nodes.push_back(
        {.move = std::move(move), .time = time, .line = line, .ply = m_nodes[parent].ply + 1, .parent = parent});
    return added;
}

void MoveTree::addNote(NodeId node, std::string note)
{
    m_nodes[node].notes.push_back(std::move(note));
}

MoveTree::NodeId MoveTree::before(NodeId node, int plies) const
{
    for (; plies > 0 && node != root; --plies)
        node = m_nodes[node].parent;
    return node;
}

std::vector<MoveTree::NodeId> MoveTree::lineTo(NodeId node) const
{
    std::vector<NodeId> line(m_nodes[node].ply);
    for (; node != root; node = m_nodes[node].parent)
        line[m_nodes[node].ply - 1] = node;
    return line;
}

} // namespace tafla::record
