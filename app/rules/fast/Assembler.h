// Compiles expressions, directions and tables into a Code, each only once.
#pragma once

#include "rules/fast/Code.h"

namespace tafla::rules::fast {

class Assembler {
public:
    explicit Assembler(Code& code);

    Code& code() const { return m_code; }
    const Program& program() const { return m_code.program; }
    const ExprPool& pool() const { return m_code.program.exprs; }

    Register constant(const SiteSet& sites);
    /// Null for no expression.
    const Node* node(ExprId id);
    const WayCode* way(int index);
    std::vector<EffectCode> effects(const std::vector<Effect>& source);
    /// A set narrowed to the origins for which a Flanked expression finds something.
    const Node* flanking(const Node* set, ExprId flanked);

    /// For one or two steps along any of some ways. None if a shift cannot make them, or not in few enough parts.
    std::vector<Stride> strides(const std::vector<int>& ways, int steps);

    /// By site: where some ways lead within a number of steps, or with `backwards` from where.
    /// Null once the tables have used up their memory.
    const std::uint64_t* table(const std::vector<int>& ways, int steps, bool backwards);

private:
    std::optional<Register> planeOf(const Expr& expr, ExprId id);
    void fillTerm(Node& made, ExprId id);
    void fillGate(Node& made) const;
    void fillWays(Node& made, const Expr& expr);
    void fillShifts(WayCode& code, const board::Way& source);

    Code& m_code;
    std::map<SiteSet, Register> m_constants;
    std::vector<const Node*> m_nodes;
    std::vector<const WayCode*> m_ways;
    std::map<std::tuple<std::vector<int>, int, bool>, const std::uint64_t*> m_tables;
    std::size_t m_tableWords = 0;
};

/// Works out how a seat's moves are generated and judged. Its rules must have been compiled.
void planOpenings(Assembler& assembler, int seat);
void planThreats(Assembler& assembler, int seat);
std::optional<Filling> planFilling(Assembler& assembler);

} // namespace tafla::rules::fast
