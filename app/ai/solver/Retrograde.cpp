#include "ai/solver/Retrograde.h"

#include <deque>

namespace tafla::ai::solver {
namespace {

/// Deques throughout, since they grow without ever holding their contents twice.
class Graph {
public:
    Graph(Arena& arena, std::size_t memoryBytes, Watch& watch)
        : m_arena(arena), m_memoryBytes(memoryBytes), m_watch(watch), m_slots(1024, none)
    {
    }

    void explore(const rules::State& root)
    {
        rules::State state = root;
        rules::State next;
        std::vector<rules::Move> moves;
        intern(root);
        for (Index index = 0; index < m_vertices.size(); ++index) {
            const auto words = static_cast<std::ptrdiff_t>(state.words.size());
            std::copy_n(m_waiting.begin(), words, state.words.begin());
            m_waiting.erase(m_waiting.begin(), m_waiting.begin() + words);
            m_arena.list(state, moves);
            Vertex& vertex = m_vertices[index];
            vertex.unrefuted = static_cast<std::uint32_t>(moves.size());
            vertex.mover = static_cast<std::int8_t>(m_arena.sideToMove(state));
            if (moves.empty())
                settle(index, m_arena.winner(state), 0);
            for (const rules::Move move : moves) {
                if (!m_watch.count())
                    return;
                m_arena.apply(state, move, next);
                Vertex& child = m_vertices[intern(next)];
                m_edges.push_back({index, child.lastEdge});
                child.lastEdge = static_cast<Index>(m_edges.size() - 1);
            }
            m_watch.progress.memoryBytes = bytes();
            if (bytes() > m_memoryBytes || m_edges.size() > none / 2)
                return m_watch.memoryIsFull();
        }
    }

    /// Nearest ends first, so that a winner takes its first win and a loser is left with its last loss.
    void backUp()
    {
        for (; !m_settled.empty() && m_watch.count(); m_settled.pop_front()) {
            const Vertex& child = m_vertices[m_settled.front()];
            for (Index edge = child.lastEdge; edge != none; edge = m_edges[edge].earlier) {
                Vertex& parent = m_vertices[m_edges[edge].parent];
                if (parent.winner == Arena::noSide && (parent.mover == child.winner || --parent.unrefuted == 0))
                    settle(m_edges[edge].parent, child.winner, child.plies + 1);
            }
        }
    }

    void moveInto(ProofTable& table)
    {
        m_edges = {};
        m_slots = std::vector<Index>();
        for (; !m_vertices.empty() && m_watch.count(); m_vertices.pop_front()) {
            const Vertex& vertex = m_vertices.front();
            for (int side = 0; side < 2; ++side) {
                if (!table.add(vertex.key, side,
                               Distance::exactly(vertex.winner == side ? vertex.plies : Distance::never)))
                    m_watch.memoryIsFull();
            }
        }
    }

private:
    using Index = std::uint32_t;
    static constexpr Index none = 0xFFFFFFFF;

    struct Vertex {
        std::uint64_t key = 0;
        Index lastEdge = none; // Of those that lead here.
        std::uint32_t unrefuted = 0;
        std::int16_t plies = 0;
        std::int8_t mover = 0;
        std::int8_t winner = Arena::noSide;
    };
    struct Edge {
        Index parent;
        Index earlier; // Another that leads to the same vertex.
    };

    void settle(Index index, int winner, int plies)
    {
        if (winner == Arena::noSide || plies >= Distance::never)
            return;
        m_vertices[index].winner = static_cast<std::int8_t>(winner);
        m_vertices[index].plies = static_cast<std::int16_t>(plies);
        m_settled.push_back(index);
    }

    Index& slotOf(std::uint64_t key)
    {
        std::size_t slot = base::scramble(key);
        while (m_slots[slot &= m_slots.size() - 1] != none && m_vertices[m_slots[slot]].key != key)
            ++slot;
        return m_slots[slot];
    }

    Index intern(const rules::State& state)
    {
        if (2 * m_vertices.size() >= m_slots.size()) {
            m_slots.assign(2 * m_slots.size(), none);
            for (Index index = 0; index < m_vertices.size(); ++index)
                slotOf(m_vertices[index].key) = index;
        }
        const std::uint64_t key = m_arena.key(state);
        Index& slot = slotOf(key);
        if (slot == none) {
            slot = static_cast<Index>(m_vertices.size());
            m_vertices.push_back({key});
            m_waiting.insert(m_waiting.end(), state.words.begin(), state.words.end());
        }
        return slot;
    }

    /// With room kept for what comes later: the slots doubled, or the vertices' entries in the table.
    std::size_t bytes() const
    {
        constexpr std::size_t laterForEach = 48;
        return m_vertices.size() * (sizeof(Vertex) + laterForEach) + m_edges.size() * sizeof(Edge)
               + m_waiting.size() * sizeof(std::uint64_t);
    }

    Arena& m_arena;
    std::size_t m_memoryBytes;
    Watch& m_watch;
    std::deque<Vertex> m_vertices;
    std::deque<Edge> m_edges;
    std::vector<Index> m_slots;
    std::deque<std::uint64_t> m_waiting; // The states of the vertices that are still to be explored.
    std::deque<Index> m_settled;
};

} // namespace

void solveBackwards(Arena& arena, const rules::State& root, std::size_t memoryBytes, ProofTable& table, Watch& watch)
{
    table.clear();
    Graph graph(arena, memoryBytes, watch);
    graph.explore(root);
    graph.backUp();
    graph.moveInto(table);
    // A value is of no use without those of the positions after it.
    if (watch.halted())
        table.clear();
}

} // namespace tafla::ai::solver
