#include "ai/eval/Movement.h"

#include "rules/program/Queries.h"

#include <algorithm>

namespace tafla::ai {
namespace {

using namespace rules;

/// With this share of sites empty, the scopes of chess pieces stand as their accepted values do (Betza's estimate).
constexpr double emptyShare = 0.7;
/// Beyond this many variants times kinds times sites, a seat's tables would take too long to fill.
constexpr std::size_t mostCourses = 2'000'000;

bool admitsEnemy(const Program& program, ExprId set, int seat, Site site)
{
    for (int other = 0; other < program.seatCount(); ++other) {
        for (int kind = 0; !program.seats[seat].team.contains(Seat(other)) && kind < std::ssize(program.kinds);
             ++kind) {
            if (!program.kinds[kind].neutral
                && admits(program.exprs, set, program.piece(kind, Seat(other)), site) != false)
                return true;
        }
    }
    return false;
}

/// A distance that the position decides, as dice do, is taken to be one step.
int stepsOf(const Program& program, ExprId distance)
{
    return std::clamp(wholeNumber(program.exprs.constantValue(distance).value_or(1)), 1, program.siteCount());
}

Ray rayFrom(const board::Way& way, Site from, int most)
{
    Ray ray{.next = way.next.data()};
    for (Site site = way.next[from.index()]; site.exists() && site != from && ray.length < most;
         site = way.next[site.index()])
        ++ray.length;
    if (ray.length > 0)
        ray.first = way.next[from.index()].index();
    if (!way.crossing.empty() && way.crossing[from.index()].exists())
        ray.edge = way.crossing[from.index()].index();
    return ray;
}

/// How many of a ray's sites are usually in reach.
double usualReach(int length)
{
    return (1 - std::pow(emptyShare, length)) / (1 - emptyShare);
}

/// Castling and the like are too rare to count.
bool isOrdinary(const Program& program, const Variant& variant)
{
    return !variant.legs.empty() && std::ranges::none_of(variant.before, [&](const Clause& clause) {
        return (program.exprs.reads(clause.expr) & (reads::attacked | reads::marks)) != 0;
    });
}

} // namespace

Movement::Movement(const Program& program)
    : m_kinds(static_cast<int>(program.kinds.size())),
      m_sites(program.siteCount()),
      m_words((m_sites + 63) / 64),
      m_neighbours(m_sites),
      m_surroundings(m_sites),
      m_scope(m_kinds)
{
    for (int seat = 0; seat < program.seatCount(); ++seat)
        addSeat(program, seat);
    m_firstRay.push_back(m_rays.size());
    for (int slot = 0; slot < program.seatCount() * m_kinds; ++slot)
        addAttackers(slot / m_kinds, slot % m_kinds);

    const bool cornersTouch = program.terrain.parts.shape == board::CellShape::Square;
    for (const board::Way& way : program.terrain.ways) {
        const bool side = way.kind == board::Way::Kind::Side;
        for (int site = 0; (side || (cornersTouch && way.kind == board::Way::Kind::Corner)) && site < m_sites; ++site) {
            Ray ray = rayFrom(way, Site(site), 1);
            ray.moves = true;
            if (ray.length == 0 || std::ranges::count(m_surroundings[site], ray.first, &Ray::first) > 0)
                continue;
            m_surroundings[site].push_back(ray);
            if (side)
                m_neighbours[site].push_back(ray);
        }
    }
    for (int site = 0; site < m_sites; ++site) {
        if (m_neighbours[site].empty())
            m_neighbours[site] = m_surroundings[site];
    }
}

void Movement::addSeat(const Program& program, int seat)
{
    std::vector<std::vector<Ray>> bySlot(static_cast<std::size_t>(m_kinds) * m_sites);
    std::vector<double> scopes(m_kinds);
    std::size_t courses = 0;
    for (const Rule& rule : program.seats[seat].rules) {
        courses += rule.action == Action::Move ? rule.variants.size() * bySlot.size() : 0;
        for (int site = 0; rule.action == Action::Move && !rule.followsOnly && courses < mostCourses && site < m_sites;
             ++site) {
            std::vector<int> kinds;
            for (int kind = 0; kind < m_kinds; ++kind) {
                if (!program.kinds[kind].neutral
                    && admits(program.exprs, rule.from, program.piece(kind, Seat(seat)), Site(site)) != false)
                    kinds.push_back(kind);
            }
            for (const Variant& variant : rule.variants) {
                if (kinds.empty() || !isOrdinary(program, variant))
                    continue;
                const Course course = courseOf(program, seat, rule, variant, Site(site));
                for (const int kind : kinds) {
                    scopes[kind] += course.scope / program.terrain.cellCount();
                    if (!course.ray.moves && !course.ray.captures)
                        continue;
                    bySlot[kind * m_sites + site].push_back(course.ray);
                    m_movers |= Kinds{1} << kind;
                    m_sliders |= Kinds{course.ray.length > 2} << kind;
                    m_hasFences |= course.ray.edge >= 0;
                }
            }
        }
    }
    for (int kind = 0; kind < m_kinds; ++kind)
        m_scope[kind] = std::max(m_scope[kind], scopes[kind]);
    for (const std::vector<Ray>& rays : bySlot) {
        m_firstRay.push_back(m_rays.size());
        m_rays.insert(m_rays.end(), rays.begin(), rays.end());
    }
}

void Movement::addAttackers(int seat, int kind)
{
    std::vector<std::uint64_t>& planes = m_attackers.emplace_back();
    for (int site = 0; site < m_sites; ++site) {
        for (const Ray& ray : rays(seat, kind, site)) {
            if (!ray.captures)
                continue;
            planes.resize(static_cast<std::size_t>(m_sites) * m_words);
            ray.walk([&](int target) {
                planes[target * m_words + site / 64] |= 1ULL << site % 64;
                return true;
            });
        }
    }
}

Movement::Course Movement::courseOf(const Program& program, int seat, const Rule& rule, const Variant& variant,
                                    Site from)
{
    const Leg& last = variant.legs.back();
    if (rule.hops) {
        const Ray ray = rayFrom(program.way(last.way), from, stepsOf(program, variant.legs.front().most) + 1);
        const bool takes = changesPieces(variant.effects);
        m_capturesByHopping |= takes;
        return {.scope = takes && ray.length > 1 ? usualReach(ray.length - 1) * emptyShare * 2 / 3 : 0};
    }

    // All but the open-ended part of the last leg is taken as one leap.
    double passable = 1;
    const int least = stepsOf(program, last.least);
    for (const Leg& leg : variant.legs) {
        const int steps = stepsOf(program, leg.least) - (&leg == &last ? 1 : 0);
        for (int step = 1; step <= steps; ++step) {
            from = program.way(leg.way).next[from.index()];
            const ExprId needed = &leg != &last && step == steps ? leg.to : leg.over;
            if (!from.exists() || admits(program.exprs, needed, Piece(), from) == false)
                return {};
            passable *= admitsEnemy(program, needed, seat, from) ? 1 : emptyShare;
        }
    }
    Ray ray = rayFrom(program.way(last.way), from, std::max(stepsOf(program, last.most) - least, 0) + 1);
    if (ray.length == 0)
        return {};
    ray.moves = admits(program.exprs, variant.target, Piece(), Site(ray.first)) != false;
    // A piece that can move out from under another has not been captured.
    const bool harmless =
        rule.lands == Landing::Swap || std::ranges::any_of(program.exprs.conjuncts(rule.from), [&](ExprId part) {
            return rule.lands == Landing::Stack && program.exprs[part].op == Op::Holds;
        });
    ray.captures = !harmless && admitsEnemy(program, variant.target, seat, Site(ray.first));
    // A longer step that can be blocked and takes nothing, like a pawn's first, would only mislead.
    if (passable < 1 && !ray.captures && variant.legs.size() == 1 && fixedPartOf(program, rule.from) != program.all)
        return {};
    (rule.lands == Landing::SendHome ? m_sendsBack : m_capturesByLanding) |= ray.captures;
    return {ray, passable * usualReach(ray.length) * (ray.moves + 2 * ray.captures) / 3};
}

std::vector<int> Movement::distances(int seat, int kind, const SiteSet& targets) const
{
    std::vector<std::vector<int>> sources(m_sites);
    for (int site = 0; site < m_sites; ++site) {
        for (const Ray& ray : rays(seat, kind, site)) {
            ray.walk([&](int to) {
                if (ray.moves)
                    sources[to].push_back(site);
                return true;
            });
        }
    }
    std::vector<int> distance(m_sites, unreachable);
    std::vector<int> queue;
    for (const Site site : targets) {
        distance[site.index()] = 0;
        queue.push_back(site.index());
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int source : sources[queue[next]]) {
            if (distance[source] == unreachable) {
                distance[source] = distance[queue[next]] + 1;
                queue.push_back(source);
            }
        }
    }
    return distance;
}

} // namespace tafla::ai
