// Follows single pieces across the board: their routes, and what they attack.
#pragma once

#include "rules/fast/kernel/Calculator.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

struct Route {
    int to;
    int steps;
    Bits over;
    Bits waypoints;
};

/// Where a seat's other pieces may go without exposing its one royal piece.
struct Shield {
    static constexpr int mostPins = 32;

    int royal = noSite;
    Bits evasions;
    Bits watched; ///< The royal piece and those that are pinned.
    int pinCount = 0;
    std::array<int, mostPins> pinnedSites;
    std::array<Bits, mostPins> pinLines;
};

class Walker : public Calculator {
public:
    using Calculator::Calculator;

    /// Appends a variant's routes, nearest first. The `from` plane must be set.
    TAFLA_APART void findRoutes(const VariantCode& variant, int from, std::vector<Route>& routes)
    {
        const Bits targets = sites(variant.target);
        int stepsLeft = mostStepsInAWalk;
        if (variant.legs.empty())
            (targets - Bits::of(from)).forEach([&](int to) { routes.push_back({to, 0, Bits::none(), Bits::none()}); });
        else
            walk(variant, 0, {from, 0, Bits::none(), Bits::none()}, targets, stepsLeft, routes);
    }

    TAFLA_INLINE void setRoute(const Route& route)
    {
        setPlane(code().over, route.over);
        setPlane(code().to, Bits::of(route.to));
        tally(Steps) = route.steps;
    }

    bool isAttacked(const SeatCode& seat, int site, const Bits& blockers)
    {
        for (const Threat& threat : seat.threats) {
            const Bits attackers = sites(threat.attackers) & rowOf(threat.sources, site);
            if (!attackers.any())
                continue;
            if (threat.rays.empty())
                return true;
            for (const Ray& ray : threat.rays) {
                if ((rowOf(ray.table, site).upTo(blockers, ray.rising) & attackers).any())
                    return true;
            }
        }
        return false;
    }

    /// False if masks cannot say it, as with two royal pieces; then every move needs a trial.
    bool raiseShield(const SeatCode& seat, Shield& shield)
    {
        const Bits royals = sites(seat.royal);
        shield.evasions = plane(code().all);
        shield.watched = royals;
        if (royals.count() != 1)
            return !royals.any();
        shield.royal = royals.first();
        const Bits blockers = occupied();
        for (const Threat& threat : seat.threats) {
            const Bits attackers = sites(threat.attackers) & rowOf(threat.sources, shield.royal);
            if (!attackers.any())
                continue;
            if (threat.rays.empty())
                shield.evasions &= attackers.count() == 1 ? attackers : Bits::none();
            for (const Ray& ray : threat.rays) {
                const Bits line = rowOf(ray.table, shield.royal);
                if (!(line & attackers).any())
                    continue;
                const Bits near = line.upTo(blockers, ray.rising);
                const Bits far = line.upTo(blockers - near, ray.rising);
                if ((near & attackers).any()) {
                    shield.evasions &= near;
                } else if ((far & attackers).any()) {
                    if (shield.pinCount == Shield::mostPins)
                        return false;
                    shield.watched |= near & blockers;
                    shield.pinnedSites[shield.pinCount] = (near & blockers).first();
                    shield.pinLines[shield.pinCount++] = far;
                }
            }
        }
        return true;
    }

    /// Those of a pinned or royal piece's targets that leave the royal piece safe.
    TAFLA_APART Bits safeTargets(const SeatCode& seat, const Shield& shield, int from, Bits targets)
    {
        if (from == shield.royal) {
            const Bits blockers = occupied() - Bits::of(from);
            Bits safe = Bits::none();
            targets.forEach([&](int to) {
                if (!isAttacked(seat, to, blockers))
                    safe.insert(to);
            });
            return safe;
        }
        for (int pin = 0; pin < shield.pinCount; ++pin) {
            if (shield.pinnedSites[pin] == from)
                targets &= shield.pinLines[pin];
        }
        return targets & shield.evasions;
    }

private:
    void walk(const VariantCode& variant, std::size_t index, Route route, const Bits& targets, int& stepsLeft,
              std::vector<Route>& routes)
    {
        const Rule& rule = *variant.rule->source;
        const LegCode& leg = variant.legs[index];
        const bool last = index + 1 == variant.legs.size();
        const Bits passable = sites(leg.over);
        const Bits ends = last ? targets : sites(leg.to);
        const int least = whole(leg.least);
        const int most = std::min(whole(leg.most), farthest);
        const int start = route.to;
        const WayCode* way = leg.way;

        for (int steps = 1; steps <= most && --stepsLeft >= 0; ++steps) {
            if (rule.pastEnd == PastEnd::Bounce && way == leg.way && step(*way, route.to) == noSite)
                way = variant.back;
            route.to = step(*way, route.to);
            if (route.to == noSite || (least < most && route.to == start))
                return;
            ++route.steps;
            if (ends.has(route.to)
                && (steps >= least || (rule.pastEnd == PastEnd::Stop && step(*way, route.to) == noSite))) {
                const Bits here = Bits::of(route.to);
                if (last)
                    routes.push_back(route);
                else
                    walk(variant, index + 1, {route.to, route.steps, route.over | here, route.waypoints | here},
                         targets, stepsLeft, routes);
            }
            if (!passable.has(route.to))
                return;
            if (!rule.hops)
                route.over.insert(route.to);
        }
    }

    Bits attacked(int seat, const Bits& wanted) final
    {
        Bits result = Bits::none();
        if (const SeatCode& victim = code().seats[seat]; victim.simpleThreats) {
            wanted.forEach([&](int site) {
                if (isAttacked(victim, site, occupied()))
                    result.insert(site);
            });
            return result;
        }
        const Saved saved(*this);
        for (int attacker = 0; attacker < program().seatCount(); ++attacker) {
            if (program().seats[seat].team.contains(Seat(attacker)))
                continue;
            for (const RuleCode& rule : code().seats[attacker].threatRules) {
                setPlane(code().last, Bits::none());
                sites(rule.from).forEach([&](int from) { result |= attacksFrom(rule, from); });
            }
        }
        saved.restore();
        return result;
    }

    TAFLA_APART Bits attacksFrom(const RuleCode& rule, int from)
    {
        Bits result = Bits::none();
        setPlane(code().from, Bits::of(from));
        for (const VariantCode& variant : rule.variants) {
            m_attackRoutes.clear();
            findRoutes(variant, from, m_attackRoutes);
            for (const Route& route : m_attackRoutes) {
                setRoute(route);
                if (allHold(variant.before))
                    result.insert(route.to);
            }
        }
        return result;
    }

    std::vector<Route> m_attackRoutes;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
