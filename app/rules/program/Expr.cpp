#include "rules/program/Expr.h"

namespace tafla::rules {
namespace {

unsigned ownReads(Op op)
{
    switch (op) {
    case Op::Occupied:
    case Op::Owned:
    case Op::Kind:
    case Op::Piles:
    case Op::Holds:
    case Op::Pieces: return reads::pieces;
    case Op::Mark: return reads::marks;
    case Op::From: return reads::from;
    case Op::Over: return reads::over;
    case Op::To: return reads::to;
    case Op::Last: return reads::last;
    case Op::Attacked: return reads::attacked | reads::pieces;
    case Op::Stored: return reads::stored;
    case Op::Roll:
    case Op::Die: return reads::roll;
    case Op::Steps: return reads::steps;
    case Op::Played: return reads::played;
    case Op::Quiet: return reads::quiet;
    case Op::Passes: return reads::passes;
    case Op::Captured: return reads::captured;
    case Op::RepeatsBoard: return reads::repeatsBoard;
    case Op::RepeatsPosition: return reads::repeatsPosition;
    case Op::Stuck: return reads::stuck;
    default: return 0;
    }
}

} // namespace

ExprId ExprPool::add(Expr expr)
{
    expr.reads |= ownReads(expr.op);
    expr.size = 1;
    for (const ExprId argument : expr.arguments) {
        expr.reads |= m_exprs[argument].reads;
        expr.size += m_exprs[argument].size;
    }
    const auto [found, added] = m_ids.try_emplace(expr, size());
    if (added)
        m_exprs.push_back(std::move(expr));
    return found->second;
}

ExprId ExprPool::fixed(const SiteSet& sites)
{
    const auto [found, added] = m_fixedIds.try_emplace(sites, size());
    if (added) {
        m_exprs.push_back({.op = Op::Fixed, .type = Type::Sites, .index = static_cast<int>(m_fixed.size())});
        m_fixed.push_back(sites);
    }
    return found->second;
}

ExprId ExprPool::constant(double number, Type type)
{
    return add({.op = Op::Constant, .type = type, .number = number});
}

const SiteSet* ExprPool::fixedSites(ExprId id) const
{
    return m_exprs[id].op == Op::Fixed ? &m_fixed[m_exprs[id].index] : nullptr;
}

std::optional<double> ExprPool::constantValue(ExprId id) const
{
    return id != noExpr && m_exprs[id].op == Op::Constant ? std::optional(m_exprs[id].number) : std::nullopt;
}

std::vector<ExprId> ExprPool::conjuncts(ExprId id) const
{
    const Expr& expr = m_exprs[id];
    return expr.op == Op::Intersection || expr.op == Op::AllOf ? expr.arguments : std::vector{id};
}

std::optional<bool> ExprPool::admits(ExprId set, Piece piece) const
{
    const Expr& expr = m_exprs[set];
    switch (expr.op) {
    case Op::Occupied: return piece.exists();
    case Op::Owned: return piece.exists() && (expr.index >> ownerIndex(piece.owner) & 1) != 0;
    case Op::Kind: return piece.kind == expr.index;
    case Op::Fixed: return m_fixed[expr.index].empty() ? std::optional(false) : std::nullopt;
    case Op::Complement: {
        const std::optional<bool> inner = admits(expr.arguments[0], piece);
        return inner ? std::optional(!*inner) : std::nullopt;
    }
    case Op::Union:
    case Op::Intersection: {
        const bool decisive = expr.op == Op::Union;
        std::optional<bool> answer = !decisive;
        for (const ExprId argument : expr.arguments) {
            const std::optional<bool> part = admits(argument, piece);
            if (part == decisive)
                return decisive;
            if (!part)
                answer.reset();
        }
        return answer;
    }
    default: return std::nullopt;
    }
}

} // namespace tafla::rules
