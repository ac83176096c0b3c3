// Builds expressions in their simplest form.
#pragma once

#include "rules/program/Program.h"

namespace tafla::rules {

/// Whatever is constant is computed here, once, and nested "and" and "or" are flattened.
class ExprMaker {
public:
    explicit ExprMaker(Program& program) : m_program(program) {}

    ExprId make(Expr expr);
    ExprId make(Op op, Type type, std::vector<ExprId> arguments = {}, int index = 0)
    {
        return make({.op = op, .type = type, .arguments = std::move(arguments), .index = index});
    }

    ExprId number(double value) { return m_program.exprs.constant(value); }
    ExprId truth(bool value) { return m_program.exprs.constant(value, Type::Test); }
    ExprId fixed(const SiteSet& sites) { return m_program.exprs.fixed(sites); }
    ExprId everywhere() { return fixed(m_program.all); }
    ExprId nowhere() { return fixed({}); }
    ExprId occupied() { return make(Op::Occupied, Type::Sites); }
    ExprId empty() { return make(Op::Complement, Type::Sites, {occupied()}); }
    ExprId owned(unsigned owners)
    {
        return owners ? make(Op::Owned, Type::Sites, {}, static_cast<int>(owners)) : nowhere();
    }
    ExprId intersection(std::vector<ExprId> sets) { return make(Op::Intersection, Type::Sites, std::move(sets)); }
    ExprId ways(std::vector<int> ways);

    /// Drops results that were computed on an earlier terrain.
    void forgetBoard() { m_folded.clear(); }

private:
    ExprId joinSets(Expr expr);
    ExprId joinTests(Expr expr);
    std::vector<ExprId> flattened(const Expr& expr) const;

    Program& m_program;
    std::map<ExprId, ExprId> m_folded;
};

} // namespace tafla::rules
