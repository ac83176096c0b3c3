#include "rules/fast/Patterns.h"

#include "rules/BlockRunner.h"
#include "rules/fast/Analysis.h"
#include "rules/fast/Code.h"

#include <algorithm>
#include <set>

namespace tafla::rules::fast {
namespace {

/// A game that only fills sites, is won by reaching the goal, and is otherwise drawn.
const BlockGame* asRaceToFill(const Game& game)
{
    const auto* blocks = dynamic_cast<const BlockGame*>(&game);
    if (!blocks || !blocks->code().filling || blocks->program().hasScores())
        return nullptr;
    const std::span<const Ending> endings = blocks->program().endings;
    const auto draws = [](const Ending& ending) { return ending.verdict == Verdict::Draw; };
    return endings[0].verdict == Verdict::Win && std::ranges::all_of(endings.subspan(1), draws) ? blocks : nullptr;
}

bool isAlternatingDuel(const Program& program)
{
    return program.seatCount() == 2 && program.order.size() == 2 && program.order[0] != program.order[1]
           && program.seats[0].team != program.seats[1].team;
}

std::set<std::vector<Site>> linesOf(const Program& program, const Filling::Goal& goal)
{
    std::set<std::vector<Site>> lines;
    for (const WayCode* axis : goal.axes) {
        for (const Site start : program.all) {
            std::vector<Site> line;
            for (int site = start.index(); site != noSite && std::ssize(line) < goal.length; site = axis->next[site])
                line.emplace_back(site);
            std::ranges::sort(line);
            if (std::ssize(line) == goal.length)
                lines.insert(std::move(line));
        }
    }
    return lines;
}

SiteLists neighboursAlong(const Program& program, const std::vector<int>& ways)
{
    SiteLists neighbours(program.siteCount());
    for (const Site site : program.all) {
        std::vector<Site>& around = neighbours[site.index()];
        for (const int way : ways) {
            const Site next = program.way(way).next[site.index()];
            if (next.exists() && next != site && std::ranges::count(around, next) == 0)
                around.push_back(next);
        }
    }
    return neighbours;
}

std::vector<Site> listOf(const SiteSet& sites)
{
    std::vector<Site> list;
    for (const Site site : sites)
        list.push_back(site);
    return list;
}

/// Matches one seat's expressions against the shapes that make groups, liberties and territory.
class SurroundingMatcher {
public:
    SurroundingMatcher(const Program& program, int seat, const std::vector<int>& ways)
        : m_pool(program.exprs), m_seat(seat), m_ways(ways)
    {
    }

    /// enemy and not flood(next_to(empty), enemy)
    bool isCapture(ExprId id) const
    {
        return both(Op::Intersection, enemy(), without(flood(breathing(), enemy())))(id);
    }
    /// any(flood(to, mine) and next_to(empty))
    bool isOwnLiberty(ExprId id) const
    {
        return one(Op::Any, both(Op::Intersection, flood(plain(Op::To), mine()), breathing()))(id);
    }
    /// repeats(board) == 0
    bool isNewBoard(ExprId id) const
    {
        return both(Op::Equal, plain(Op::RepeatsBoard), constant(0))(id)
               || ordered(Op::Less, plain(Op::RepeatsBoard), constant(1))(id);
    }
    /// passes == 2, or passes >= 2
    bool isTwoPasses(ExprId id) const
    {
        return both(Op::Equal, plain(Op::Passes), constant(2))(id)
               || one(Op::Not, ordered(Op::Less, plain(Op::Passes), constant(2)))(id)
               || ordered(Op::Less, constant(1), plain(Op::Passes))(id);
    }
    /// What a score adds to the seat's area, if it is that area and a constant.
    std::optional<double> bonusOf(ExprId id) const
    {
        const Shape territory = both(Op::Intersection, empty(), without(flood(beside(enemy()), empty())));
        if (one(Op::Count, both(Op::Union, mine(), flood(beside(mine()), territory)))(id))
            return 0;
        const Expr& sum = m_pool[id];
        if (sum.op != Op::Add && sum.op != Op::Subtract)
            return std::nullopt;
        const int areaAt = sum.op == Op::Add && m_pool.constantValue(sum.arguments[0]) ? 1 : 0;
        const std::optional<double> added = m_pool.constantValue(sum.arguments[1 - areaAt]);
        const std::optional<double> inner = added ? bonusOf(sum.arguments[areaAt]) : std::nullopt;
        return inner ? std::optional(calculate(sum.op, *inner, *added)) : std::nullopt;
    }

private:
    using Shape = std::function<bool(ExprId)>;

    Shape plain(Op op) const
    {
        return [=, this](ExprId id) { return m_pool[id].op == op; };
    }
    Shape constant(double number) const
    {
        return [=, this](ExprId id) { return m_pool.constantValue(id) == number; };
    }
    Shape owned(int seat) const
    {
        return [=, this](ExprId id) { return m_pool[id].op == Op::Owned && m_pool[id].index == 1 << seat; };
    }
    Shape one(Op op, const Shape& inner) const
    {
        return [=, this](ExprId id) { return m_pool[id].op == op && inner(m_pool[id].arguments[0]); };
    }
    Shape ordered(Op op, const Shape& first, const Shape& second) const
    {
        return [=, this](ExprId id) {
            const Expr& expr = m_pool[id];
            return expr.op == op && expr.arguments.size() == 2 && first(expr.arguments[0]) && second(expr.arguments[1]);
        };
    }
    Shape both(Op op, const Shape& a, const Shape& b) const
    {
        return [ab = ordered(op, a, b), ba = ordered(op, b, a)](ExprId id) { return ab(id) || ba(id); };
    }
    Shape beside(const Shape& set) const
    {
        return [this, shape = one(Op::NextTo, set)](ExprId id) {
            return shape(id) && m_pool[id].index == 1 && m_pool[id].ways == m_ways;
        };
    }
    Shape flood(const Shape& seeds, const Shape& within) const
    {
        return [this, shape = ordered(Op::Flood, seeds, within)](ExprId id) {
            return shape(id) && m_pool[id].ways == m_ways;
        };
    }
    Shape without(const Shape& set) const { return one(Op::Complement, set); }
    Shape mine() const { return owned(m_seat); }
    Shape enemy() const { return owned(1 - m_seat); }
    Shape empty() const { return without(plain(Op::Occupied)); }
    Shape breathing() const { return beside(empty()); }

    const ExprPool& m_pool;
    int m_seat;
    const std::vector<int>& m_ways;
};

/// The directions of the first flood in an expression.
std::vector<int> floodWaysIn(const ExprPool& pool, ExprId id)
{
    if (pool[id].op == Op::Flood)
        return pool[id].ways;
    for (const ExprId argument : pool[id].arguments) {
        if (std::vector<int> ways = floodWaysIn(pool, argument); !ways.empty())
            return ways;
    }
    return {};
}

/// The one variant of a seat's one rule of an action, if nothing but its effects and `after` make it special.
const Variant* onlyVariant(const SeatRules& seat, Action action)
{
    const auto rule = std::ranges::find(seat.rules, action, &Rule::action);
    if (rule == seat.rules.end() || rule->variants.size() != 1 || rule->priority != 0 || !rule->followUps.empty())
        return nullptr;
    const Variant& variant = rule->variants[0];
    return variant.touch.empty() && variant.before.empty() ? &variant : nullptr;
}

/// Whether a seat's rules fit the pattern, and if so whether they forbid an earlier board.
std::optional<bool> readSurrounding(const Program& program, int seat, const SurroundingMatcher& matcher)
{
    const SeatRules& rules = program.seats[seat];
    const Variant* place = onlyVariant(rules, Action::Place);
    const Variant* pass = onlyVariant(rules, Action::Pass);
    if (rules.rules.size() != 2 || !place || !pass || !rules.laws.empty() || !rules.triggers.empty()
        || !pass->effects.empty() || !pass->after.empty() || place->effects.size() != 1
        || !isEmptySet(program.exprs, place->target)
        || std::ranges::find(rules.rules, Action::Place, &Rule::action)->owner != Seat(seat))
        return std::nullopt;
    const Effect& capture = place->effects[0];
    if (capture.kind != Effect::Kind::Remove || capture.when != noExpr || capture.count != noExpr
        || !matcher.isCapture(capture.sites) || !matcher.isTwoPasses(program.endings[0].when[seat]))
        return std::nullopt;

    bool keepsLiberty = false;
    bool remembers = false;
    for (const Clause& clause : place->after) {
        for (const ExprId part : program.exprs.conjuncts(clause.expr)) {
            if (matcher.isOwnLiberty(part))
                keepsLiberty = true;
            else if (matcher.isNewBoard(part))
                remembers = true;
            else
                return std::nullopt;
        }
    }
    return keepsLiberty ? std::optional(remembers) : std::nullopt;
}

/// None unless the neighbours are exactly those across the sides of squares.
std::vector<std::array<Site, 8>> ringsOf(const Program& program, const SiteLists& neighbours)
{
    std::vector<std::array<Site, 8>> rings(program.siteCount());
    for (int place = 0; place < 8; ++place) {
        const auto way = std::ranges::find_if(program.terrain.ways, [&](const board::Way& each) {
            return each.kind == (place % 2 == 0 ? board::Way::Kind::Corner : board::Way::Kind::Side)
                   && each.angle == (315 + 45 * place) % 360;
        });
        if (way == program.terrain.ways.end())
            return {};
        for (const Site site : program.all)
            rings[site.index()][place] = way->next[site.index()];
    }
    for (const Site site : program.all) {
        const std::array<Site, 8>& ring = rings[site.index()];
        std::vector<Site> sides{ring[1], ring[3], ring[5], ring[7]};
        std::erase(sides, Site());
        if (!std::ranges::is_permutation(sides, neighbours[site.index()]))
            return {};
    }
    return rings;
}

bool isMutual(const SiteLists& neighbours)
{
    for (int site = 0; site < std::ssize(neighbours); ++site) {
        for (const Site other : neighbours[site]) {
            if (std::ranges::count(neighbours[other.index()], Site(site)) == 0)
                return false;
        }
    }
    return true;
}

} // namespace

std::optional<LinePattern> linePattern(const Game& game)
{
    const BlockGame* blocks = asRaceToFill(game);
    if (!blocks || !isAlternatingDuel(blocks->program()))
        return std::nullopt;
    const Filling& filling = *blocks->code().filling;
    const std::set<std::vector<Site>> lines = linesOf(blocks->program(), filling.goals[0]);
    if (filling.goals[0].length == 0 || filling.goals[1].length == 0
        || lines != linesOf(blocks->program(), filling.goals[1]))
        return std::nullopt;
    LinePattern pattern{.lines = {lines.begin(), lines.end()}, .fromMove = filling.fromMove};
    for (const int site : filling.opens)
        pattern.opens.push_back(site == noSite ? Site() : Site(site));
    return pattern;
}

std::optional<ConnectionPattern> connectionPattern(const Game& game)
{
    const BlockGame* blocks = asRaceToFill(game);
    if (!blocks || std::ranges::any_of(blocks->code().filling->opens, [](int site) { return site != noSite; }))
        return std::nullopt;
    const Program& program = blocks->program();
    ConnectionPattern pattern{.order = program.order};
    for (const ExprId when : program.endings[0].when) {
        const Expr& connects = program.exprs[when];
        if (connects.op != Op::Connects)
            return std::nullopt;
        ConnectionPattern::Goal& goal = pattern.goals.emplace_back();
        goal.neighbours = neighboursAlong(program, connects.ways);
        for (const ExprId region : std::span(connects.arguments).subspan(1))
            goal.regions.push_back(listOf(*program.exprs.fixedSites(region)));
    }
    const Opening& lasting =
        *std::ranges::find(blocks->code().seats[0].openings, blocks->code().filling->target, &Opening::target);
    const Variant& variant = lasting.rule->source->variants[lasting.variant - lasting.rule->variants.data()];
    pattern.room = listOf(fixedPartOf(program, variant.target));
    return pattern;
}

std::optional<SurroundingPattern> surroundingPattern(const Game& game)
{
    const auto* blocks = dynamic_cast<const BlockGame*>(&game);
    if (!blocks)
        return std::nullopt;
    const Program& program = blocks->program();
    if (!isAlternatingDuel(program) || !blocks->code().plainTurns || program.piles || !program.hasScores()
        || program.lowestScoreWins || program.siteCount() != program.terrain.cellCount() || program.kinds.size() != 1
        || program.kinds[0].hasForm() || program.kinds[0].neutral || program.kinds[0].supplySlot >= 0
        || !program.marks.empty() || program.endings.size() != 1 || program.endings[0].verdict != Verdict::Score)
        return std::nullopt;

    const std::vector<int> ways = floodWaysIn(program.exprs, program.seats[0].score);
    SurroundingPattern pattern{.neighbours = neighboursAlong(program, ways)};
    for (int seat = 0; seat < 2; ++seat) {
        const SurroundingMatcher matcher(program, seat, ways);
        const std::optional<bool> remembers = readSurrounding(program, seat, matcher);
        const std::optional<double> bonus = matcher.bonusOf(program.seats[seat].score);
        if (!remembers || !bonus || (seat == 1 && *remembers != pattern.remembersBoards))
            return std::nullopt;
        pattern.remembersBoards = *remembers;
        pattern.firstSeatsBonus += seat == 0 ? *bonus : -*bonus;
    }
    if (!isMutual(pattern.neighbours))
        return std::nullopt;
    pattern.rings = ringsOf(program, pattern.neighbours);
    return pattern;
}

Site placedSite(Runner& runner, const State& state, const History& history, Move move)
{
    const Play play = dynamic_cast<BlockRunner&>(runner).describe(state, history, move);
    return !play.parts.empty() && play.parts[0].rule->action == Action::Place ? play.parts[0].to[0] : Site();
}

} // namespace tafla::rules::fast
