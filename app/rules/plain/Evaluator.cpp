#include "rules/plain/Evaluator.h"

#include <algorithm>

namespace tafla::rules {

template <typename Test>
SiteSet Evaluator::where(const Test& test) const
{
    SiteSet result;
    for (int index = 0; index < m_program.siteCount(); ++index) {
        if (test(Site(index)))
            result.insert(Site(index));
    }
    return result;
}

Site Evaluator::step(Site from, int way) const
{
    const board::Way& table = m_program.way(way);
    const Site edge = table.crossing.empty() ? Site() : table.crossing[from.index()];
    return edge.exists() && m_snapshot && !(*m_snapshot)[edge].empty() ? Site() : table.next[from.index()];
}

SiteSet Evaluator::sites(ExprId id) const
{
    const Expr& expr = m_program.exprs[id];
    switch (expr.op) {
    case Op::Fixed: return *m_program.exprs.fixedSites(id);
    case Op::Occupied:
    case Op::Owned:
    case Op::Kind:
        return where([&](Site site) {
            return !(*m_snapshot)[site].empty() && *m_program.exprs.admits(id, (*m_snapshot)[site].top());
        });
    case Op::Mark: return m_snapshot->marks[expr.index];
    case Op::From: return m_moment->from;
    case Op::Over: return m_moment->over;
    case Op::To: return m_moment->to;
    case Op::Last: return m_moment->last;
    case Op::Attacked: return m_outlook->attacked(*m_snapshot, expr.index);
    case Op::Union:
    case Op::Intersection: {
        SiteSet result = sites(expr.arguments[0]);
        for (const ExprId argument : std::span(expr.arguments).subspan(1))
            result = expr.op == Op::Union ? result | sites(argument) : result & sites(argument);
        return result;
    }
    case Op::Complement: return m_program.all - sites(expr.arguments[0]);
    case Op::NextTo: {
        const SiteSet set = sites(expr.arguments[0]);
        return where([&](Site site) {
            return std::ranges::count_if(expr.ways, [&](int way) { return set.contains(step(site, way)); })
                   >= expr.index;
        });
    }
    case Op::Reach: return reach(expr);
    case Op::Flood: return flood(sites(expr.arguments[0]), sites(expr.arguments[1]), expr.ways);
    case Op::Flanked: return flanked(expr);
    case Op::Lines:
    case Op::ExactLines: return lines(expr);
    case Op::Piles: {
        const double least = number(expr.arguments[0]);
        const double most = number(expr.arguments[1]);
        return where(
            [&](Site site) { return (*m_snapshot)[site].size() >= least && (*m_snapshot)[site].size() <= most; });
    }
    case Op::Holds: return where([&](Site site) { return piecesOn(site, expr.arguments[0]) > 0; });
    case Op::Choose: return sites(expr.arguments[holds(expr.arguments[0]) ? 1 : 2]);
    default: return {};
    }
}

double Evaluator::number(ExprId id) const
{
    const Expr& expr = m_program.exprs[id];
    const auto thrown = [&] {
        return m_snapshot->turn.roll == 0 ? nullptr : &m_program.throws[m_snapshot->turn.roll - 1];
    };
    const auto isTrue = [&](ExprId argument) { return holds(argument); };
    switch (expr.op) {
    case Op::Constant: return expr.number;
    case Op::Stored: return m_snapshot->stored[expr.index];
    case Op::Roll: return thrown() ? thrown()->sum : 0;
    case Op::Die: return thrown() ? thrown()->faces[expr.index] : 0;
    case Op::Steps: return m_moment->steps;
    case Op::Played: return m_snapshot->turn.played;
    case Op::Quiet: return m_snapshot->turn.quiet;
    case Op::Passes: return m_snapshot->turn.passes;
    case Op::Captured: return m_moment->captured;
    case Op::Count: return sites(expr.arguments[0]).size();
    case Op::Pieces: {
        int total = 0;
        for (const Site site : sites(expr.arguments[0]))
            total += piecesOn(site, expr.arguments[1]);
        return total;
    }
    case Op::Groups: return static_cast<double>(groups(expr).size());
    case Op::RepeatsBoard:
    case Op::RepeatsPosition: return m_outlook->repeats(*m_snapshot, expr.op);
    case Op::Floor: return std::floor(number(expr.arguments[0]));
    case Op::Choose: return number(expr.arguments[holds(expr.arguments[0]) ? 1 : 2]);
    case Op::Any: return !sites(expr.arguments[0]).empty();
    case Op::Connects:
        return std::ranges::any_of(groups(expr), [&](const SiteSet& group) {
            return std::ranges::none_of(std::span(expr.arguments).subspan(1),
                                        [&](ExprId region) { return (group & sites(region)).empty(); });
        });
    case Op::Stuck: return m_outlook->stuck(*m_snapshot, expr.index);
    case Op::AllOf: return std::ranges::all_of(expr.arguments, isTrue);
    case Op::AnyOf: return std::ranges::any_of(expr.arguments, isTrue);
    case Op::Not: return !holds(expr.arguments[0]);
    default: return calculate(expr.op, number(expr.arguments[0]), number(expr.arguments[1]));
    }
}

SiteSet Evaluator::reach(const Expr& expr) const
{
    const SiteSet through = sites(expr.arguments[1]);
    SiteSet result;
    for (const Site origin : sites(expr.arguments[0])) {
        for (const int way : expr.ways) {
            Site site = step(origin, way);
            for (int steps = 1; site.exists() && steps <= std::min(expr.index, m_program.siteCount()); ++steps) {
                result.insert(site);
                site = through.contains(site) ? step(site, way) : Site();
            }
        }
    }
    return result;
}

SiteSet Evaluator::flood(SiteSet seeds, const SiteSet& within, const std::vector<int>& ways) const
{
    SiteSet result = seeds &= within;
    while (!seeds.empty()) {
        const Site site = seeds.first();
        seeds.erase(site);
        for (const int way : ways) {
            const Site next = step(site, way);
            if (within.contains(next) && !result.contains(next)) {
                result.insert(next);
                seeds.insert(next);
            }
        }
    }
    return result;
}

SiteSet Evaluator::flanked(const Expr& expr) const
{
    const SiteSet members = sites(expr.arguments[1]);
    const SiteSet ends = sites(expr.arguments[2]);
    SiteSet result;
    for (const Site origin : sites(expr.arguments[0])) {
        for (const int way : expr.ways) {
            SiteSet run;
            Site site = step(origin, way);
            for (; members.contains(site) && !run.contains(site); site = step(site, way))
                run.insert(site);
            if (ends.contains(site) && !run.contains(site) && (expr.index == 0 || run.size() == expr.index))
                result |= run;
        }
    }
    return result;
}

SiteSet Evaluator::lines(const Expr& expr) const
{
    const SiteSet members = sites(expr.arguments[0]);
    SiteSet result;
    for (const int way : expr.ways) {
        SiteSet followers;
        for (const Site site : members)
            followers.insert(step(site, way));
        for (const Site first : members) {
            SiteSet line;
            int length = 0;
            Site site = first;
            for (; length < expr.index && members.contains(site); site = step(site, way), ++length)
                line.insert(site);
            const bool longer = followers.contains(first) || members.contains(site);
            if (length == expr.index && (expr.op == Op::Lines || !longer))
                result |= line;
        }
    }
    return result;
}

std::vector<SiteSet> Evaluator::groups(const Expr& expr) const
{
    std::vector<SiteSet> result;
    for (SiteSet rest = sites(expr.arguments[0]); !rest.empty(); rest -= result.back())
        result.push_back(flood(SiteSet(rest.first()), rest, expr.ways));
    return result;
}

int Evaluator::piecesOn(Site site, ExprId which) const
{
    int total = 0;
    for (const board::Pile::Run& run : (*m_snapshot)[site].runs())
        total += *m_program.exprs.admits(which, run.piece) ? run.count : 0;
    return total;
}

} // namespace tafla::rules
