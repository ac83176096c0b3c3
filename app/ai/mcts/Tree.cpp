#include "ai/mcts/Tree.h"

#include <algorithm>
#include <deque>

namespace tafla::ai::mcts {
namespace {

constexpr std::size_t smallestBlock = 1024;
constexpr std::size_t largestBlock = 16384;
constexpr double shareOfTimeForCopying = 0.25;

} // namespace

Node* Tree::allocate(std::size_t count)
{
    const std::scoped_lock lock(m_mutex);
    if (m_unused.size() < count) {
        const std::size_t room = m_mostNodes - std::min(m_size, m_mostNodes);
        if (count > room && m_size > 0) {
            m_full = true;
            return nullptr;
        }
        const std::size_t size = std::max(count, std::min(std::clamp(m_size, smallestBlock, largestBlock), room));
        m_unused = {m_blocks.emplace_back(std::make_unique<Node[]>(size)).get(), size};
        m_size += size;
    }
    return std::exchange(m_unused, m_unused.subspan(count)).data();
}

bool Tree::addChildren(Node& node, board::Seat chooser, std::span<const Candidate> candidates)
{
    Node* const first = allocate(candidates.size());
    if (!first)
        return false;
    Node* child = first;
    for (const Candidate& candidate : candidates) {
        child->action = candidate.action;
        child->key = candidate.key;
        child->own.games = candidate.prior.games;
        child->own.mean = candidate.prior.wins / candidate.prior.games;
        child->rave = child->own;
        child->verdict = Verdict{candidate.outcome.over, candidate.outcome.winners};
        ++child;
    }
    node.chooser = chooser;
    node.childCount = static_cast<std::uint32_t>(candidates.size());
    node.firstChild.store(first, std::memory_order_release);
    return true;
}

void Tree::adopt(const Node& source, const Allowance& allowance)
{
    m_root.visits = source.visits;
    m_root.verdict = source.verdict;
    std::deque<std::pair<const Node*, Node*>> waiting{{&source, &m_root}};
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [from, to] = waiting.front();
        if (to != &m_root
            && (2 * (m_size - m_unused.size() + from->childCount) > m_mostNodes || allowance.isStopped()
                || allowance.shareOfTimeUsed() > shareOfTimeForCopying))
            return;
        Node* child = allocate(from->childCount);
        if (!child)
            return;
        to->chooser = from->chooser;
        to->childCount = from->childCount;
        to->firstChild = child;
        to->claimed.test_and_set();
        for (const Node& original : from->children()) {
            child->action = original.action;
            child->key = original.key;
            child->own = original.own;
            child->rave = original.rave;
            child->visits = original.visits;
            child->verdict = original.verdict;
            if (!original.children().empty())
                waiting.emplace_back(&original, child);
            ++child;
        }
    }
}

} // namespace tafla::ai::mcts
