#include "rules/plain/Routes.h"

#include <algorithm>

namespace tafla::rules {
namespace {

class RouteFinder {
public:
    RouteFinder(const Program& program, const Evaluator& evaluator, const Rule& rule, const Variant& variant,
                Leniency leniency)
        : m_program(program), m_evaluator(evaluator), m_rule(rule), m_variant(variant), m_leniency(leniency)
    {
    }

    std::vector<Route> from(Site origin)
    {
        m_targets = m_leniency == Leniency::None ? m_evaluator.sites(m_variant.target) : m_program.all;
        if (!m_variant.legs.empty()) {
            walk(0, {origin});
            return std::move(m_routes);
        }
        for (const Site to : m_targets - SiteSet(origin))
            m_routes.push_back({to});
        return std::move(m_routes);
    }

private:
    void walk(std::size_t index, Route route)
    {
        const Leg& leg = m_variant.legs[index];
        const bool last = index + 1 == m_variant.legs.size();
        const bool anyPath = m_leniency == Leniency::AnyTargetAndPath && !m_rule.hops;
        const SiteSet passable = anyPath ? m_program.all : m_evaluator.sites(leg.over);
        const SiteSet ends = last ? m_targets : m_evaluator.sites(leg.to);
        const int least = wholeNumber(m_evaluator.number(leg.least));
        const int most = std::min(wholeNumber(m_evaluator.number(leg.most)), farthest);
        const Site start = route.to;
        int way = leg.way;

        for (int steps = 1; steps <= most && ++m_steps <= mostStepsInAWalk; ++steps) {
            if (!m_evaluator.step(route.to, way).exists() && m_rule.pastEnd == PastEnd::Bounce && way == leg.way)
                way = m_variant.back;
            route.to = m_evaluator.step(route.to, way);
            // A slide round a ring ends where it began.
            if (!route.to.exists() || (least < most && route.to == start))
                return;
            ++route.steps;
            const bool stoppedShort = m_rule.pastEnd == PastEnd::Stop && !m_evaluator.step(route.to, way).exists();
            if ((steps >= least || stoppedShort) && ends.contains(route.to))
                arrive(index, route);
            if (!passable.contains(route.to))
                return;
            if (!m_rule.hops)
                route.over.insert(route.to);
        }
    }

    void arrive(std::size_t index, Route route)
    {
        if (index + 1 == m_variant.legs.size())
            return m_routes.push_back(route);
        route.over.insert(route.to);
        route.waypoints.insert(route.to);
        walk(index + 1, route);
    }

    const Program& m_program;
    const Evaluator& m_evaluator;
    const Rule& m_rule;
    const Variant& m_variant;
    Leniency m_leniency;
    SiteSet m_targets;
    std::vector<Route> m_routes;
    int m_steps = 0;
};

} // namespace

std::vector<Route> routesFrom(const Program& program, const Evaluator& evaluator, const Rule& rule,
                              const Variant& variant, Site from, Leniency leniency)
{
    return RouteFinder(program, evaluator, rule, variant, leniency).from(from);
}

std::vector<Site> pitsFrom(const Evaluator& evaluator, const Leg& leg, Site from, int pieces)
{
    const SiteSet open = evaluator.sites(leg.over);
    std::vector<Site> pits;
    for (int steps = 0; std::cmp_less(pits.size(), pieces); ++steps) {
        from = evaluator.step(from, leg.way);
        if (!from.exists() || steps >= mostStepsInAWalk)
            return {};
        if (open.contains(from))
            pits.push_back(from);
    }
    return pits;
}

} // namespace tafla::rules
