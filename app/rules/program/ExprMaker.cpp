#include "rules/program/ExprMaker.h"

#include "rules/plain/Evaluator.h"

#include <algorithm>

namespace tafla::rules {

ExprId ExprMaker::make(Expr expr)
{
    ExprPool& pool = m_program.exprs;
    if (expr.op == Op::Union || expr.op == Op::Intersection)
        return joinSets(std::move(expr));
    if (expr.op == Op::AllOf || expr.op == Op::AnyOf)
        return joinTests(std::move(expr));
    if (expr.op == Op::Complement && pool[expr.arguments[0]].op == Op::Complement)
        return pool[expr.arguments[0]].arguments[0];
    if (expr.op == Op::Choose && pool.constantValue(expr.arguments[0]))
        return expr.arguments[*pool.constantValue(expr.arguments[0]) != 0 ? 1 : 2];

    // Pieces on edges cut steps, so even a walk among fixed sets can depend on the position.
    if (std::ranges::any_of(expr.ways, [&](int way) { return !m_program.way(way).crossing.empty(); }))
        expr.reads |= reads::pieces;
    const Type type = expr.type;
    const ExprId id = pool.add(std::move(expr));
    if (pool.reads(id) != 0)
        return id;
    const auto [folded, added] = m_folded.try_emplace(id);
    if (added) {
        const Evaluator evaluator(m_program);
        folded->second = type == Type::Sites ? fixed(evaluator.sites(id)) : pool.constant(evaluator.number(id), type);
    }
    return folded->second;
}

ExprId ExprMaker::ways(std::vector<int> ways)
{
    std::ranges::sort(ways);
    ways.erase(std::unique(ways.begin(), ways.end()), ways.end());
    return m_program.exprs.add({.op = Op::Ways, .type = Type::Ways, .ways = std::move(ways)});
}

std::vector<ExprId> ExprMaker::flattened(const Expr& expr) const
{
    std::vector<ExprId> parts;
    for (const ExprId argument : expr.arguments) {
        const Expr& inner = m_program.exprs[argument];
        for (const ExprId part : inner.op == expr.op ? inner.arguments : std::vector{argument}) {
            if (m_program.exprs.reads(part) == 0 || std::ranges::count(parts, part) == 0)
                parts.push_back(part);
        }
    }
    return parts;
}

ExprId ExprMaker::joinSets(Expr expr)
{
    const bool either = expr.op == Op::Union;
    const SiteSet neutral = either ? SiteSet() : m_program.all;
    SiteSet constant = neutral;
    expr.arguments = flattened(expr);
    std::erase_if(expr.arguments, [&](ExprId part) {
        const SiteSet* sites = m_program.exprs.fixedSites(part);
        if (sites)
            constant = either ? constant | *sites : constant & *sites;
        return sites != nullptr;
    });
    if (expr.arguments.empty() || constant == m_program.all - neutral)
        return fixed(constant);
    if (constant != neutral)
        expr.arguments.push_back(fixed(constant));
    std::ranges::sort(expr.arguments);
    return expr.arguments.size() == 1 ? expr.arguments[0] : m_program.exprs.add(std::move(expr));
}

/// Tests keep their order, since the first that decides saves computing the rest.
ExprId ExprMaker::joinTests(Expr expr)
{
    const bool decisive = expr.op == Op::AnyOf;
    bool decided = false;
    expr.arguments = flattened(expr);
    std::erase_if(expr.arguments, [&](ExprId part) {
        const std::optional<double> value = m_program.exprs.constantValue(part);
        decided |= value && (*value != 0) == decisive;
        return value.has_value();
    });
    if (decided || expr.arguments.empty())
        return truth(decided == decisive);
    return expr.arguments.size() == 1 ? expr.arguments[0] : m_program.exprs.add(std::move(expr));
}

} // namespace tafla::rules
