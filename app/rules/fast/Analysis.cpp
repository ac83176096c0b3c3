#include "rules/fast/Analysis.h"

#include "rules/program/Play.h"

#include <algorithm>

namespace tafla::rules::fast {
namespace {

/// Beyond this the analysis assumes the worst, which is only slower.
constexpr std::size_t mostAnalysisWork = 20'000'000;

} // namespace

std::vector<Piece> possiblePieces(const Program& program)
{
    std::vector<Piece> pieces;
    for (int kind = 0; std::cmp_less(kind, program.kinds.size()); ++kind) {
        pieces.push_back(program.piece(kind, Seat()));
        for (int seat = 0; !program.kinds[kind].neutral && seat < program.seatCount(); ++seat)
            pieces.push_back(program.piece(kind, Seat(seat)));
    }
    return pieces;
}

bool isLocal(const ExprPool& pool, ExprId set, bool orPlace)
{
    const Expr& expr = pool[set];
    if (expr.op == Op::Union || expr.op == Op::Intersection || expr.op == Op::Complement)
        return std::ranges::all_of(expr.arguments, [&](ExprId part) { return isLocal(pool, part, orPlace); });
    return expr.op == Op::Occupied || expr.op == Op::Owned || expr.op == Op::Kind || (orPlace && expr.op == Op::Fixed);
}

bool isEmptySet(const ExprPool& pool, ExprId set)
{
    return pool[set].op == Op::Complement && pool[pool[set].arguments[0]].op == Op::Occupied;
}

std::optional<int> wholeValue(const ExprPool& pool, ExprId number)
{
    const std::optional<double> value = pool.constantValue(number);
    return value ? std::optional(wholeNumber(*value)) : std::nullopt;
}

bool Overlaps::mayShareASite(ExprId a, ExprId b)
{
    const auto [found, added] = m_shared.try_emplace({a, b}, true);
    m_work += added ? m_pieces.size() * (m_program.exprs[a].size + m_program.exprs[b].size) : 0;
    if (added && m_work < mostAnalysisWork) {
        const auto inBoth = [&](Piece piece) {
            return m_program.exprs.admits(a, piece) != false && m_program.exprs.admits(b, piece) != false;
        };
        found->second = (inBoth(Piece()) || std::ranges::any_of(m_pieces, inBoth))
                        && !(fixedPartOf(m_program, a) & fixedPartOf(m_program, b)).empty();
    }
    return found->second;
}

const Overlaps::Reach& Overlaps::reachOf(const Rule& rule, const Variant& variant)
{
    // Each leg as its way and the least and most steps that it can ever have.
    std::vector<int> legs;
    for (const Leg& leg : variant.legs) {
        const int least = rule.pastEnd == PastEnd::NoMove ? wholeValue(m_program.exprs, leg.least).value_or(1) : 1;
        legs.insert(legs.end(),
                    {leg.way, least, std::min(wholeValue(m_program.exprs, leg.most).value_or(farthest), farthest)});
    }
    if (legs.empty() || rule.chain || rule.pastEnd == PastEnd::Bounce)
        legs.clear();
    const auto [found, added] = m_reaches.try_emplace(legs);
    Reach& reach = found->second;
    if (!added)
        return reach;

    const auto walk = [&](const auto& self, std::span<const int> rest, Site origin, Site site) -> void {
        if (rest.empty())
            return reach.pairs.push_back(static_cast<std::uint32_t>(origin.index() << 16 | site.index()));
        for (int steps = 1; steps <= rest[2] && (m_work += 8) < mostAnalysisWork
                            && (site = m_program.way(rest[0]).next[site.index()]).exists();
             ++steps) {
            if (steps >= rest[1])
                self(self, rest.subspan(3), origin, site);
        }
    };
    for (const Site origin : legs.empty() ? SiteSet() : m_program.all)
        walk(walk, legs, origin, origin);
    std::ranges::sort(reach.pairs);
    reach.unknown = legs.empty() || m_work >= mostAnalysisWork;
    reach.twice = std::ranges::adjacent_find(reach.pairs) != reach.pairs.end();
    return reach;
}

bool Overlaps::mayRepeatItself(const Rule& rule, const Variant& variant)
{
    if (rule.action != Action::Move || variant.legs.empty())
        return false;
    if (!rule.chain && std::ranges::all_of(variant.legs, [](const Leg& leg) { return leg.least == leg.most; }))
        return false;
    return reachOf(rule, variant).unknown || reachOf(rule, variant).twice;
}

bool Overlaps::mayCoincide(const Rule& ruleA, const Variant& a, const Rule& ruleB, const Variant& b)
{
    if (ruleA.action != ruleB.action || ruleA.label != ruleB.label || routeMatters(ruleA) != routeMatters(ruleB))
        return false;
    if (ruleA.action == Action::Pass)
        return true;
    if (ruleA.action == Action::Place)
        return a.kind == b.kind && mayShareASite(a.target, b.target);
    if (!mayShareASite(ruleA.from, ruleB.from))
        return false;
    if (ruleA.action != Action::Move)
        return true;
    if (!ruleA.chain && !ruleB.chain && !mayShareASite(a.target, b.target))
        return false;

    const Reach& reachA = reachOf(ruleA, a);
    const Reach& reachB = reachOf(ruleB, b);
    m_work += reachA.pairs.size() + reachB.pairs.size();
    if (reachA.unknown || reachB.unknown || m_work >= mostAnalysisWork)
        return true;
    for (auto i = reachA.pairs.begin(), j = reachB.pairs.begin(); i != reachA.pairs.end() && j != reachB.pairs.end();
         *i < *j ? ++i : ++j) {
        if (*i == *j)
            return true;
    }
    return false;
}

} // namespace tafla::rules::fast
