#include "editor/board/Reach.h"

#include "rules/BlockRunner.h"
#include "rules/text/PositionText.h"

#include <algorithm>

namespace tafla::editor {

using board::Piece;
using board::Site;
using board::SiteSet;

namespace {

/// Enough for any leap, and few enough for each click to be answered at once on the largest board.
constexpr std::size_t nearestToTry = 100;

rules::Program withMovesAlone(rules::Program program, std::optional<std::size_t> onlyRule)
{
    program.endings.clear();
    program.whenStuck = rules::WhenStuck::End;
    for (rules::SeatRules& seat : program.seats) {
        std::vector<rules::Rule> kept;
        for (std::size_t index = 0; index < seat.rules.size(); ++index) {
            rules::Rule rule = seat.rules[index];
            std::size_t tests = 0;
            for (rules::Variant& variant : rule.variants) {
                tests += std::erase_if(variant.before, [&](const rules::Clause& clause) {
                    return (program.exprs.reads(clause.expr) & rules::reads::route) == 0;
                });
                variant.after.clear();
                variant.followWhen = rules::noExpr;
            }
            // A piece that may fly anywhere late in the game would hide its usual moves.
            const bool flies = tests > 0 && rule.variants.front().legs.empty();
            if (rule.action != rules::Action::Move || (onlyRule ? index != *onlyRule : rule.followsOnly || flies))
                continue;
            rule.priority = 0;
            rule.followsOnly = false;
            rule.followUps.clear();
            rule.need = rules::Need::IfPossible;
            kept.push_back(std::move(rule));
        }
        seat.rules = std::move(kept);
        seat.laws.clear();
        seat.triggers.clear();
    }
    return program;
}

class Trial {
public:
    Trial(const rules::BlockGame& game, Piece piece, Site from, std::optional<std::size_t> onlyRule)
        : m_game({}, withMovesAlone(game.program(), onlyRule), {}),
          m_runner(m_game.newRunner()),
          m_piece(piece),
          m_from(from)
    {
    }

    /// Notes where the piece goes among these enemies, and which of them it takes.
    void run(const std::vector<board::Pile>& piles, const SiteSet& enemies, SiteSet& moves, SiteSet& captures)
    {
        const rules::Program& program = m_game.program();
        auto& runner = static_cast<rules::BlockRunner&>(*m_runner);
        rules::Snapshot snapshot =
            rules::snapshotWith(program, piles, m_piece.owner.exists() ? m_piece.owner.index() : 0);
        std::vector<int> sums;
        for (std::size_t roll = program.throws.empty() ? 0 : 1; roll <= program.throws.size(); ++roll) {
            sums.push_back(roll == 0 ? 0 : program.throws[roll - 1].sum);
            if (std::ranges::count(sums, sums.back()) > 1)
                continue;
            snapshot.turn.roll = static_cast<std::uint16_t>(roll);
            const rules::State state = m_game.layout().pack(snapshot);
            runner.list(state, {}, m_moves);
            for (const rules::Move move : m_moves) {
                const rules::Play play = runner.describe(state, {}, move);
                if (!play.parts.empty() && play.parts.front().from == m_from && !play.parts.front().to.empty()) {
                    moves.insert(play.parts.front().to.back());
                    captures |= taken(state, move, enemies);
                }
            }
        }
    }

private:
    SiteSet taken(const rules::State& before, rules::Move move, const SiteSet& enemies)
    {
        rules::State state = before;
        rules::History history;
        m_runner->apply(state, history, move);
        SiteSet sites;
        for (const Site site : enemies) {
            const auto top = [&](const rules::State& in) { return m_game.layout().top(in.words.data(), site.index()); };
            const bool covered = m_game.program().piles
                                 && m_game.layout().run(state.words.data(), site.index(), 0).piece() == top(before)
                                 && top(state).exists();
            if (top(state) != top(before) && !covered)
                sites.insert(site);
        }
        return sites;
    }

    rules::BlockGame m_game;
    std::unique_ptr<rules::Runner> m_runner;
    Piece m_piece;
    Site m_from;
    std::vector<rules::Move> m_moves;
};

} // namespace

std::size_t ruleOf(const rules::Game& sketch, const rules::Value& file, std::size_t move)
{
    const std::vector<rules::Rule>& kept = dynamic_cast<const rules::BlockGame&>(sketch).program().seats.front().rules;
    const std::span<const rules::Value> moves = file["moves"].each();
    return kept.size() == moves.size() ? move
                                       : std::ranges::find(kept, moves[move].line, &rules::Rule::line) - kept.begin();
}

Reach reachOf(const rules::Game& game, Piece piece, Site from, const SiteSet& enemies,
              std::optional<std::size_t> onlyRule)
{
    const auto& blocks = dynamic_cast<const rules::BlockGame&>(game);
    const rules::Program& program = blocks.program();
    const board::Seat owner = piece.owner.exists() ? piece.owner : board::Seat(0);
    board::Seat rival = owner;
    for (int seat = program.seatCount(); seat-- > 0;)
        rival = program.seats[owner.index()].team.contains(board::Seat(seat)) ? rival : board::Seat(seat);
    const Piece enemy = program.piece(piece.kind, rival);

    Reach reach{std::vector<board::Pile>(program.siteCount())};
    const SiteSet standing = (enemies & program.all) - SiteSet(from);
    for (const Site site : standing)
        reach.piles[site.index()].push(enemy);
    reach.piles[from.index()].push(program.piece(piece.kind, owner));
    const std::vector<rules::Rule>& own = program.seats[owner.index()].rules;
    if (std::ranges::count(own, rules::Action::Move, &rules::Rule::action) == 0)
        return reach;
    Trial trial(blocks, piece, from, onlyRule);
    trial.run(reach.piles, standing, reach.moves, reach.captures);

    std::vector<Site> empty;
    for (const Site site : program.kinds[piece.kind].room - standing - SiteSet(from))
        empty.push_back(site);
    std::ranges::stable_sort(empty, {}, [&](Site site) {
        return reach.moves.contains(site) ? 0 : distance(program.terrain[site].centre, program.terrain[from].centre);
    });
    empty.resize(std::min(empty.size(), nearestToTry + std::min<std::size_t>(reach.moves.size(), nearestToTry)));
    std::vector<board::Pile> piles = reach.piles;
    for (const Site site : empty) {
        SiteSet unused;
        piles[site.index()].push(enemy);
        trial.run(piles, SiteSet(site), unused, reach.captures);
        piles[site.index()] = {};
    }
    return reach;
}

} // namespace tafla::editor
