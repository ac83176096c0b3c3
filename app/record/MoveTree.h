// The moves of a game with their variations and notes, as text and so free of any rules.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tafla::record {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;
using Duration = std::chrono::milliseconds;

/// Analysing again replaces only what the analysis wrote. What another program wrote counts as a person's.
enum class Author : std::uint8_t { Person, Analysis };

// In Notes.h.
struct Notes;
struct Setup;

/// Nodes lie side by side and name each other by index, so that no operation recurses, however long the game.
/// No edit changes a node's id.
class MoveTree {
public:
    using NodeId = int;
    /// The position before the first move.
    static constexpr NodeId root = 0;

    struct Node {
        /// As Cursor::text gives it. Empty at the root, and in a node that has only a set-up or notes.
        std::string move;
        std::optional<Time> time;
        Duration spent{}; ///< What the move took off its seat's clock.
        int line = 0;     ///< Where a file first has the move, for messages.
        int ply = 0;      ///< Moves from the root, this one included.
        int depth = 0;    ///< Nodes from the root, with or without a move.
        NodeId parent = root;
        std::vector<NodeId> children; ///< The main line first.
        Author author = Author::Person;
    };

    MoveTree();
    MoveTree(const MoveTree& other);
    MoveTree(MoveTree&& other) noexcept;
    MoveTree& operator=(const MoveTree& other);
    MoveTree& operator=(MoveTree&& other) noexcept;
    ~MoveTree();

    const Node& operator[](NodeId node) const { return m_nodes[node].node; }
    /// Above every id. Removed nodes count.
    int size() const { return static_cast<int>(m_nodes.size()); }
    /// False for a node that was removed, alone or with an earlier one.
    bool contains(NodeId node) const;

    /// Makes a move the main line after `parent`. If it is there already, it keeps its notes and continuations.
    NodeId play(NodeId parent, std::string move, std::optional<Time> time = {}, int line = 0);
    /// Makes a move the last variation after `parent`, unless it is there already. A person's move makes the line
    /// that leads to it theirs.
    NodeId add(NodeId parent, std::string move, Author author = Author::Person);
    /// A new last variation, even if its move is there already, as a file may have it.
    NodeId append(NodeId parent, std::string move, int line = 0);
    /// Moves a node to another place among its parent's children, of which 0 is the main line.
    void reorder(NodeId node, int place);
    /// Makes every move on the way to a node the first of its siblings.
    void promote(NodeId node);
    /// Takes a node out with all that follows it. Not the root.
    void remove(NodeId node);
    /// Undoes `remove`.
    void restore(NodeId node, int place);
    /// Removes the analysis's notes, and its lines as far as they lead neither to `kept` nor to anything by a person.
    void removeAnalysis(NodeId kept = root);

    bool hasNotes(NodeId node) const;
    const Notes& notes(NodeId node) const;
    /// The reference lasts until the next change to the tree.
    Notes& editNotes(NodeId node);
    /// A person's comment after the move.
    void addNote(NodeId node, std::string note);
    /// What changes before the node's move, or null. The root has none: the record's header has its position.
    const Setup* setup(NodeId node) const;
    void setSetup(NodeId node, Setup setup);
    void setSpent(NodeId node, Duration spent) { m_nodes[node].node.spent = spent; }
    void setTime(NodeId node, std::optional<Time> time) { m_nodes[node].node.time = time; }
    void setAuthor(NodeId node, Author author) { m_nodes[node].node.author = author; }

    /// The node that many nodes earlier, or the root.
    NodeId before(NodeId node, int steps) const;
    /// The nodes that lead to one, the first one first, without the root.
    std::vector<NodeId> lineTo(NodeId node) const;
    /// Where the first children lead.
    NodeId endOfLine(NodeId node = root) const;
    /// Its index among its parent's children.
    int placeOf(NodeId node) const;
    /// The root and all that follows it, depth first and main lines first.
    std::vector<NodeId> inOrder() const;

private:
    /// Most nodes have neither notes nor a set-up, so those lie apart.
    struct Slot {
        Node node;
        int notes = -1;
        int setup = -1;
    };

    std::optional<NodeId> find(NodeId parent, const std::string& move) const;

    std::vector<Slot> m_nodes;
    std::vector<Notes> m_notes;
    std::vector<Setup> m_setups;
};

} // namespace tafla::record
