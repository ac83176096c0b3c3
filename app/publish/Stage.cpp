#include "publish/Stage.h"

#include "rules/plain/Interpreter.h"

#include <algorithm>
#include <span>

namespace tafla::publish {
namespace {

using board::Site;
using board::SiteSet;

bool isSamePart(const rules::Part& one, const rules::Part& other)
{
    return one.rule == other.rule && one.from == other.from && one.to == other.to && one.count == other.count
           && (one.rule->action != rules::Action::Place || one.kind == other.kind);
}

SiteSet sideEffectsOf(const PlayedMove& move)
{
    SiteSet rest = move.changed;
    if (move.play.parts.empty())
        return rest;
    const rules::Part& part = move.play.parts.front();
    if (part.rule->action == rules::Action::Place) {
        for (const Site site : part.to)
            rest.erase(site);
    } else if (part.rule->action == rules::Action::Move) {
        if (move.after[part.from].size() < move.before[part.from].size())
            rest.erase(part.from);
        // It arrives as it was, whether it left from the top of its pile or from under another.
        if (move.before[part.from].count(move.after[part.to.back()].top()) > 0)
            rest.erase(part.to.back());
    }
    return rest;
}

/// The sites of the one piece that stands on a site: several, for a polyform.
std::vector<Site> wholePieceAt(const rules::Program& program, const rules::Snapshot& snapshot, Site site)
{
    const board::Piece piece = snapshot[site].top();
    const board::Polyform& form = program.kinds[piece.kind].form;
    for (int index = 0; index < form.placementCount(); ++index) {
        const std::span<const Site> sites = form.placement(index);
        if (std::ranges::binary_search(sites, site)
            && std::ranges::all_of(sites, [&](Site each) { return snapshot[each].top() == piece; }))
            return {sites.begin(), sites.end()};
    }
    return {site};
}

} // namespace

Stage::Stage(const rules::BlockGame& game) : m_game(game), m_runner(game.newRunner())
{
    // A board with only a few pieces left on it would often be a draw.
    m_runner->setClaims(rules::Claims::Ignored);
}

int Stage::ruleIndex(const rules::Part& part, board::Seat mover) const
{
    return static_cast<int>(part.rule - program().seats[mover.index()].rules.data());
}

PlayedMove Stage::play(const Example& example) const
{
    Example later = example;
    m_runner->apply(later.state, later.history, example.move);
    PlayedMove move{runner().describe(example.state, example.history, example.move), m_runner->view(example.state, {}),
                    m_runner->view(later.state, {})};
    for (const Site site : program().all) {
        if (move.before[site] != move.after[site])
            move.changed.insert(site);
    }
    move.sideEffects = sideEffectsOf(move);
    return move;
}

SiteSet Stage::targets(const Example& example) const
{
    const rules::Part own = runner().describe(example.state, example.history, example.move).parts.front();
    std::vector<rules::Move> moves;
    m_runner->list(example.state, example.history, moves);
    SiteSet sites;
    for (const rules::Move move : moves) {
        const rules::Play rival = runner().describe(example.state, example.history, move);
        if (!rival.parts.empty() && rival.parts.front().rule == own.rule && rival.parts.front().from == own.from
            && !rival.parts.front().to.empty())
            sites.insert(rival.parts.front().to.back());
    }
    return sites;
}

SiteSet Stage::sitesOf(rules::ExprId expression, const rules::State& state, Site from) const
{
    const rules::Interpreter interpreter(program(), m_game.layout(), {}, rules::Claims::Ignored);
    const rules::Snapshot snapshot = m_game.layout().unpack(program(), state);
    const rules::Moment moment{.from = SiteSet(from)};
    return interpreter.evaluator(snapshot, moment).sites(expression);
}

bool Stage::holds(rules::ExprId expression, const rules::State& state) const
{
    const rules::Interpreter interpreter(program(), m_game.layout(), {}, rules::Claims::Ignored);
    const rules::Snapshot snapshot = m_game.layout().unpack(program(), state);
    const rules::Moment moment;
    return interpreter.evaluator(snapshot, moment).holds(expression);
}

std::optional<rules::Move> Stage::findMove(const rules::State& state, const rules::Play& play) const
{
    std::vector<rules::Move> moves;
    m_runner->list(state, {}, moves);
    const auto found = std::ranges::find_if(moves, [&](rules::Move move) {
        const rules::Play other = runner().describe(state, {}, move);
        return other.choices == play.choices && std::ranges::equal(other.parts, play.parts, isSamePart);
    });
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

Example Stage::uncluttered(Example example) const
{
    const PlayedMove original = play(example);
    const bool moving = original.play.parts.front().rule->action == rules::Action::Move;
    const int reach = moving ? targets(example).size() : 0;
    const auto doesTheSame = [&](const Example& other) {
        const PlayedMove move = play(other);
        for (const Site site : original.changed) {
            if (move.after[site] != original.after[site])
                return false;
        }
        return move.changed == original.changed && (!moving || targets(other).size() >= reach);
    };

    rules::Snapshot snapshot = m_game.layout().unpack(program(), example.state);
    for (const Site site : program().all - original.changed) {
        if (snapshot[site].empty())
            continue;
        rules::Snapshot emptier = snapshot;
        for (const Site covered : wholePieceAt(program(), snapshot, site))
            emptier[covered] = {};
        const rules::State state = m_game.layout().pack(emptier);
        if (const std::optional<rules::Move> move = findMove(state, original.play);
            move && doesTheSame({state, {}, *move})) {
            example = {state, {}, *move};
            snapshot = std::move(emptier);
        }
    }
    return example;
}

} // namespace tafla::publish
