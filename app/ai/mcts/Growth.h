// One thread's share of a search: down the tree, one playout, and its result back up.
#pragma once

#include "ai/mcts/Tree.h"

namespace tafla::ai::mcts {

class Growth {
public:
    Growth(Tree& tree, World& world, const rules::Traits& traits, const Allowance& allowance, std::uint64_t seed);

    /// Gives the root its children if it has none.
    void begin();
    void playOnce();
    /// Lists the replies to one of the root's moves, which proves it lost if one wins at once. False if nothing is new.
    bool lookBehind(Node& move);

    /// The moves of a node where a seat chooses, the best first.
    std::vector<Node*> ranked(const Node& node) const;
    /// For the seat that made the move, from 0 to 1.
    float worth(const Node& move, board::Seat seat) const;

private:
    /// The world must be at the node.
    bool expand(Node& node);
    Node& select(const Node& node);
    Node& drawByChance(const Node& node);
    float blend(const Node& move) const;
    /// Gives a node the verdict that its children imply. False if they imply none.
    bool prove(Node& node) const;
    /// Higher for a verdict that the seat prefers: a quicker win, or a slower loss.
    float appeal(Verdict verdict, board::Seat seat) const;
    void backUp(const Rewards& rewards);

    Tree& m_tree;
    World& m_world;
    const rules::Traits& m_traits;
    const Allowance& m_allowance;
    Tuning m_tuning;
    float m_drawReward;
    base::Random m_random;
    std::vector<Node*> m_path;
    std::vector<Candidate> m_candidates;
    std::vector<Played> m_played;
    std::vector<std::uint32_t> m_firstToPlay; // By key: the playout's stamp plus the seat.
    std::uint32_t m_stamp = 0;
};

} // namespace tafla::ai::mcts
