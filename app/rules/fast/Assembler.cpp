#include "rules/fast/Assembler.h"

#include <algorithm>

namespace tafla::rules::fast {
namespace {

constexpr std::size_t mostTableWords = std::size_t{4} << 20;
/// Beyond this many shifts, a union of directions is cheaper to look up site by site.
constexpr std::size_t mostShiftsInAUnion = 16;

std::int16_t indexOf(Site site)
{
    return static_cast<std::int16_t>(site.exists() ? site.index() : noSite);
}

} // namespace

Assembler::Assembler(Code& code)
    : m_code(code), m_nodes(code.program.exprs.size()), m_ways(code.program.terrain.ways.size())
{
    const int width = code.layout.width;
    int at = code.layout.size;
    for (Register* plane : {&code.from, &code.over, &code.to, &code.last})
        *plane = std::exchange(at, at + width);
    code.firstRoute = std::exchange(at, at + 3 * width);
    code.freshMarks = std::exchange(at, at + static_cast<int>(program().marks.size()) * width);
    code.countsAt = at;
    code.frameSize = at + CountWords;
    code.memory.resize(code.frameSize);
    code.all = constant(program().all);
    code.none = constant({});
}

Register Assembler::constant(const SiteSet& sites)
{
    const auto [found, added] = m_constants.try_emplace(sites, static_cast<Register>(m_code.memory.size()));
    if (added)
        m_code.memory.insert(m_code.memory.end(), sites.words().begin(), sites.words().begin() + m_code.layout.width);
    return found->second;
}

void Assembler::fillShifts(WayCode& code, const board::Way& source)
{
    std::map<int, SiteSet> byAmount;
    SiteSet sources;
    for (const Site site : program().all) {
        if (const Site next = source.next[site.index()]; next.exists()) {
            byAmount[next.index() - site.index()].insert(site);
            sources.insert(site);
        }
    }
    code.sources = constant(sources);
    if (byAmount.empty())
        return;
    const int lowest = byAmount.begin()->first;
    const int highest = byAmount.rbegin()->first;
    code.trend = lowest > 0 ? 1 : highest < 0 ? -1 : 0;
    code.byShifts = lowest > -64 && highest < 64 && byAmount.size() <= 12;
    for (const auto& [amount, sites] : code.byShifts ? byAmount : std::map<int, SiteSet>())
        code.shifts.push_back({constant(sites), amount});
}

const WayCode* Assembler::way(int index)
{
    if (index < 0 || m_ways[index])
        return index < 0 ? nullptr : m_ways[index];
    const board::Way& source = program().way(index);
    WayCode& code = m_code.ways.emplace_back();
    code.previous.assign(source.next.size(), noSite);
    for (const Site site : program().all) {
        const Site next = source.next[site.index()];
        code.next.push_back(indexOf(next));
        if (next.exists() && std::exchange(code.previous[next.index()], indexOf(site)) != noSite)
            code.injective = false;
    }
    if (!source.crossing.empty()) {
        code.cutsShort.assign(source.next.size(), noSite);
        for (const Site site : program().all) {
            code.crossing.push_back(indexOf(source.crossing[site.index()]));
            if (code.crossing.back() != noSite)
                code.cutsShort[code.crossing.back()] = indexOf(site);
        }
    }
    fillShifts(code, source);
    return m_ways[index] = &code;
}

const std::uint64_t* Assembler::table(const std::vector<int>& ways, int steps, bool backwards)
{
    const int width = m_code.layout.width;
    const int sites = program().siteCount();
    steps = std::min(steps, sites);
    const auto [found, added] = m_tables.try_emplace({ways, steps, backwards}, nullptr);
    m_tableWords += added ? static_cast<std::size_t>(sites) * width : 0;
    if (!added || m_tableWords > mostTableWords)
        return found->second;
    SiteTable& planes = m_code.tables.emplace_back(static_cast<std::size_t>(sites) * width);
    for (const int index : ways) {
        const std::vector<std::int16_t>& next = way(index)->next;
        for (int origin = 0; origin < sites; ++origin) {
            for (int site = next[origin], step = 0; site != noSite && step < steps; site = next[site], ++step) {
                const auto [row, bit] = backwards ? std::pair(site, origin) : std::pair(origin, site);
                planes[row * width + bit / 64] |= std::uint64_t{1} << (bit % 64);
            }
        }
    }
    return found->second = planes.data();
}

std::vector<Stride> Assembler::strides(const std::vector<int>& ways, int steps)
{
    constexpr std::size_t mostStrides = 12;
    std::map<std::pair<int, int>, SiteSet> byAmounts;
    for (const int index : ways) {
        const std::vector<std::int16_t>& next = way(index)->next;
        for (int site = 0; site < program().siteCount(); ++site) {
            const int end = steps == 1 || next[site] == noSite ? next[site] : next[next[site]];
            if (end == noSite)
                continue;
            if (std::abs(next[site] - site) > 63 || std::abs(end - site) > 63 || std::abs(end - next[site]) > 63
                || byAmounts.size() > mostStrides)
                return {};
            byAmounts[{next[site] - site, end - site}].insert(Site(site));
        }
    }
    std::vector<Stride> result;
    result.reserve(byAmounts.size());
    for (const auto& [amounts, sources] : byAmounts)
        result.push_back({constant(sources), amounts.first, amounts.second});
    return result;
}

void Assembler::fillGate(Node& made) const
{
    const Node& first = made.arguments.empty() ? made : *made.arguments[0];
    if (made.op == Op::AllOf) {
        made.gate = first.gate;
        made.gate.decides = false;
    } else if (made.op == Op::Any && first.term.simple) {
        made.gate = {.set = &first, .decides = true};
    } else if (made.op == Op::Not && first.op == Op::Any && first.gate.decides) {
        made.gate = {.set = first.gate.set, .wantsNone = true, .decides = true};
    } else if (made.op == Op::Not && first.op == Op::Less && first.arguments[1]->op == Op::Constant
               && std::endian::native == std::endian::little) {
        const Op counted = first.arguments[0]->op;
        const int at = 8 * static_cast<int>(counted == Op::Quiet ? offsetof(Turn, quiet) : offsetof(Turn, played));
        const auto least =
            static_cast<std::uint64_t>(std::clamp(wholeNumber(std::ceil(first.arguments[1]->number)), 0, 0x10000));
        if (counted == Op::Quiet || counted == Op::Played)
            made.gate = {.countMask = std::uint64_t{0xFFFF} << at, .leastCount = least << at, .decides = true};
    }
}

std::optional<Register> Assembler::planeOf(const Expr& expr, ExprId id)
{
    const Layout& layout = m_code.layout;
    switch (expr.op) {
    case Op::Fixed: return constant(*pool().fixedSites(id));
    case Op::Occupied: return layout.occupiedAt;
    case Op::Kind: return layout.kindPlane(expr.index);
    case Op::Mark: return layout.markPlane(expr.index);
    case Op::From: return m_code.from;
    case Op::Over: return m_code.over;
    case Op::To: return m_code.to;
    case Op::Last: return m_code.last;
    case Op::Owned:
        if (const auto owners = static_cast<unsigned>(expr.index);
            std::has_single_bit(owners) && owners < 1U << neutralOwner)
            return layout.seatPlane(std::countr_zero(owners));
        return std::nullopt;
    default: return std::nullopt;
    }
}

void Assembler::fillTerm(Node& made, ExprId id)
{
    Term& term = made.term = {m_code.all, m_code.none, m_code.all, m_code.all, m_code.none};
    for (ExprId part : pool().conjuncts(id)) {
        const bool negated = pool()[part].op == Op::Complement;
        part = negated ? pool()[part].arguments[0] : part;
        const Node* factor = part == id ? &made : node(part);
        const bool eitherPlane = factor->op == Op::Union && factor->arguments.size() == 2
                                 && factor->arguments[0]->isPlane && factor->arguments[1]->isPlane;
        if (eitherPlane && !negated && term.orA == m_code.none && term.c == m_code.all) {
            term.c = std::exchange(term.a, factor->arguments[0]->plane);
            term.orA = factor->arguments[1]->plane;
            continue;
        }
        Register* slot = negated ? (term.without == m_code.none ? &term.without : nullptr)
                         : term.a == m_code.all && term.orA == m_code.none ? &term.a
                         : term.b == m_code.all                            ? &term.b
                         : term.c == m_code.all                            ? &term.c
                                                                           : nullptr;
        if (factor->isPlane && slot)
            *slot = factor->plane;
        else
            term.factors.push_back({factor, negated});
    }
    // Attacks are looked for only on the sites that the cheaper factors leave.
    std::ranges::stable_partition(term.factors,
                                  [](const Term::Factor& factor) { return factor.node->op != Op::Attacked; });
    term.simple = term.factors.empty();
}

void Assembler::fillWays(Node& made, const Expr& expr)
{
    std::size_t shifts = 0;
    bool cuttable = false;
    for (const int index : expr.ways) {
        const WayCode* code = way(index);
        // A line is the same from either end.
        const bool line = expr.op == Op::Lines || expr.op == Op::ExactLines;
        const auto isReverse = [&](const WayCode* other) {
            return code->injective && other->injective && other->next == code->previous
                   && other->crossing.empty() == code->crossing.empty();
        };
        if (line && std::ranges::any_of(made.ways, isReverse))
            continue;
        made.ways.push_back(code);
        shifts += code->byShifts ? code->shifts.size() : mostShiftsInAUnion + 1;
        cuttable |= !code->crossing.empty();
    }
    const bool unites = (expr.op == Op::NextTo && expr.index == 1) || expr.op == Op::Flood || expr.op == Op::Groups
                        || expr.op == Op::Connects;
    if (unites && !cuttable && shifts > mostShiftsInAUnion)
        made.neighbours = table(expr.ways, 1, expr.op == Op::NextTo);

    const bool radiates = (expr.op == Op::Reach || expr.op == Op::Flanked) && made.arguments[0]->op >= Op::From
                          && made.arguments[0]->op <= Op::Last;
    if (!radiates || cuttable || std::ranges::count(made.ways, 0, &WayCode::trend) > 0)
        return;
    for (const int index : expr.ways)
        made.rays.push_back(
            {table({index}, expr.op == Op::Reach ? expr.index : farthest, false), way(index)->trend > 0});
    if (std::ranges::count(made.rays, nullptr, &Ray::table) > 0)
        made.rays.clear();
}

const Node* Assembler::node(ExprId id)
{
    if (id == noExpr || m_nodes[id])
        return id == noExpr ? nullptr : m_nodes[id];
    const Expr& expr = pool()[id];
    Node& made = m_code.nodes.emplace_back(Node{expr.op, expr.index, expr.number});
    m_nodes[id] = &made;
    for (const ExprId argument : expr.arguments)
        made.arguments.push_back(node(argument));
    fillWays(made, expr);
    if (expr.op == Op::Holds || expr.op == Op::Pieces) {
        for (int owner = 0; owner <= neutralOwner; ++owner) {
            for (std::size_t kind = 0; kind < program().kinds.size(); ++kind) {
                const Piece piece{static_cast<std::uint8_t>(kind), owner == neutralOwner ? Seat() : Seat(owner)};
                made.kindsByOwner[owner] |= std::uint64_t{*pool().admits(expr.arguments.back(), piece)} << kind;
            }
        }
    }
    if (expr.type != Type::Sites) {
        fillGate(made);
        return &made;
    }
    if (const std::optional<Register> plane = planeOf(expr, id)) {
        made.plane = *plane;
        made.isPlane = true;
    }
    fillTerm(made, id);
    return &made;
}

const Node* Assembler::flanking(const Node* set, ExprId flanked)
{
    Node& origins = m_code.nodes.emplace_back(*node(flanked));
    origins.flanking = true;
    Node& narrowed = m_code.nodes.emplace_back(*set);
    narrowed.term.factors.push_back({&origins, false});
    narrowed.term.simple = false;
    return &narrowed;
}

std::vector<EffectCode> Assembler::effects(const std::vector<Effect>& source)
{
    std::vector<EffectCode> result;
    result.reserve(source.size());
    for (const Effect& effect : source)
        result.push_back({&effect, node(effect.when), node(effect.sites), node(effect.value), node(effect.count)});
    return result;
}

} // namespace tafla::rules::fast
