// Makes a move step by step on a copy, in every way that it can be completed. Always right, and the slow path.
#pragma once

#include "rules/fast/kernel/Opener.h"

namespace tafla::rules::fast::TAFLA_KERNEL {

/// A legal move that had to be made to be found.
struct Found {
    PackedMove move;
    std::uint64_t identity; ///< 0 if no other route can give this move.
    int hops;               ///< -1 unless only the longest chains count.
};

/// Each function leaves the frame as it found it, unless the search has stopped at the completion that was wanted.
class Explorer : public Opener {
public:
    using Opener::Opener;

    /// Appends the legal completions of a first part, or only one.
    void collect(const Opening& opening, PackedMove first, std::vector<Found>& found, bool oneIsEnough)
    {
        const Saved saved(*this);
        m_found = &found;
        explore(opening, first, oneIsEnough ? 0 : -1);
        m_opening = nullptr;
        saved.restore();
    }

    /// Makes the n-th legal completion. False, with nothing changed, if there are not so many.
    bool seek(const Opening& opening, PackedMove first, int ordinal)
    {
        const Saved saved(*this);
        m_found = nullptr;
        explore(opening, first, ordinal);
        m_opening = nullptr;
        if (!m_stopped)
            saved.restore();
        return m_stopped;
    }

    Play describe(const Opening& opening, PackedMove move)
    {
        m_tracing = true;
        seek(opening, move, move.ordinal());
        m_tracing = false;
        tookTooLong();
        Play play;
        for (const Trace& trace : std::span(m_trace).first(tally(Traced))) {
            if (trace.rule)
                play.parts.push_back({trace.rule, trace.kind, trace.site, {}, trace.count});
            else if (trace.site.exists())
                play.parts.back().to.push_back(trace.site);
            else
                play.choices.push_back(program().piece(trace.kind, Seat(seat())));
        }
        return play;
    }

    bool isExploring() const { return m_opening != nullptr; }

    /// Whether a limit was passed since the last call.
    bool tookTooLong()
    {
        m_work = 0;
        return std::exchange(m_endless, false);
    }
    bool mayGoOn(int length)
    {
        m_endless = m_endless || length > mostPartsInAMove || ++m_work > mostPartsInAPosition;
        return !m_endless;
    }

private:
    using Made = Callback<const VariantCode&>;
    /// The start of a part if there is a rule; else one of its sites; else a choice.
    struct Trace {
        const Rule* rule;
        int kind;
        Site site;
        int count;
    };
    struct ChainSoFar {
        int origin;
        int steps;
        const WayCode* back;
        Bits visited;
        Bits trail;
        Bits over;
    };

    bool halted() const { return m_stopped || m_endless; }

    /// Runs `work`, and puts the frame back unless it reached the wanted completion.
    template <typename Work>
    void tryOut(const Work& work)
    {
        if (m_stopped || !mayGoOn(0))
            return;
        const Saved saved(*this);
        work();
        if (!m_stopped)
            saved.restore();
    }

    void note(Trace trace)
    {
        if (!m_tracing)
            return;
        m_trace.resize(tally(Traced)++);
        m_trace.push_back(trace);
    }
    void noteSites(const Bits& bits)
    {
        if (m_tracing)
            bits.forEach([&](int site) { note({nullptr, 0, Site(site), 0}); });
    }
    void identify(std::uint64_t value) { tally(Identity) = base::scramble(tally(Identity) + value) + 1; }
    void identify(const Bits& bits) { identify(Layout::hashWords(bits.words.data(), 0, width)); }
    void beginPart(const RuleCode& rule, int kind, int from, int count)
    {
        note({rule.source, kind, from == noSite ? Site() : Site(from), count});
        if (m_opening->mayRepeat)
            identify(base::scramble(rule.identity) + kind + (from + 1) * 64
                     + (static_cast<std::uint64_t>(count) << 20));
    }
    void endPart(const Bits& ends, const Bits& trail = Bits::none())
    {
        if (m_opening->mayRepeat) {
            identify(ends);
            identify(trail);
        }
    }

    void explore(const Opening& opening, PackedMove first, int wanted)
    {
        m_opening = &opening;
        m_first = first.firstPart();
        m_wanted = wanted;
        m_ordinal = 0;
        m_stopped = false;
        if (!mayGoOn(0))
            return;
        beginMove();
        tally(Length) = tally(Identity) = tally(Traced) = 0;
        const auto made = [&](const VariantCode& variant) {
            copy(words() + code().firstRoute, words() + code().from, 3 * width);
            tally(FirstSteps) = tally(Steps);
            tally(FirstLength) = tally(Length);
            m_openingVariant = &variant;
            m_parts = 1;
            follow(variant);
        };
        if (opening.method == Opening::Method::Explore) {
            clearRoute(Bits::none());
            return opening.from ? makeFrom(*opening.rule, first.from(), made) : makePart(*opening.rule, made);
        }
        aim(opening, first);
        if (!allHold(opening.variant->before))
            return;
        beginPart(*opening.rule, opening.variant->kind, opening.from ? first.from() : noSite, 0);
        noteSites(plane(code().to));
        endPart(plane(code().to));
        act(opening, first);
        conclude(*opening.variant, made);
    }

    void clearRoute(const Bits& last)
    {
        for (const Register route : {code().from, code().over, code().to})
            setPlane(route, Bits::none());
        setPlane(code().last, last);
        tally(Steps) = 0;
    }

    void makePart(const RuleCode& rule, Made made)
    {
        if (rule.from)
            return sites(rule.from).forEach([&](int from) { tryOut([&] { makeFrom(rule, from, made); }); });
        for (const VariantCode& variant : rule.variants) {
            if (rule.source->action == Action::Place) {
                makePlacements(variant, made);
            } else if (allHold(variant.before)) {
                tryOut([&] {
                    beginPart(rule, 0, noSite, 0);
                    conclude(variant, made);
                });
            }
        }
    }

    TAFLA_APART void makePlacements(const VariantCode& variant, Made made)
    {
        if (!inStock(variant.kind))
            return;
        const auto put = [&](const Bits& bits) {
            tryOut([&] {
                setPlane(code().to, bits);
                if (!allHold(variant.before))
                    return;
                beginPart(*variant.rule, variant.kind, noSite, 0);
                noteSites(bits);
                endPart(bits);
                place(variant.kind, variant.rule->source->owner, bits);
                conclude(variant, made);
            });
            return halted();
        };
        const Bits room = sites(variant.target);
        if (program().kinds[variant.kind].hasForm())
            return forEachPlacement(variant.kind, room, anchorsOf(variant),
                                    [&](int placement) { return put(covered(variant.kind, placement)); });

        const Bits targets = room & anchorsOf(variant);
        if (!variant.countable || m_opening->mayRepeat || !m_openingVariant->after.empty()) {
            targets.anyOf([&](int site) { return put(Bits::of(site)); });
            return;
        }
        const int count = targets.count();
        m_counted |= count > 0;
        if (m_wanted >= m_ordinal && m_wanted < m_ordinal + count) {
            put(Bits::of(targets.nth(m_wanted - std::exchange(m_ordinal, m_wanted))));
            return;
        }
        for (int index = 0; m_found && index < count; ++index)
            record(m_ordinal + index);
        m_ordinal += count;
    }

    TAFLA_APART void makeFrom(const RuleCode& rule, int from, Made made)
    {
        setPlane(code().from, Bits::of(from));
        const int height = heightOf(from);
        if (rule.source->action == Action::Sow) {
            for (const VariantCode& variant : rule.variants)
                tryOut([&] { makeSowing(variant, from, height, made); });
            return;
        }
        const int most = rule.mostCount ? std::min(whole(rule.mostCount), height) : height;
        for (int count = rule.leastCount ? std::max(whole(rule.leastCount), 1) : height; count <= most; ++count) {
            tryOut([&] {
                beginPart(rule, 0, from, rule.source->choosesCount() ? count : 0);
                if (rule.source->action == Action::Move) {
                    Bits reached = Bits::none();
                    hop(rule, rule.leastCount ? count : wholePile,
                        {from, 0, nullptr, Bits::of(from), Bits::none(), Bits::none()}, reached, made);
                    return;
                }
                setPlane(code().to, Bits::of(from));
                if (!allHold(rule.variants[0].before))
                    return;
                take(from, count);
                conclude(rule.variants[0], made);
            });
        }
    }

    void makeSowing(const VariantCode& variant, int from, int pieces, Made made)
    {
        const Bits open = sites(variant.legs[0].over);
        Route route{from, pieces, Bits::none(), Bits::none()};
        m_pits.clear();
        for (int steps = 0; std::cmp_less(m_pits.size(), pieces); ++steps) {
            route.to = step(*variant.legs[0].way, route.to);
            if (route.to == noSite || steps >= mostStepsInAWalk)
                return;
            if (open.has(route.to)) {
                m_pits.push_back(route.to);
                route.over.insert(route.to);
            }
        }
        if (!sites(variant.target).has(route.to))
            return;
        setRoute(route);
        if (!allHold(variant.before))
            return;
        beginPart(*variant.rule, 0, from, 0);
        noteSites(Bits::of(m_pits[0]));
        endPart(Bits::of(m_pits[0]));
        sow(from, m_pits);
        conclude(variant, made);
    }

    /// False if the piece could not go on.
    TAFLA_APART bool hop(const RuleCode& rule, int count, const ChainSoFar& chain, Bits& reached, Made made)
    {
        const Rule& source = *rule.source;
        const int at = plane(code().from).first();
        const bool endsOnly = source.chain && !source.hasEffects() && source.chain->stopAnywhere
                              && source.chain->reverse && !source.chain->longest;
        bool wentOn = false;
        const std::size_t firstRoute = m_routes.size();
        for (const VariantCode& variant : rule.variants) {
            if (halted() || (source.chain && !source.chain->reverse && variant.legs[0].way == chain.back))
                continue;
            findRoutes(variant, at, m_routes);
            for (std::size_t index = firstRoute; index < m_routes.size(); ++index) {
                const Route route = m_routes[index];
                if (source.chain
                    && ((!source.chain->revisit && chain.visited.has(route.to)) || (endsOnly && reached.has(route.to))
                        || (source.hops && source.hasEffects() && (route.waypoints & chain.trail).any())))
                    continue;
                tryOut([&] {
                    setRoute(route);
                    if (!allHold(variant.before))
                        return;
                    wentOn = true;
                    noteSites(Bits::of(route.to));
                    move(source, at, route.to, count);
                    if (source.chain)
                        return goOn(variant, count, chain, route, reached, made);
                    endPart(Bits::of(route.to), routeMatters(source) ? route.waypoints : Bits::none());
                    conclude(variant, made);
                });
            }
            m_routes.resize(firstRoute);
        }
        return wentOn;
    }

    void goOn(const VariantCode& variant, int count, const ChainSoFar& chain, const Route& route, Bits& reached,
              Made made)
    {
        const Rule& source = *variant.rule->source;
        if (!mayGoOn(static_cast<int>(++tally(Length))))
            return;
        reached.insert(route.to);
        const Bits here = Bits::of(route.to);
        const ChainSoFar longer{chain.origin,
                                chain.steps + route.steps,
                                variant.back,
                                chain.visited | here,
                                chain.trail | (source.hops ? route.waypoints : here),
                                chain.over | route.over};
        runEffects(source.chain->effectsAtEnd ? std::span<const EffectCode>() : variant.effects, [&] {
            clearRoute(plane(code().last));
            setPlane(code().from, here);
            const bool canGoOn =
                planeHas(layout().occupiedAt, route.to) && hop(*variant.rule, count, longer, reached, made);
            if (halted() || (canGoOn && !source.chain->stopAnywhere))
                return;
            setPlane(code().from, Bits::of(longer.origin));
            setRoute({route.to,
                      source.hasEffects() ? longer.steps : 0,
                      source.hasEffects() ? longer.over - here : Bits::none(),
                      {}});
            endPart(here, source.hasEffects() ? longer.trail : Bits::none());
            source.chain->effectsAtEnd ? conclude(variant, made) : made(variant);
        });
    }

    void conclude(const VariantCode& variant, Made made)
    {
        runEffects(variant.effects, [&] { made(variant); });
    }

    TAFLA_APART void runEffects(std::span<const EffectCode> effects, Callback<> next)
    {
        for (; !effects.empty(); effects = effects.subspan(1)) {
            const EffectCode& effect = effects.front();
            if (!holds(effect.when))
                continue;
            const std::vector<int>& kinds = effect.source->kinds;
            const Bits where = effect.sites ? sites(effect.sites) : Bits::none();
            if (kinds.size() <= 1 || !where.any()) {
                perform(effect, where, kinds.empty() ? -1 : kinds[0]);
                continue;
            }
            ++tally(Length);
            for (const int kind : kinds) {
                tryOut([&] {
                    if (!mayGoOn(static_cast<int>(tally(Length))))
                        return;
                    note({nullptr, kind, Site(), 0});
                    identify(kind);
                    perform(effect, where, kind);
                    runEffects(effects.subspan(1), next);
                });
            }
            return;
        }
        next();
    }

    TAFLA_APART void follow(const VariantCode& variant)
    {
        const RuleCode& rule = *variant.rule;
        if (m_parts > 1 && rule.source->followsOnly && !allHold(variant.after))
            return;
        if (rule.followUps.empty() || !holds(variant.followWhen))
            return runTriggers(seatCode().triggers);

        const RuleCode* followed = nullptr;
        ++m_parts;
        tryOut([&] {
            clearRoute(plane(code().to));
            ++tally(Length);
            for (const RuleCode* followUp : rule.followUps) {
                if (halted() || (followed && followed->source->priority > followUp->source->priority)
                    || !mayGoOn(static_cast<int>(tally(Length))))
                    break;
                m_counted = false;
                makePart(*followUp, [&](const VariantCode& next) {
                    followed = followUp;
                    follow(next);
                });
                followed = m_counted ? followUp : followed;
            }
        });
        --m_parts;
        if (!halted() && (rule.source->need == Need::Optional || (rule.source->need == Need::IfPossible && !followed)))
            runTriggers(seatCode().triggers);
    }

    TAFLA_APART void runTriggers(std::span<const TriggerCode> triggers)
    {
        copy(words() + code().from, words() + code().firstRoute, 3 * width);
        setPlane(code().last, Bits::none());
        tally(Steps) = tally(FirstSteps);
        while (!triggers.empty() && !holds(triggers.front().when))
            triggers = triggers.subspan(1);
        if (!triggers.empty())
            return runEffects(triggers.front().effects, [&] { runTriggers(triggers.subspan(1)); });

        const Rule& rule = *m_opening->rule->source;
        finishMove(rule.action == Action::Pass && !rule.hasEffects() && m_parts == 1);
        if (!allHold(m_openingVariant->after) || !allHold(seatCode().laws))
            return;
        if (m_found)
            record(m_ordinal);
        m_stopped = m_ordinal++ == m_wanted;
    }

    void record(int ordinal)
    {
        const std::optional<Chain>& chain = m_opening->rule->source->chain;
        m_found->push_back({m_opening->branches ? m_first.as(PackedMove::Form::Completion, ordinal) : m_first,
                            m_opening->mayRepeat ? tally(Identity) : 0,
                            chain && chain->longest ? static_cast<int>(tally(FirstLength)) : -1});
    }

    const Opening* m_opening = nullptr;
    const VariantCode* m_openingVariant = nullptr;
    PackedMove m_first;
    std::vector<Found>* m_found = nullptr;
    int m_wanted = -1;
    int m_ordinal = 0;
    int m_parts = 0;
    int m_work = 0;
    bool m_stopped = false;
    bool m_endless = false;
    bool m_counted = false; // A follow-up's placements were counted instead of made.
    bool m_tracing = false;
    std::vector<Trace> m_trace;
    std::vector<Route> m_routes;
    std::vector<int> m_pits;
};

} // namespace tafla::rules::fast::TAFLA_KERNEL
