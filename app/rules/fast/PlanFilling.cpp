// Recognises games that only fill sites until somebody has a line or a connection.
#include "rules/fast/Analysis.h"
#include "rules/fast/Assembler.h"

#include <algorithm>

namespace tafla::rules::fast {
namespace {

/// The number of moves after which a guard such as `played == 1` can never hold again.
std::optional<int> expiryOf(const Opening& opening)
{
    for (const Node* guard : opening.guards) {
        if ((guard->op == Op::Equal || guard->op == Op::Less) && guard->arguments[0]->op == Op::Played
            && guard->arguments[1]->op == Op::Constant)
            return wholeNumber(guard->arguments[1]->number) + 1;
    }
    return std::nullopt;
}

/// Accepts `empty`, narrowed by a fixed set, or by "a fixed set or next to an occupied site".
bool readTarget(Assembler& assembler, ExprId target, Filling& filling)
{
    const ExprPool& pool = assembler.pool();
    const SiteSet room = fixedPartOf(assembler.program(), target);
    filling.opens.assign(assembler.program().siteCount(), noSite);
    int empties = 0;
    int supports = 0;
    for (const ExprId part : pool.conjuncts(target)) {
        empties += isEmptySet(pool, part);
        if (isEmptySet(pool, part) || pool.fixedSites(part))
            continue;
        for (const ExprId choice : pool[part].op == Op::Union ? pool[part].arguments : std::vector{part}) {
            const Expr& expr = pool[choice];
            if (expr.op == Op::Fixed)
                continue;
            if (expr.op != Op::NextTo || expr.index != 1 || expr.ways.size() != 1
                || pool[expr.arguments[0]].op != Op::Occupied || ++supports > 1)
                return false;
            const WayCode& way = *assembler.way(expr.ways[0]);
            if (!way.injective || !way.crossing.empty())
                return false;
            std::ranges::transform(way.previous, filling.opens.begin(), [&](std::int16_t site) {
                return static_cast<std::int16_t>(site != noSite && room.contains(Site(site)) ? site : noSite);
            });
        }
    }
    return empties == 1;
}

/// False if a line is too long for a word.
bool numberLines(Filling::Goal& goal, int sites)
{
    goal.spots.resize(sites * goal.axes.size());
    for (std::size_t axis = 0; axis < goal.axes.size(); ++axis) {
        for (int start = 0; start < sites; ++start) {
            if (goal.axes[axis]->previous[start] != noSite)
                continue;
            int place = 0;
            for (int site = start; site != noSite; site = goal.axes[axis]->next[site])
                goal.spots[site * goal.axes.size() + axis] = {static_cast<std::uint16_t>(goal.lineCount),
                                                              static_cast<std::uint16_t>(place++)};
            if (place > 64 || ++goal.lineCount > 0xFFFF)
                return false;
        }
    }
    return !goal.axes.empty();
}

bool readLine(Assembler& assembler, ExprId lines, Filling::Goal& goal)
{
    const Node& node = *assembler.node(lines);
    goal.length = node.index;
    goal.byLanes = assembler.code().layout.width == 1 && node.ways.size() <= goal.laneStarts.size();
    for (const WayCode* way : node.ways) {
        if (!way->injective || way->trend == 0 || !way->crossing.empty())
            return false;
        goal.axes.push_back(way);
        goal.byLanes = goal.byLanes && way->shifts.size() == 1 && std::abs(way->shifts[0].by) * (goal.length - 1) < 64;
    }
    for (std::size_t axis = 0; goal.byLanes && axis < goal.axes.size(); ++axis) {
        const std::vector<std::int16_t>& rising =
            goal.axes[axis]->trend > 0 ? goal.axes[axis]->next : goal.axes[axis]->previous;
        goal.laneSteps[axis] = std::abs(goal.axes[axis]->shifts[0].by);
        for (int start = 0; start < assembler.program().siteCount(); ++start) {
            int end = start;
            for (int step = 1; step < goal.length && end != noSite; ++step)
                end = rising[end];
            goal.laneStarts[axis] |= std::uint64_t{end != noSite} << start;
        }
    }
    return goal.byLanes || numberLines(goal, assembler.program().siteCount());
}

bool readConnection(Assembler& assembler, const Expr& connects, Filling::Goal& goal)
{
    for (const ExprId region : std::span(connects.arguments).subspan(1)) {
        if (!assembler.pool().fixedSites(region))
            return false;
        goal.regions.push_back(assembler.node(region)->plane);
    }
    goal.neighbours = assembler.table(connects.ways, 1, false);
    const std::uint64_t* backwards = assembler.table(connects.ways, 1, true);
    const std::size_t words = static_cast<std::size_t>(assembler.program().siteCount()) * assembler.code().layout.width;
    return goal.regions.size() <= Filling::mostRegions && goal.neighbours && backwards
           && std::equal(backwards, backwards + words, goal.neighbours)
           && std::ranges::all_of(connects.ways, [&](int way) { return assembler.way(way)->crossing.empty(); });
}

/// The first ending must be the mover's line or connection. The others may hold only when no site is left to fill.
bool readGoal(Assembler& assembler, int seat, Filling::Goal& goal)
{
    const ExprPool& pool = assembler.pool();
    const std::vector<Ending>& endings = assembler.program().endings;
    if (endings.empty() || endings[0].speaker != Speaker::Mover || endings[0].claim)
        return false;
    for (const Ending& ending : std::span(endings).subspan(1)) {
        const Expr& when = pool[ending.when[seat]];
        const bool full = when.op == Op::Not && pool[when.arguments[0]].op == Op::Any
                          && isEmptySet(pool, pool[when.arguments[0]].arguments[0]);
        if (!full && when.op != Op::Stuck)
            return false;
    }
    const Expr& when = pool[endings[0].when[seat]];
    const auto isMine = [&](ExprId set) { return pool[set].op == Op::Owned && pool[set].index == 1 << seat; };
    if (when.op == Op::Connects)
        return isMine(when.arguments[0]) && readConnection(assembler, when, goal);
    return when.op == Op::Any && pool[when.arguments[0]].op == Op::Lines && isMine(pool[when.arguments[0]].arguments[0])
           && readLine(assembler, when.arguments[0], goal);
}

void readOneWord(Filling& filling)
{
    filling.inOneWord = std::ranges::all_of(filling.goals, &Filling::Goal::byLanes);
    for (int site = 0; filling.inOneWord && std::cmp_less(site, filling.opens.size()); ++site) {
        if (filling.opens[site] == noSite)
            continue;
        filling.inOneWord = filling.opening == 0 || filling.opensBy == filling.opens[site] - site;
        filling.opensBy = filling.opens[site] - site;
        filling.opening |= std::uint64_t{1} << site;
    }
}

} // namespace

std::optional<Filling> planFilling(Assembler& assembler)
{
    const Code& code = assembler.code();
    const Program& program = code.program;
    if (!code.plainTurns || program.piles || !program.marks.empty() || program.whenStuck != WhenStuck::End
        || (program.reads & reads::repeats))
        return std::nullopt;

    Filling filling;
    for (int seat = 0; seat < program.seatCount(); ++seat) {
        int lasting = 0;
        for (const Opening& opening : code.seats[seat].openings) {
            if (const std::optional<int> expiry = expiryOf(opening)) {
                filling.fromMove = std::max(filling.fromMove, *expiry);
                continue;
            }
            const VariantCode& variant = *opening.variant;
            const Rule& rule = *opening.rule->source;
            const PieceKind& kind = program.kinds[variant.kind];
            if (opening.method != Opening::Method::Place || opening.anyCareful || !variant.before.empty()
                || !variant.effects.empty() || !variant.touch.empty() || kind.supplySlot >= 0 || kind.neutral
                || rule.owner != Seat(seat) || ++lasting > 1)
                return std::nullopt;
            if (filling.target && (filling.target != opening.target || filling.kind != variant.kind))
                return std::nullopt;
            filling.target = opening.target;
            filling.kind = variant.kind;
            if (!readTarget(assembler, rule.variants[&variant - opening.rule->variants.data()].target, filling))
                return std::nullopt;
        }
        if (lasting == 0 || !code.seats[seat].triggers.empty()
            || !readGoal(assembler, seat, filling.goals.emplace_back()))
            return std::nullopt;
    }
    readOneWord(filling);
    return filling;
}

} // namespace tafla::rules::fast
