#include "ai/mcts/MonteCarlo.h"

#include "ai/AnyMove.h"
#include "ai/mcts/RulesWorld.h"
#include "ai/mcts/Thought.h"
#include "ai/mcts/Worlds.h"
#include "base/Threads.h"

#include <queue>

#include <algorithm>

namespace tafla::ai::mcts {
namespace {

constexpr std::chrono::milliseconds usualThinking{1000};
/// So many of the last tree's positions are compared with the new one, the most visited first.
constexpr int mostPositionsRecalled = 400;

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

class MonteCarloPlayer final : public Player {
public:
    explicit MonteCarloPlayer(const Settings& settings)
        : m_settings(settings), m_handicap(handicapOf(settings.strength))
    {
    }

    Result<Answer> choose(const rules::Cursor& cursor, const Request& request) override
    {
        Allowance allowance(request, timeFor(request.limits), playoutsFor(request.limits));
        Result<Answer> anyMove = chooseAtRandom(cursor, request);
        if (!anyMove || cursor.actors().chance)
            return anyMove;
        base::Random random(base::scramble(request.seed) + cursor.ply());
        return think(cursor, askingSeat(cursor, request), request, allowance, random).value_or(*anyMove);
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
        return world ? std::move(world) : std::make_unique<RulesWorld>(cursor, seat, m_settings.judges);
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
        thought.search(full ? base::threadCount(request.threads) : 1);
        return thought.decide(m_handicap.slips);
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
