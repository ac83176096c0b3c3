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

std::set<std::vector<Site>> linesAlong(const Program& program, const std::vector<int>& ways, int length)
{
    std::set<std::vector<Site>> lines;
    for (const int way : ways) {
        for (Site site : program.all) {
            std::vector<Site> line;
            for (; site.exists() && std::ssize(line) < length; site = program.way(way).next[site.index()])
                line.push_back(site);
            std::ranges::sort(line);
            if (std::ssize(line) == length)
                lines.insert(std::move(line));
        }
    }
    return lines;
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
