// The moves of a game with their variations and notes, as text and so free of any rules.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace tafla::record {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;
using Duration = std::chrono::milliseconds;

/// Nodes lie side by side and name each other by index, so that no operation recurses, however long the game.
class MoveTree {
public:
    using NodeId = int;
    /// The position before the first move.
    static constexpr NodeId root = 0;

    struct Node {
        std::string move;
        std::optional<Time> time;
        Duration spent{};               ///< What the move took off its seat's clock.
        std::vector<std::string> notes; ///< About the position after the move.
        int line = 0;                   ///< Where a file first has the move, for messages.
        int ply = 0;                    ///< Moves from the root, this one included.
        NodeId parent = root;
        std::vector<NodeId> children; ///< The main line first.
    };

    const Node& operator[](NodeId node) const { return m_nodes[node]; }
    int size() const { return static_cast<int>(m_nodes.size()); }

    /// Makes a move the main line after `parent`. If it is there already, it keeps its notes and continuations.
    NodeId play(NodeId parent, std::string move, std::optional<Time> time = {}, int line = 0);
    void addNote(NodeId node, std::string note);
    void setSpent(NodeId node, Duration spent) { m_nodes[node].spent = spent; }

    /// The node `plies` moves earlier, or the root.
    NodeId before(NodeId node, int plies) const;
    /// The moves that lead to a node, the first one first.
    std::vector<NodeId> lineTo(NodeId node) const;

private:
    std::vector<Node> m_nodes{1};
};

} // namespace tafla::record
