#include "rules/program/Program.h"

namespace tafla::rules {

unsigned readsOf(const ExprPool& pool, const std::vector<Effect>& effects)
{
    unsigned all = 0;
    for (const Effect& effect : effects)
        all |= pool.reads(effect.when) | pool.reads(effect.sites) | pool.reads(effect.value) | pool.reads(effect.count);
    return all;
}

unsigned readsBeforeMoving(const ExprPool& pool, const Rule& rule, const Variant& variant)
{
    unsigned all =
        pool.reads(rule.from) | pool.reads(rule.leastCount) | pool.reads(rule.mostCount) | pool.reads(variant.target);
    for (const Leg& leg : variant.legs)
        all |= pool.reads(leg.least) | pool.reads(leg.most) | pool.reads(leg.over) | pool.reads(leg.to);
    for (const Touch& touch : variant.touch)
        all |= pool.reads(touch.when) | pool.reads(touch.at.expr);
    for (const Clause& clause : variant.before)
        all |= pool.reads(clause.expr);
    return all;
}

} // namespace tafla::rules
