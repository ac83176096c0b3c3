#include "rules/plain/MoveFinder.h"

#include <algorithm>

namespace tafla::rules {
namespace {

SiteSet setOf(std::span<const Site> sites)
{
    SiteSet set;
    for (const Site site : sites)
        set.insert(site);
    return set;
}

/// Adds the part just made to what tells this move from others.
void identify(Workpiece& work, const SiteSet& trail = {})
{
    const Part& part = work.play.parts.back();
    std::vector<int>& identity = work.identity;
    identity.insert(identity.end(),
                    {-1, static_cast<int>(part.rule->action), part.kind, part.from.index(), part.count});
    identity.insert(identity.end(), part.rule->label.begin(), part.rule->label.end());
    const bool endsOnly = part.rule->action == Action::Move;
    for (const Site site : std::span(part.to).last(endsOnly ? 1 : part.to.size()))
        identity.push_back(1000 + site.index());
    identity.push_back(routeMatters(*part.rule) ? -2 : -3);
    for (const Site site : routeMatters(*part.rule) ? trail : SiteSet())
        identity.push_back(site.index());
}

} // namespace

std::optional<std::vector<Candidate>> MoveFinder::find(const Snapshot& snapshot, int seat, const Part* like)
{
    m_like = like;
    const Workpiece start(m_program, m_outlook, snapshot, seat);
    for (const Rule& rule : m_program.seats[seat].rules) {
        if (rule.followsOnly || (like && like->rule != &rule))
            continue;
        makePart(start, rule, [&](Workpiece work, const Variant& variant) {
            work.first = work.now;
            work.hops = work.length;
            follow(std::move(work), variant, variant);
        });
    }
    if (m_endless)
        return std::nullopt;
    applyPriorities();
    return std::move(m_found);
}

bool MoveFinder::mayGoOn(const Workpiece& work)
{
    m_endless = m_endless || work.length > mostPartsInAMove || ++m_work > mostPartsInAPosition;
    return !m_endless;
}

void MoveFinder::refuse(const Workpiece& work, Candidate::Fault fault, const Message& why)
{
    m_found.push_back({work.play, fault, why});
}

bool MoveFinder::allowed(const Workpiece& work, const Variant& variant)
{
    const auto broken = std::ranges::find_if(
        variant.before, [&](const Clause& clause) { return !work.evaluator().holds(clause.expr); });
    if (broken != variant.before.end())
        refuse(work, Candidate::Fault::Before, broken->why);
    return broken == variant.before.end();
}

void MoveFinder::makePart(const Workpiece& work, const Rule& rule, const Made& made)
{
    if (rule.action == Action::Place) {
        for (const Variant& variant : rule.variants)
            makePlacements(work, rule, variant, made);
    } else if (rule.action != Action::Pass) {
        for (const Site from : rule.variants.empty() ? SiteSet() : work.evaluator().sites(rule.from))
            makeFrom(work, rule, from, made);
    } else if (!rule.variants.empty()) {
        Workpiece passing = work;
        passing.play.parts.push_back({&rule});
        identify(passing);
        if (allowed(passing, rule.variants[0]))
            conclude(passing, rule.variants[0], made);
    }
}

void MoveFinder::makePlacements(const Workpiece& work, const Rule& rule, const Variant& variant, const Made& made)
{
    const Part* like = work.play.parts.empty() ? m_like : nullptr;
    if (like && like->kind != variant.kind)
        return;
    const PieceKind& kind = m_program.kinds[variant.kind];
    if (kind.supplySlot >= 0 && work.snapshot.stored[kind.supplySlot + work.seat] <= 0)
        return;
    const Evaluator evaluator = work.evaluator();
    const SiteSet room = evaluator.sites(variant.target);
    const auto touch =
        std::ranges::find_if(variant.touch, [&](const Touch& entry) { return evaluator.holds(entry.when); });
    const SiteSet anchors = touch == variant.touch.end() ? m_program.all : evaluator.sites(touch->at.expr);

    const auto attempt = [&](std::span<const Site> sites) {
        if (!std::ranges::all_of(sites, [&](Site site) { return room.contains(site); })
            || !std::ranges::any_of(sites, [&](Site site) { return anchors.contains(site); }))
            return;
        Workpiece placing = work;
        placing.now.to = setOf(sites);
        placing.play.parts.push_back({&rule, variant.kind, Site(), {sites.begin(), sites.end()}});
        identify(placing);
        if (!allowed(placing, variant))
            return;
        placing.place(m_program.piece(variant.kind, rule.owner), sites);
        conclude(placing, variant, made);
    };
    if (like)
        return attempt(like->to);
    for (int placement = 0; placement < kind.form.placementCount(); ++placement)
        attempt(kind.form.placement(placement));
    for (const Site site : kind.hasForm() ? SiteSet() : room)
        attempt({&site, 1});
}

void MoveFinder::makeFrom(Workpiece work, const Rule& rule, Site from, const Made& made)
{
    if (m_like && work.play.parts.empty() && m_like->from != from)
        return;
    work.now.from = SiteSet(from);
    work.play.parts.push_back({&rule, 0, from});
    if (rule.action == Action::Sow) {
        for (const Variant& variant : rule.variants)
            makeSowing(work, variant, from, made);
        return;
    }

    const int height = work.snapshot[from].size();
    const auto count = [&](ExprId id) { return id == noExpr ? height : wholeNumber(work.evaluator().number(id)); };
    const int most = std::min(count(rule.mostCount), height);
    for (int lifted = std::max(count(rule.leastCount), 1); lifted <= most; ++lifted) {
        Workpiece lifting = work;
        lifting.play.parts.back().count = rule.choosesCount() ? lifted : 0;
        if (rule.action == Action::Move) {
            m_reached.emplace_back();
            hop(lifting, rule, rule.leastCount == noExpr ? wholePile : lifted, {from, SiteSet(from)}, made);
            m_reached.pop_back();
            continue;
        }
        lifting.now.to = SiteSet(from);
        identify(lifting);
        if (!allowed(lifting, rule.variants[0]))
            continue;
        lifting.take(from, lifted);
        conclude(lifting, rule.variants[0], made);
    }
}

void MoveFinder::makeSowing(Workpiece work, const Variant& variant, Site from, const Made& made)
{
    const std::vector<Site> pits = pitsFrom(work.evaluator(), variant.legs[0], from, work.snapshot[from].size());
    if (pits.empty() || !work.evaluator().sites(variant.target).contains(pits.back()))
        return;
    work.now.over = setOf(pits);
    work.now.to = SiteSet(pits.back());
    work.now.steps = static_cast<int>(pits.size());
    work.play.parts.back().to = {pits.front()};
    identify(work);
    if (!allowed(work, variant))
        return;
    work.sow(from, pits);
    conclude(work, variant, made);
}

bool MoveFinder::hop(const Workpiece& work, const Rule& rule, int count, const ChainSoFar& chain, const Made& made)
{
    const Site at = work.now.from.first();
    // Where the route makes no difference, one way to each site is enough; else a crowded board has millions.
    const bool endsOnly =
        rule.chain && !rule.hasEffects() && rule.chain->stopAnywhere && rule.chain->reverse && !rule.chain->longest;
    bool wentOn = false;
    for (const Variant& variant : rule.variants) {
        if (rule.chain && !rule.chain->reverse && variant.legs[0].way == chain.back)
            continue;
        for (const Route& route : routesFrom(m_program, work.evaluator(), rule, variant, at)) {
            if (rule.chain
                && ((!rule.chain->revisit && chain.visited.contains(route.to))
                    || (endsOnly && m_reached.back().contains(route.to))
                    || (rule.hops && rule.hasEffects() && !(route.waypoints & chain.trail).empty())))
                continue;
            Workpiece moving = work;
            moving.now.over = route.over;
            moving.now.to = SiteSet(route.to);
            moving.now.steps = route.steps;
            moving.play.parts.back().to.push_back(route.to);
            if (!allowed(moving, variant))
                continue;
            wentOn = true;
            moving.move(rule, at, route.to, count);
            if (!rule.chain) {
                identify(moving, route.waypoints);
                conclude(moving, variant, made);
                continue;
            }

            ++moving.length;
            if (!mayGoOn(moving))
                return true;
            m_reached.back().insert(route.to);
            const ChainSoFar longer{chain.origin,
                                    chain.visited | moving.now.to,
                                    chain.trail | (rule.hops ? route.waypoints : moving.now.to),
                                    chain.over | route.over,
                                    chain.steps + route.steps,
                                    variant.back};
            runEffects(
                moving, rule.chain->effectsAtEnd ? std::span<const Effect>() : variant.effects, [&](Workpiece landed) {
                    landed.now = {.from = SiteSet(route.to), .last = landed.now.last, .captured = landed.now.captured};
                    const bool canGoOn = !landed.snapshot[route.to].empty() && hop(landed, rule, count, longer, made);
                    if (!canGoOn || rule.chain->stopAnywhere)
                        endChain(landed, rule, variant, longer, made);
                    else
                        refuse(landed, Candidate::Fault::ShortChain,
                               rule.chain->why.empty() ? Message("rules", "The piece must go on while it can.")
                                                       : rule.chain->why);
                });
        }
    }
    return wentOn;
}

void MoveFinder::endChain(Workpiece work, const Rule& rule, const Variant& variant, const ChainSoFar& chain,
                          const Made& made)
{
    work.now.to = work.now.from;
    work.now.from = SiteSet(chain.origin);
    work.now.over = rule.hasEffects() ? chain.over - work.now.to : SiteSet();
    work.now.steps = rule.hasEffects() ? chain.steps : 0;
    identify(work, chain.trail);
    if (rule.chain->effectsAtEnd)
        conclude(work, variant, made);
    else
        made(work, variant);
}

void MoveFinder::conclude(const Workpiece& work, const Variant& variant, const Made& made)
{
    runEffects(work, variant.effects, [&](const Workpiece& done) { made(done, variant); });
}

void MoveFinder::runEffects(Workpiece work, std::span<const Effect> effects, const Next& next)
{
    for (; !effects.empty(); effects = effects.subspan(1)) {
        const Effect& effect = effects.front();
        if (!work.evaluator().holds(effect.when))
            continue;
        const SiteSet sites = effect.sites == noExpr ? SiteSet() : work.evaluator().sites(effect.sites);
        if (effect.kinds.size() <= 1 || sites.empty()) {
            work.perform(effect, sites, effect.kinds.empty() ? -1 : effect.kinds[0]);
            continue;
        }
        ++work.length;
        for (const int kind : effect.kinds) {
            if (!mayGoOn(work))
                return;
            Workpiece chosen = work;
            chosen.play.choices.push_back(m_program.piece(kind, Seat(work.seat)));
            chosen.identity.insert(chosen.identity.end(), {-4, kind});
            chosen.perform(effect, sites, kind);
            runEffects(std::move(chosen), effects.subspan(1), next);
        }
        return;
    }
    next(work);
}

void MoveFinder::follow(Workpiece work, const Variant& variant, const Variant& opening)
{
    const Rule& rule = *work.play.parts.back().rule;
    const SeatRules& seat = m_program.seats[work.seat];
    for (const Clause& clause :
         work.play.parts.size() > 1 && rule.followsOnly ? variant.after : std::vector<Clause>()) {
        if (!work.evaluator().holds(clause.expr))
            return refuse(work, Candidate::Fault::After, clause.why);
    }
    if (rule.followUps.empty() || !work.evaluator().holds(variant.followWhen))
        return runTriggers(std::move(work), seat.triggers, opening);

    Workpiece going = work;
    going.now = {.last = work.now.to, .captured = work.now.captured};
    ++going.length;
    std::vector<int> followUps = rule.followUps;
    std::ranges::stable_sort(followUps, std::greater(), [&](int index) { return seat.rules[index].priority; });
    std::optional<int> followedAt;
    for (const int index : followUps) {
        const Rule& followUp = seat.rules[index];
        if (followedAt > followUp.priority || !mayGoOn(going))
            break;
        makePart(going, followUp, [&](const Workpiece& further, const Variant& itsVariant) {
            followedAt = followUp.priority;
            follow(further, itsVariant, opening);
        });
    }
    if (rule.need == Need::Optional || (rule.need == Need::IfPossible && !followedAt))
        runTriggers(std::move(work), seat.triggers, opening);
    else
        refuse(work, Candidate::Fault::FollowUp, seat.rules[followUps.back()].why);
}

void MoveFinder::runTriggers(Workpiece work, std::span<const Trigger> triggers, const Variant& opening)
{
    work.first.captured = work.now.captured;
    work.now = work.first;
    while (!triggers.empty() && !work.evaluator().holds(triggers.front().when))
        triggers = triggers.subspan(1);
    if (triggers.empty())
        return judge(std::move(work), opening);
    work.triggers |= std::uint64_t{1} << (m_program.seats[work.seat].triggers.size() - triggers.size());
    runEffects(std::move(work), triggers.front().effects,
               [&](const Workpiece& done) { runTriggers(done, triggers.subspan(1), opening); });
}

void MoveFinder::judge(Workpiece work, const Variant& opening)
{
    const Rule& rule = *work.play.parts.front().rule;
    work.finish(rule.action == Action::Pass && !rule.hasEffects() && work.play.parts.size() == 1);
    for (const std::vector<Clause>* clauses : {&opening.after, &m_program.seats[work.seat].laws}) {
        for (const Clause& clause : *clauses) {
            if (!work.evaluator().holds(clause.expr))
                return refuse(work, Candidate::Fault::After, clause.why);
        }
    }
    m_found.push_back({std::move(work.play),
                       Candidate::Fault::None,
                       {},
                       std::move(work.identity),
                       work.hops,
                       std::move(work.snapshot),
                       work.triggers});
}

void MoveFinder::applyPriorities()
{
    const auto ruleOf = [](const Candidate& candidate) -> const Rule& { return *candidate.play.parts.front().rule; };
    const auto keepsLongest = [&](const Candidate& candidate) {
        return ruleOf(candidate).chain && ruleOf(candidate).chain->longest;
    };
    const Rule* leader = nullptr;
    for (const Candidate& candidate : m_found) {
        if (candidate.legal() && (!leader || ruleOf(candidate).priority > leader->priority))
            leader = &ruleOf(candidate);
    }
    int mostHops = 0;
    for (const Candidate& candidate : m_found) {
        if (candidate.legal() && ruleOf(candidate).priority == leader->priority && keepsLongest(candidate))
            mostHops = std::max(mostHops, candidate.hops);
    }

    std::set<std::vector<int>> seen;
    for (Candidate& candidate : m_found) {
        if (!candidate.legal())
            continue;
        if (ruleOf(candidate).priority < leader->priority) {
            candidate.fault = Candidate::Fault::Priority;
            candidate.why =
                leader->must.empty() ? Message("rules", "Another move must be played instead.") : leader->must;
        } else if (keepsLongest(candidate) && candidate.hops < mostHops) {
            candidate.fault = Candidate::Fault::Priority;
            candidate.why = ruleOf(candidate).chain->why.empty() ? Message("rules", "The longest chain must be played.")
                                                                 : ruleOf(candidate).chain->why;
        } else if (!seen.insert(candidate.identity).second) {
            candidate.fault = Candidate::Fault::Repeated;
        }
    }
}

} // namespace tafla::rules
