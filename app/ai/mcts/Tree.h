// The nodes of a search, in memory that is bounded and shared by threads.
#pragma once

#include "ai/mcts/World.h"

#include <mutex>

namespace tafla::ai::mcts {

/// A number that threads update with no lock. Now and then an update is lost, which does a statistic no harm.
template <typename T>
class Loose {
public:
    Loose() = default;
    Loose(const Loose& other) : m_value(other) {}
    Loose& operator=(const Loose& other) { return *this = static_cast<T>(other); }
    ~Loose() = default;

    operator T() const { return m_value.load(std::memory_order_relaxed); }
    Loose& operator=(T value)
    {
        m_value.store(value, std::memory_order_relaxed);
        return *this;
    }

private:
    std::atomic<T> m_value{};
};

struct Average {
    Loose<float> games;
    Loose<float> mean;

    void add(float reward)
    {
        const float count = games + 1;
        games = count;
        mean = mean + (reward - mean) / count;
    }
};

/// How the game ends from a node, if everybody plays well.
struct Verdict {
    bool known = false;
    board::SeatSet winners;
    std::uint16_t plies = 0;
};

/// A move and the position after it. The averages are for the seat that made the move, or at the root will.
struct Node {
    Action action = 0;
    std::atomic<Node*> firstChild = nullptr; ///< Set last, so whoever sees it sees the children and their chooser.
    Average own;
    Average rave; ///< Of the games in which the seat made this move at any later time.
    Loose<std::uint32_t> visits;
    std::uint32_t childCount = 0;
    Loose<Verdict> verdict;
    std::uint16_t key = 0;
    board::Seat chooser;                ///< Among the children. Nobody, for chance.
    std::atomic<std::uint8_t> busy = 0; ///< How many threads are below it.
    std::atomic_flag claimed;           ///< A thread has taken on giving it children.

    std::span<Node> children() const
    {
        Node* first = firstChild.load(std::memory_order_acquire);
        return {first, first ? childCount : 0};
    }
    Verdict proved() const { return verdict; }
    bool isSettled() const { return proved().known; }
};

class Tree {
public:
    explicit Tree(std::size_t memoryBytes) : m_mostNodes(memoryBytes / sizeof(Node)) {}

    Node& root() { return m_root; }
    const Node& root() const { return m_root; }
    bool isFull() const { return m_full; }

    /// False if there is no room, though there always is for the root's.
    bool addChildren(Node& node, board::Seat chooser, std::span<const Candidate> candidates);
    /// Makes an empty tree a copy of part of another, top first, until it is half full or has used its share of the
    /// time.
    void adopt(const Node& source, const Allowance& allowance);

private:
    Node* allocate(std::size_t count);

    Node m_root;
    std::size_t m_mostNodes;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Node[]>> m_blocks;
    std::span<Node> m_unused;
    std::size_t m_size = 0;
    Loose<bool> m_full;
};

} // namespace tafla::ai::mcts
