#include "editor/board/Reach.h"

#include "rules/BlockRunner.h"
#include "rules/Scripted.h"
#include "rules/text/PositionText.h"

#include <algorithm>

namespace tafla::editor {

using board::Piece;
using board::Site;
using board::SiteSet;

namespace {

/// Enough for any leap, and few enough for each click to be answered at once on the largest board.
constexpr std::size_t nearestToTry = 80;

/// `piece` has an owner here, even if its kind is neutral.
rules::Program withMovesAlone(rules::Program program, Piece piece, std::optional<std::size_t> onlyRule)
{
    const std::vector<rules::Rule> own = program.seats[piece.owner.index()].rules;
    program.endings.clear();
    program.whenStuck = rules::WhenStuck::End;
    for (rules::SeatRules& seat : program.seats) {
        seat.rules.clear();
        seat.laws.clear();
        seat.triggers.clear();
    }
    for (std::size_t index = 0; index < own.size(); ++index) {
        rules::Rule rule = own[index];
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
        if (rule.action != rules::Action::Move || (onlyRule ? index != *onlyRule : rule.followsOnly || flies)
            || program.exprs.admits(rule.from, program.piece(piece.kind, piece.owner)) == false)
            continue;
        rule.priority = 0;
        rule.followsOnly = false;
        rule.followUps.clear();
        rule.need = rules::Need::IfPossible;
        program.seats[piece.owner.index()].rules.push_back(std::move(rule));
    }
    return program;
}

class Trial {
public:
    Trial(rules::Program program, const std::vector<board::Pile>& piles, board::Seat mover, Site from)
        : m_game({}, std::move(program), {}),
          m_runner(m_game.newRunner()),
          m_snapshot(rules::snapshotWith(m_game.program(), piles, mover.index())),
          m_from(from)
    {
    }

    board::Pile& operator[](Site site) { return m_snapshot[site]; }

    /// Gives those of the enemies that the piece takes, and notes where it goes if that is asked for.
    SiteSet run(const SiteSet& enemies, SiteSet* moves = nullptr)
    {
        const std::vector<rules::Throw>& throws = m_game.program().throws;
        auto& runner = static_cast<rules::BlockRunner&>(*m_runner);
        SiteSet captures;
        std::vector<int> sums;
        for (std::size_t roll = throws.empty() ? 0 : 1; roll <= throws.size(); ++roll) {
            sums.push_back(roll == 0 ? 0 : throws[roll - 1].sum);
            if (std::ranges::count(sums, sums.back()) > 1)
                continue;
            m_snapshot.turn.roll = static_cast<std::uint16_t>(roll);
            const rules::State state = m_game.layout().pack(m_snapshot);
            runner.list(state, {}, m_moves);
            for (const rules::Move move : m_moves) {
                const SiteSet gone = taken(state, move, enemies);
                const rules::Play play = moves || !gone.empty() ? runner.describe(state, {}, move) : rules::Play();
                if (play.parts.empty() || play.parts.front().from != m_from || play.parts.front().to.empty())
                    continue;
                captures |= gone;
                if (moves)
                    moves->insert(play.parts.front().to.back());
            }
        }
        return captures;
    }

private:
    SiteSet taken(const rules::State& before, rules::Move move, const SiteSet& enemies)
    {
        const rules::Layout& layout = m_game.layout();
        rules::History history;
        m_after = before;
        m_runner->apply(m_after, history, move);
        SiteSet sites;
        for (const Site site : enemies) {
            const Piece was = layout.top(before.words.data(), site.index());
            const Piece now = layout.top(m_after.words.data(), site.index());
            const bool covered = m_game.program().piles && now.exists()
                                 && layout.run(m_after.words.data(), site.index(), 0).piece() == was;
            if (now != was && !covered)
                sites.insert(site);
        }
        return sites;
    }

    rules::BlockGame m_game;
    std::unique_ptr<rules::Runner> m_runner;
    rules::Snapshot m_snapshot;
    Site m_from;
    rules::State m_after;
    std::vector<rules::Move> m_moves;
};

} // namespace

std::size_t ruleOf(const rules::Game& sketch, const rules::Value& file, std::size_t move)
{
    const std::vector<rules::Rule>& kept = rules::blocksOf(sketch).program().seats.front().rules;
    const std::span<const rules::Value> moves = file["moves"].each();
    return kept.size() == moves.size() ? move
                                       : std::ranges::find(kept, moves[move].line, &rules::Rule::line) - kept.begin();
}

Reach reachOf(const rules::Game& game, Piece piece, Site from, const SiteSet& enemies,
              std::optional<std::size_t> onlyRule)
{
    const rules::Program& program = rules::blocksOf(game).program();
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
    rules::Program alone = withMovesAlone(program, {piece.kind, owner}, onlyRule);
    if (alone.seats[owner.index()].rules.empty())
        return reach;
    Trial trial(std::move(alone), reach.piles, owner, from);
    reach.captures = trial.run(standing, &reach.moves);

    std::vector<std::pair<double, Site>> empty; // Nearest first, after those that it can move to.
    for (const Site site : program.kinds[piece.kind].room - standing - SiteSet(from)) {
        const double away = distance(program.terrain[site].centre, program.terrain[from].centre);
        empty.emplace_back(reach.moves.contains(site) ? 0 : away, site);
    }
    std::ranges::sort(empty);
    empty.resize(std::min(empty.size(), nearestToTry + std::min<std::size_t>(reach.moves.size(), 2 * nearestToTry)));
    for (const auto& [away, site] : empty) {
        trial[site].push(enemy);
        reach.captures |= trial.run(SiteSet(site));
        trial[site] = {};
    }
    return reach;
}

} // namespace tafla::editor
