#include "ai/DesignedPlayer.h"

#include "ai/AnyMove.h"
#include "ai/Evaluator.h"
#include "ai/Opponents.h"
#include "ai/ScriptPlay.h"
#include "ai/mcts/MonteCarlo.h"
#include "ai/search/AlphaBeta.h"
#include "rules/Scripted.h"

#include <algorithm>

namespace tafla::ai {
namespace {

constexpr std::chrono::seconds usualThought{1};
/// A search that is told to look no further than this looks at every move.
constexpr int fullWidthDepth = 4;

template <typename T>
std::optional<T> tighter(std::optional<T> a, std::optional<T> b)
{
    return a && b ? std::min(a, b) : a ? a : b;
}

mcts::Strength strengthOf(const Design& design)
{
    return design.carelessness >= 0.5 ? mcts::Strength::Easy
           : design.carelessness > 0  ? mcts::Strength::Medium
                                      : mcts::Strength::Full;
}

mcts::JudgeMaker judgesOf(const std::shared_ptr<const Features>& features, const Weights& weights, double clearLead)
{
    return [=]() -> mcts::Judge {
        // A clear lead wins three games to one.
        return [features, evaluator = std::make_shared<Evaluator>(*features, weights),
                scale = std::log(3) / clearLead](rules::Runner& runner, const rules::State& state, board::Seat seat) {
            return scale * evaluator->estimate(runner, state, seat);
        };
    };
}

} // namespace

Result<> DesignedPlayer::accepts(const rules::GamePtr& game)
{
    if (game == m_game)
        return {};
    const Method method = m_design.method == Method::Automatic ? methodFor(game) : m_design.method;
    Result<Weights> weights = weightsOf(m_design, game);
    if (!weights)
        return fail(weights.error());
    m_game = game;
    m_features = Features::of(game);
    m_weights = std::move(*weights);
    m_table.clear();
    const double clearLead = m_design.clearLead.value_or(m_features->clearLead());
    const mcts::Settings settings{.strength = strengthOf(m_design),
                                  .judges = judgesOf(m_features, m_weights, clearLead)};
    m_monteCarlo = method == Method::MonteCarlo ? mcts::newPlayer(settings) : nullptr;
    return {};
}

void DesignedPlayer::newGame()
{
    m_table.clear();
    if (m_monteCarlo)
        m_monteCarlo->newGame();
}

Result<Answer> DesignedPlayer::choose(const rules::Cursor& cursor, const Request& request)
{
    const base::Instant start = request.clock->now();
    if (const Result<> fits = accepts(cursor.sharedGame()); !fits)
        return fail(fits.error());
    Result<Answer> anyMove = chooseAtRandom(cursor, request);
    if (!anyMove || cursor.actors().chance)
        return anyMove;

    Request own = withinDesign(request);
    own.seat = askingSeat(cursor, request);
    if (rules::scripted(cursor.game()))
        return chooseInScript(cursor, own, m_design.carelessness, anyMove->move);
    base::Random random(base::scramble(~request.seed) + cursor.ply());
    return search(cursor, own, start, random);
}

Request DesignedPlayer::withinDesign(Request request) const
{
    const bool isLeftToUs = request.limits == Limits();
    Limits& limits = request.limits;
    // A careless player uses only a part of what it is given, so that it stays the weaker however little that is.
    // Monte Carlo search does that itself.
    const int parts = m_monteCarlo ? 1 : 1 + static_cast<int>(35 * m_design.carelessness);
    if (limits.time)
        *limits.time /= parts;
    if (limits.nodes)
        *limits.nodes /= parts;
    limits = {tighter(limits.time, m_design.limits.time), tighter(limits.depth, m_design.limits.depth),
              tighter(limits.nodes, m_design.limits.nodes)};
    // A design's depth alone can take very long in a game with many moves, and nobody asked for that.
    if (isLeftToUs && !limits.time && (!limits.nodes || m_design.carelessness > 0))
        limits.time = limits.depth && m_design.carelessness == 0 && !m_monteCarlo ? 30 * usualThought : usualThought;
    if (m_design.carelessness > 0)
        request.threads = 1;
    return request;
}

Answer DesignedPlayer::search(const rules::Cursor& cursor, Request request, base::Instant start, base::Random& random)
{
    if (m_monteCarlo)
        return *m_monteCarlo->choose(cursor, request);
    const double carelessness = m_design.carelessness;
    SearchPlan plan{*m_features, m_weights, m_design.clearLead.value_or(m_features->clearLead()),
                    request.limits.depth.value_or(longestLine) <= fullWidthDepth ? Licence::Extend : Licence::Selective,
                    1.5 * carelessness};
    // A beginner's mistake: to play what looks good without asking what the reply will be.
    if (random.fraction() < 0.7 * carelessness * carelessness) {
        plan.licence = Licence::None;
        request.limits.depth = 1;
    }
    return searchAlphaBeta(cursor, request, plan, m_table, start);
}

} // namespace tafla::ai
