#include "rules/program/Queries.h"

#include <algorithm>

namespace tafla::rules {

SiteSet fixedPartOf(const Program& program, ExprId set)
{
    SiteSet sites = program.all;
    for (const ExprId part : program.exprs.conjuncts(set)) {
        if (const SiteSet* fixed = program.exprs.fixedSites(part))
            sites &= *fixed;
    }
    return sites;
}

bool offersChoice(const std::vector<Effect>& effects)
{
    return std::ranges::any_of(effects, [](const Effect& effect) { return effect.kinds.size() > 1; });
}

bool changesPieces(const std::vector<Effect>& effects)
{
    return std::ranges::any_of(effects, &Effect::changesPieces);
}

} // namespace tafla::rules
