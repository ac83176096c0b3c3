// Recognises attacks that can be found by looking outwards from the attacked site, and the law that guards a king.
#include "rules/fast/Analysis.h"
#include "rules/fast/Assembler.h"

#include <algorithm>

namespace tafla::rules::fast {
namespace {

/// False if the rule attacks in some other way than by plain leaps and slides.
bool addThreats(Assembler& assembler, const Rule& rule, std::vector<Threat>& threats)
{
    const ExprPool& pool = assembler.pool();
    if (!isLocal(pool, rule.from, true) || rule.pastEnd != PastEnd::NoMove)
        return false;
    std::map<int, std::vector<int>> waysByDistance;
    for (const Variant& variant : rule.variants) {
        const SiteSet* target = pool.fixedSites(variant.target);
        if (variant.legs.size() != 1 || !variant.before.empty() || !target || *target != assembler.program().all)
            return false;
        const Leg& leg = variant.legs[0];
        const WayCode& way = *assembler.way(leg.way);
        const int most = wholeValue(pool, leg.most).value_or(0);
        const bool slides = most > 1 && isEmptySet(pool, leg.over) && way.injective;
        if (wholeValue(pool, leg.least) != 1 || !way.crossing.empty() || way.trend == 0 || (most != 1 && !slides))
            return false;
        waysByDistance[most].push_back(leg.way);
    }
    for (const auto& [most, ways] : waysByDistance) {
        Threat threat{assembler.node(rule.from), assembler.table(ways, most, true)};
        for (const int way : most > 1 ? ways : std::vector<int>())
            threat.rays.push_back({assembler.table({way}, most, true), assembler.way(way)->trend < 0});
        if (!threat.sources || std::ranges::count(threat.rays, nullptr, &Ray::table) > 0)
            return false;
        threats.push_back(std::move(threat));
    }
    return true;
}

/// For `none(mine and king and attacked)`, the set without `attacked`.
const Node* royalOf(Assembler& assembler, int seat)
{
    const ExprPool& pool = assembler.pool();
    const std::vector<Clause>& laws = assembler.program().seats[seat].laws;
    if (laws.size() != 1 || pool[laws[0].expr].op != Op::Not || pool[pool[laws[0].expr].arguments[0]].op != Op::Any)
        return nullptr;
    const ExprId set = pool[pool[laws[0].expr].arguments[0]].arguments[0];
    const auto isAttack = [&](ExprId part) { return pool[part].op == Op::Attacked && pool[part].index == seat; };
    const auto isMine = [&](ExprId part) { return pool[part].op == Op::Owned && pool[part].index == 1 << seat; };
    const std::vector<ExprId> parts = pool.conjuncts(set);
    if (std::ranges::none_of(parts, isAttack) || std::ranges::none_of(parts, isMine)
        || !std::ranges::all_of(parts, [&](ExprId part) { return isAttack(part) || isLocal(pool, part, false); }))
        return nullptr;

    Node& royal = assembler.code().nodes.emplace_back(*assembler.node(set));
    royal.term.factors.pop_back();
    royal.term.simple = royal.term.factors.empty();
    return &royal;
}

} // namespace

void planThreats(Assembler& assembler, int seat)
{
    const Program& program = assembler.program();
    SeatCode& code = assembler.code().seats[seat];
    if (!(program.reads & reads::attacked))
        return;
    code.simpleThreats = true;
    bool onlyOwnPieces = true;
    for (int attacker = 0; attacker < program.seatCount(); ++attacker) {
        if (program.seats[seat].team.contains(Seat(attacker)))
            continue;
        for (const Rule& rule : program.seats[attacker].threats) {
            code.simpleThreats = code.simpleThreats && addThreats(assembler, rule, code.threats);
            for (int kind = 0; std::cmp_less(kind, program.kinds.size()); ++kind)
                onlyOwnPieces =
                    onlyOwnPieces && program.exprs.admits(rule.from, program.piece(kind, Seat(seat))) == false;
        }
    }
    if (code.simpleThreats && onlyOwnPieces && !program.piles)
        code.royal = royalOf(assembler, seat);
}

} // namespace tafla::rules::fast
