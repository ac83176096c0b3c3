// The search for one move: its threads, its reports and its choice.
#pragma once

#include "ai/mcts/Growth.h"

namespace tafla::ai::mcts {

/// Borrows all that it is given.
class Thought {
public:
    Thought(const rules::Cursor& cursor, const Request& request, Tree& tree, World& world, Allowance& allowance,
            base::Random& random);

    void search(int threads);
    /// `slips` is how likely it is to take one of the next best moves instead.
    std::optional<Answer> decide(double slips);

private:
    const Node& root() const { return m_tree.root(); }
    /// Whether the time that is left is too short for another move to get the most visits.
    bool leaderIsOutOfReach() const;
    std::optional<Proof> proofOf(const Node& move) const;
    /// None if the rules do not allow the move.
    std::optional<Answer> answerWith(const Node& first) const;

    const rules::Cursor& m_cursor;
    const Request& m_request;
    Tree& m_tree;
    World& m_world;
    Allowance& m_allowance;
    base::Random& m_random;
    Growth m_growth;
};

} // namespace tafla::ai::mcts
