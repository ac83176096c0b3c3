#include "ai/mcts/Growth.h"

#include <algorithm>
#include <cmath>

namespace tafla::ai::mcts {
namespace {

/// Listing a position's moves costs about as much as one playout for each so many of them.
constexpr std::uint32_t movesWorthAPlayout = 32;

float drawRewardOf(const rules::Traits& traits)
{
    return static_cast<float>(traits.teams[0].size())
           / static_cast<float>(std::max<std::size_t>(traits.teams.size(), 2));
}

} // namespace

Rewards rewardsOf(board::SeatSet winners, const rules::Traits& traits)
{
    Rewards rewards{};
    if (winners.empty())
        rewards.fill(std::min(drawRewardOf(traits), 0.5F));
    for (const board::Seat seat : winners)
        rewards[seat.index()] =
            static_cast<float>(traits.teams[seat.index()].size()) / static_cast<float>(winners.size());
    return rewards;
}

Growth::Growth(Tree& tree, World& world, const rules::Traits& traits, const Allowance& allowance, std::uint64_t seed)
    : m_tree(tree),
      m_world(world),
      m_traits(traits),
      m_allowance(allowance),
      m_tuning(world.tuning()),
      m_drawReward(rewardsOf({}, traits)[0]),
      m_random(seed),
      m_firstToPlay(m_tuning.keys)
{
}

void Growth::begin()
{
    m_world.restart();
    expand(m_tree.root());
}

bool Growth::expand(Node& node)
{
    if (m_tree.isFull() || node.claimed.test_and_set(std::memory_order_relaxed))
        return false;
    const board::Seat chooser = m_world.list(m_candidates, m_allowance);
    // The first of equals is chosen, so the order must favour none.
    for (std::size_t count = m_candidates.size(); count > 1; --count)
        std::swap(m_candidates[count - 1], m_candidates[m_random.below(static_cast<std::uint32_t>(count))]);
    if (!m_tree.addChildren(node, chooser, m_candidates))
        return false;
    prove(node);
    return true;
}

bool Growth::lookBehind(Node& move)
{
    if (move.isSettled())
        return false;
    m_world.restart();
    m_world.play(move.action);
    if (!expand(move))
        return false;
    prove(m_tree.root());
    return true;
}

float Growth::blend(const Node& move) const
{
    const float games = move.own.games;
    const float raveGames = move.rave.games;
    const float trust = raveGames / (raveGames + games + games * raveGames / m_tuning.raveGames);
    return move.own.mean + trust * (move.rave.mean - move.own.mean);
}

float Growth::worth(const Node& move, board::Seat seat) const
{
    const Verdict verdict = move.proved();
    if (!verdict.known)
        return move.own.mean;
    return verdict.winners.empty()          ? m_drawReward
           : verdict.winners.contains(seat) ? rewardsOf(verdict.winners, m_traits)[seat.index()]
                                            : 0;
}

Node& Growth::select(const Node& node)
{
    const std::span<Node> children = node.children();
    // It grows faster than the usual logarithm, which would all but bury a move that began with bad luck.
    const float urge = m_tuning.exploration * std::sqrt(std::sqrt(static_cast<float>(node.visits) + 1));
    Node* best = children.data();
    float bestValue = -1;
    for (Node& child : children) {
        float value = 0;
        if (child.isSettled()) {
            // At the root, a known result has nothing more to teach.
            value = &node == &m_tree.root() ? 0 : worth(child, node.chooser);
            value = value == 0 ? -1 : value;
        } else {
            value = blend(child);
            // Each thread that is below it counts as a loss, which spreads the threads out.
            if (const int busy = child.busy.load(std::memory_order_relaxed); busy > 0)
                value *= child.own.games / (child.own.games + static_cast<float>(busy));
            if (urge > 0)
                value += urge / std::sqrt(static_cast<float>(child.own.games));
        }
        if (value > bestValue) {
            bestValue = value;
            best = &child;
        }
    }
    return *best;
}

Node& Growth::drawByChance(const Node& node)
{
    const std::span<Node> children = node.children();
    double total = 0;
    for (const Node& child : children)
        total += child.own.games;
    double ticket = total * m_random.fraction();
    for (Node& child : children) {
        ticket -= child.own.games;
        if (ticket < 0)
            return child;
    }
    return children.back();
}

void Growth::playOnce()
{
    m_world.restart();
    m_played.clear();
    m_path.assign(1, &m_tree.root());
    for (Node* node = m_path.back(); !node->isSettled(); m_path.push_back(node)) {
        if (node->children().empty()) {
            const std::uint32_t due =
                m_tuning.visitsToExpand + m_path[m_path.size() - 2]->childCount / movesWorthAPlayout;
            if (node->visits < due || !expand(*node) || node->isSettled())
                break;
        }
        node = node->chooser.exists() ? &select(*node) : &drawByChance(*node);
        node->busy.fetch_add(1, std::memory_order_relaxed);
        m_world.play(node->action);
    }

    const Verdict verdict = m_path.back()->proved();
    const std::optional<Rewards> rewards =
        verdict.known ? rewardsOf(verdict.winners, m_traits) : m_world.playOut(m_random, m_allowance, m_played);
    if (rewards)
        backUp(*rewards);
    bool proving = verdict.known;
    for (std::size_t depth = m_path.size() - 1; depth > 0; --depth) {
        m_path[depth]->busy.fetch_sub(1, std::memory_order_relaxed);
        proving = proving && prove(*m_path[depth - 1]);
    }
}

void Growth::backUp(const Rewards& rewards)
{
    // Backwards, so that the earliest seat to make a move is the one that is left.
    m_stamp += 8;
    std::for_each(m_played.rbegin(), m_played.rend(),
                  [&](Played move) { m_firstToPlay[move.key] = m_stamp + move.seat.index(); });
    for (std::size_t depth = m_path.size() - 1; depth > 0; --depth) {
        Node& node = *m_path[depth];
        const Node& parent = *m_path[depth - 1];
        node.visits = node.visits + 1;
        if (!parent.chooser.exists())
            continue;
        const float reward = rewards[parent.chooser.index()];
        const std::uint32_t mark = m_stamp + parent.chooser.index();
        node.own.add(reward);
        m_firstToPlay[node.key] = mark;
        for (Node& sibling : parent.children()) {
            if (m_firstToPlay[sibling.key] == mark)
                sibling.rave.add(reward);
        }
    }
    Node& root = m_tree.root();
    root.visits = root.visits + 1;
    root.own.add(rewards[root.chooser.index()]);
}

float Growth::appeal(Verdict verdict, board::Seat seat) const
{
    const float reward = rewardsOf(verdict.winners, m_traits)[seat.index()];
    return reward + (reward > m_drawReward ? -1e-6F : 1e-6F) * static_cast<float>(verdict.plies);
}

bool Growth::prove(Node& node) const
{
    const board::Seat seat = node.chooser;
    const std::span<Node> children = node.children();
    // Chance has no wishes, so for it the longest way counts.
    const auto merit = [&](Verdict verdict) {
        return seat.exists() ? appeal(verdict, seat) : static_cast<float>(verdict.plies);
    };
    Verdict best;
    bool allKnown = true;
    for (const Node& child : children) {
        const Verdict verdict = child.proved();
        allKnown = allKnown && verdict.known;
        if (verdict.known && (!best.known || merit(verdict) > merit(best)))
            best = verdict;
    }
    if (!best.known)
        return false;
    if (!seat.exists() || best.winners != m_traits.teams[seat.index()]) {
        // Nothing is certain while whoever chooses could as well let somebody else win.
        const auto isOtherEnd = [&](const Node& child) {
            const Verdict other{true, child.proved().winners};
            return other.winners != best.winners
                   && (!seat.exists() || appeal(other, seat) == appeal({true, best.winners}, seat));
        };
        if (!allKnown || std::ranges::any_of(children, isOtherEnd))
            return false;
    }
    ++best.plies;
    node.verdict = best;
    return true;
}

std::vector<Node*> Growth::ranked(const Node& node) const
{
    // Open moves go by their visits. A known result comes before them all if it is worth more than their leader.
    using Standing = std::tuple<int, double, float>;
    const auto visitsIfOpen = [](const Node& move) { return move.isSettled() ? 0 : move.visits + 1; };
    const Node& leader = *std::ranges::max_element(node.children(), {}, visitsIfOpen);
    const float toBeat = leader.isSettled() ? 0 : worth(leader, node.chooser);
    std::vector<std::pair<Standing, Node*>> standings;
    for (Node& move : node.children()) {
        const Verdict verdict = move.proved();
        const float reward = worth(move, node.chooser);
        const int group = !verdict.known ? 1 : reward > 0 && reward >= toBeat ? 2 : 0;
        standings.emplace_back(verdict.known ? Standing{group, appeal(verdict, node.chooser), move.own.mean}
                                             : Standing{group, move.visits, blend(move)},
                               &move);
    }
    std::ranges::stable_sort(standings, std::greater(), [](const auto& each) { return each.first; });
    std::vector<Node*> moves;
    moves.reserve(standings.size());
    for (const auto& [standing, move] : standings)
        moves.push_back(move);
    return moves;
}

} // namespace tafla::ai::mcts
