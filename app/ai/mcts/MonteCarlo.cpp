#include "ai/mcts/MonteCarlo.h"

#include "ai/mcts/Growth.h"
#include "ai/mcts/RulesWorld.h"
#include "ai/mcts/Worlds.h"

#include <queue>

#include <algorithm>
#include <thread>

namespace tafla::ai::mcts {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds usualThinking = 1s;
constexpr std::chrono::milliseconds betweenReports = 100ms;
constexpr std::uint64_t playoutsBetweenLooks = 64;
constexpr std::size_t longestExpectedLine = 12;
/// So many of the last tree's positions are compared with the new one, the most visited first.
constexpr int mostPositionsRecalled = 400;
constexpr float hopeless = 0.04F;
constexpr float gamesToGiveUp = 300;

struct Handicap {
    std::optional<std::uint64_t> mostPlayouts;
    int partOfLimits = 1; ///< It uses one part in so many, so that it stays the weaker however tight they are.
    double slips = 0;     ///< How often it plays one of the next best moves instead.
};

Handicap handicapOf(Strength strength)
{
    switch (strength) {
    case Strength::Easy: return {20, 64, 0.3};
    case Strength::Medium: return {400, 8};
    case Strength::Full: break;
    }
    return {};
}

/// The node of an old tree that stands for a position, if it has children.
const Node* recall(const Tree& tree, World& world, std::uint64_t identity)
{
    struct Trail {
        const Node* node;
        std::vector<Action> actions;

        bool operator<(const Trail& other) const { return node->visits < other.node->visits; }
    };
    std::priority_queue<Trail> trails;
    trails.push({&tree.root(), {}});
    for (int tried = 0; tried < mostPositionsRecalled && !trails.empty(); ++tried) {
        const Trail trail = trails.top();
        trails.pop();
        world.restart();
        for (const Action action : trail.actions)
            world.play(action);
        if (world.identity() == identity)
            return trail.node;
        for (const Node& child : trail.node->children()) {
            if (child.children().empty())
                continue;
            Trail longer{&child, trail.actions};
            longer.actions.push_back(child.action);
            trails.push(std::move(longer));
        }
    }
    return nullptr;
}

/// The search for one move.
class Thought {
public:
    Thought(const rules::Cursor& cursor, const Request& request, Tree& tree, World& world, Allowance& allowance,
            base::Random& random)
        : m_cursor(cursor),
          m_request(request),
          m_tree(tree),
          m_world(world),
          m_allowance(allowance),
          m_random(random),
          m_growth(tree, world, cursor.game().traits(), random.next())
    {
    }

    void search(int threads)
    {
        m_growth.begin();
        if (root().childCount == 1 && !m_request.progress)
            return;
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < threads && !root().isSettled(); ++helper) {
            helpers.emplace_back([this, world = m_world.clone(), seed = m_random.next()] {
                Growth growth(m_tree, *world, m_cursor.game().traits(), seed);
                while (!root().isSettled() && m_allowance.takePlayout())
                    growth.playOnce(m_allowance);
            });
        }
        std::chrono::nanoseconds nextReport = betweenReports;
        for (std::uint64_t done = 1; !root().isSettled() && m_allowance.takePlayout(); ++done) {
            m_growth.playOnce(m_allowance);
            if (done % playoutsBetweenLooks != 0)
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

    std::optional<Answer> decide(const Handicap& handicap)
    {
        // However little time there was, the move is not one that loses at once.
        std::vector<Node*> moves = m_growth.ranked(root());
        while (!m_allowance.isStopped() && m_growth.lookBehind(*moves.front()) && moves.front()->isSettled())
            moves = m_growth.ranked(root());

        constexpr std::uint32_t nextBest = 6;
        if (!moves.front()->isSettled() && moves.size() > 2 * nextBest && m_random.fraction() < handicap.slips)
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

private:
    const Node& root() const { return m_tree.root(); }

    /// Whether the time that is left is too short for another move to get the most visits.
    bool leaderIsOutOfReach() const
    {
        const double used = m_allowance.shareOfTimeUsed();
        if (used < 0.5)
            return root().childCount == 1 && used > 0;
        std::uint32_t first = 0;
        std::uint32_t second = 0;
        for (const Node& move : root().children()) {
            const std::uint32_t visits = move.isSettled() ? 0 : static_cast<std::uint32_t>(move.visits);
            second = std::max(second, std::min(first, visits));
            first = std::max(first, visits);
        }
        return first - second > static_cast<double>(m_allowance.playouts()) * (1 - used) / used;
    }

    std::optional<Proof> proofOf(const Node& move) const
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

    std::optional<Answer> answerWith(const Node& first) const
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

    const rules::Cursor& m_cursor;
    const Request& m_request;
    Tree& m_tree;
    World& m_world;
    Allowance& m_allowance;
    base::Random& m_random;
    Growth m_growth;
};

class MonteCarloPlayer final : public Player {
public:
    explicit MonteCarloPlayer(const Settings& settings)
        : m_settings(settings), m_handicap(handicapOf(settings.strength))
    {
    }

    Result<Answer> choose(const rules::Cursor& cursor, const Request& request) override
    {
        Allowance allowance(request, timeFor(request.limits), playoutsFor(request.limits));
        std::vector<rules::Move> moves = cursor.moves();
        if (moves.empty())
            return fail(Message("ai", "The game is over, so there is no move to choose."));
        // The ply is mixed in, so that one seed can serve a whole match.
        base::Random random(base::scramble(request.seed) + cursor.ply());
        if (cursor.actors().chance)
            return Answer{.move = cursor.randomMove(random)};
        const board::Seat seat = request.seat.exists() ? request.seat : cursor.actors().seats.first();
        std::erase_if(moves, [&](rules::Move move) { return cursor.mover(move) != seat; });
        if (moves.empty())
            return fail(Message("ai", "It is not the turn of seat %1.").with(seat.number()));

        const std::optional<Answer> answer = cursor.game().traits().hidden
                                                 ? thinkOfOneDeal(cursor, seat, request, allowance, random)
                                                 : think(cursor, seat, request, allowance, random);
        return answer.value_or(Answer{.move = moves[random.below(static_cast<std::uint32_t>(moves.size()))]});
    }

    void newGame() override
    {
        m_tree.reset();
        m_world.reset();
    }

private:
    std::optional<std::chrono::microseconds> timeFor(const Limits& limits) const
    {
        if (!limits.time && limits.nodes)
            return std::nullopt;
        return std::chrono::microseconds(limits.time.value_or(usualThinking)) / m_handicap.partOfLimits;
    }

    std::optional<std::uint64_t> playoutsFor(const Limits& limits) const
    {
        if (!limits.nodes)
            return m_handicap.mostPlayouts;
        return std::min(*limits.nodes / m_handicap.partOfLimits, m_handicap.mostPlayouts.value_or(*limits.nodes));
    }

    std::unique_ptr<World> worldAt(const rules::Cursor& cursor, board::Seat seat)
    {
        if (m_game != cursor.sharedGame()) {
            newGame();
            m_game = cursor.sharedGame();
            m_worlds = stoneWorlds(*m_game);
            if (!m_worlds)
                m_worlds = connectionWorlds(*m_game);
        }
        std::unique_ptr<World> world = m_worlds ? m_worlds(cursor) : nullptr;
        return world ? std::move(world) : std::make_unique<RulesWorld>(cursor, seat);
    }

    std::optional<Answer> think(const rules::Cursor& cursor, board::Seat seat, const Request& request,
                                Allowance& allowance, base::Random& random)
    {
        std::unique_ptr<World> world = worldAt(cursor, seat);
        // For a moment there is the old tree, and beside it a copy of at most half its size.
        auto tree = std::make_unique<Tree>(m_settings.memoryBytes / 3 * 2);
        const bool full = m_settings.strength == Strength::Full;
        const Node* known = m_tree && full ? recall(*m_tree, *m_world, world->identity()) : nullptr;
        if (known && known->chooser == seat)
            tree->adopt(*known, allowance);
        m_tree = std::move(tree);
        m_world = std::move(world);

        Thought thought(cursor, request, *m_tree, *m_world, allowance, random);
        thought.search(!full                 ? 1
                       : request.threads > 0 ? request.threads
                                             : static_cast<int>(std::thread::hardware_concurrency()));
        return thought.decide(m_handicap);
    }

    /// Searches a guess at what the seat cannot see, so as not to cheat.
    std::optional<Answer> thinkOfOneDeal(const rules::Cursor& cursor, board::Seat seat, Request request,
                                         Allowance& allowance, base::Random& random)
    {
        rules::State state = cursor.state();
        cursor.runner().sample(state, seat, random);
        const rules::Cursor dealt(cursor.sharedGame(), std::move(state));
        if (!dealt.actors().seats.contains(seat) || dealt.outcome().over)
            return std::nullopt;
        request.progress = nullptr; // Its moves would belong to the wrong state.
        const std::optional<Answer> answer = think(dealt, seat, request, allowance, random);
        const Result<rules::Move> move = answer ? cursor.parse(dealt.text(answer->move)) : fail({});
        if (!move)
            return std::nullopt;
        return Answer{.move = *move, .value = answer->value, .depth = answer->depth, .nodes = answer->nodes};
    }

    Settings m_settings;
    Handicap m_handicap;
    rules::GamePtr m_game;
    WorldMaker m_worlds;
    std::unique_ptr<World> m_world; // At the tree's root.
    std::unique_ptr<Tree> m_tree;
};

} // namespace

bool suits(const rules::Game& game)
{
    return stoneWorlds(game) || connectionWorlds(game);
}

std::unique_ptr<Player> newPlayer(const Settings& settings)
{
    return std::make_unique<MonteCarloPlayer>(settings);
}

} // namespace tafla::ai::mcts
