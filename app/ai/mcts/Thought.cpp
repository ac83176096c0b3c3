#include "ai/mcts/Thought.h"

#include <algorithm>
#include <thread>

namespace tafla::ai::mcts {
namespace {

constexpr std::chrono::milliseconds betweenReports{100};
constexpr std::uint64_t playoutsBetweenLooks = 64;
constexpr std::size_t longestExpectedLine = 12;
constexpr float hopeless = 0.04F;
constexpr float gamesToGiveUp = 300;

} // namespace

Thought::Thought(const rules::Cursor& cursor, const Request& request, Tree& tree, World& world, Allowance& allowance,
                 base::Random& random)
    : m_cursor(cursor),
      m_request(request),
      m_tree(tree),
      m_world(world),
      m_allowance(allowance),
      m_random(random),
      m_growth(tree, world, cursor.game().traits(), allowance, random.next())
{
}

void Thought::search(int threads)
{
    m_growth.begin();

    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < threads && !root().isSettled() && root().childCount > 1; ++helper) {
        auto help = [this, world = m_world.clone(), seed = m_random.next()] {
            Growth growth(m_tree, *world, m_cursor.game().traits(), m_allowance, seed);
            while (!root().isSettled() && m_allowance.takePlayout())
                growth.playOnce();
        };
        try {
            helpers.emplace_back(std::move(help));
        } catch (const std::system_error&) {
            break; // The system has no more threads to give, and fewer will do.
        }
    }
    std::chrono::nanoseconds nextReport = betweenReports;
    for (std::uint64_t done = 1; !root().isSettled() && m_allowance.takePlayout(); ++done) {
        m_growth.playOnce();
        // One playout gives a forced move a value, and a slow game still gets its reports.
        if (done % playoutsBetweenLooks != 0 && !std::has_single_bit(done))
            continue;
        if (m_request.progress && m_allowance.elapsed() >= nextReport) {
            nextReport = m_allowance.elapsed() + betweenReports;
            if (const std::optional<Answer> soFar = answerWith(*m_growth.ranked(root()).front()))
                m_request.progress(*soFar);
        }
        if (leaderIsOutOfReach())
            m_allowance.close();
    }
}

std::optional<Answer> Thought::decide(double slips)
{
    // However little time there was, the move is not one that loses at once.
    std::vector<Node*> moves = m_growth.ranked(root());
    while (!m_allowance.isStopped() && m_growth.lookBehind(*moves.front()) && moves.front()->isSettled())
        moves = m_growth.ranked(root());

    constexpr std::uint32_t nextBest = 6;
    if (!moves.front()->isSettled() && moves.size() > 2 * nextBest && m_random.fraction() < slips)
        std::swap(moves.front(), moves[1 + m_random.below(nextBest)]);
    const std::optional<Action> concession = m_world.concession();
    const bool lost = moves.front()->isSettled() ? m_growth.worth(*moves.front(), root().chooser) == 0
                                                 : root().own.games >= gamesToGiveUp && root().own.mean < hopeless;
    if (concession && lost)
        std::ranges::stable_partition(moves, [&](const Node* move) { return move->action == *concession; });
    for (const Node* move : moves) {
        if (std::optional<Answer> answer = answerWith(*move))
            return answer;
    }
    return std::nullopt;
}

bool Thought::leaderIsOutOfReach() const
{
    const double used = m_allowance.shareOfTimeUsed();
    if (used < 0.5)
        return root().childCount == 1;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
    for (const Node& move : root().children()) {
        const std::uint32_t visits = move.isSettled() ? 0 : static_cast<std::uint32_t>(move.visits);
        second = std::max(second, std::min(first, visits));
        first = std::max(first, visits);
    }
    return first - second > static_cast<double>(m_allowance.playouts()) * (1 - used) / used;
}

std::optional<Proof> Thought::proofOf(const Node& move) const
{
    const Verdict verdict = move.proved();
    if (!verdict.known || (!m_world.tuning().complete && verdict.plies > 0))
        return std::nullopt;
    if (verdict.winners == m_cursor.game().traits().teams[root().chooser.index()])
        return Proof{Proof::Kind::Win, verdict.plies + 1};
    if (!root().isSettled() || !m_world.tuning().complete || verdict.winners.contains(root().chooser))
        return std::nullopt;
    return verdict.winners.empty() ? Proof() : Proof{Proof::Kind::Loss, verdict.plies + 1};
}

std::optional<Answer> Thought::answerWith(const Node& first) const
{
    Answer answer{.value = 2 * m_growth.worth(first, root().chooser) - 1,
                  .proof = proofOf(first),
                  .nodes = m_allowance.playouts()};
    if (answer.proof && answer.proof->kind == Proof::Kind::Draw)
        answer.value = 0;
    rules::Cursor cursor = m_cursor;
    for (const Node* node = &first; answer.line.size() < longestExpectedLine;) {
        const std::optional<rules::Move> move = m_world.moveOf(cursor, node->action);
        if (!move)
            break;
        answer.line.push_back(*move);
        if (node->children().empty() || !node->chooser.exists())
            break;
        node = m_growth.ranked(*node).front();
        if (node->visits == 0 && !node->isSettled())
            break;
        cursor.play(*move);
    }
    if (answer.line.empty())
        return std::nullopt;
    answer.move = answer.line.front();
    answer.depth = static_cast<int>(answer.line.size());
    return answer;
}

} // namespace tafla::ai::mcts
