// What every expression means, computed in the most direct way.
#pragma once

#include "rules/program/Program.h"

namespace tafla::rules {

/// What is known about the move being made.
struct Moment {
    SiteSet from;
    SiteSet over;
    SiteSet to;
    SiteSet last;
    int steps = 0;
    int captured = 0;
};

/// The words whose meaning takes the move rules or the history.
class Outlook {
public:
    virtual ~Outlook() = default;

    virtual SiteSet attacked(const Snapshot& snapshot, int seat) const = 0;
    virtual bool stuck(const Snapshot& snapshot, int seat) const = 0;
    virtual int repeats(const Snapshot& snapshot, Op which) const = 0;
};

/// Borrows all that it is given. A constant expression reads nothing, so it needs only the program.
class Evaluator {
public:
    explicit Evaluator(const Program& program) : m_program(program) {}
    Evaluator(const Program& program, const Snapshot& snapshot, const Moment& moment, const Outlook& outlook)
        : m_program(program), m_snapshot(&snapshot), m_moment(&moment), m_outlook(&outlook)
    {
    }

    SiteSet sites(ExprId id) const;
    double number(ExprId id) const;
    /// True for no expression.
    bool holds(ExprId id) const { return id == noExpr || number(id) != 0; }

    /// The next site, unless a piece on the edge between cuts the step.
    Site step(Site from, int way) const;

private:
    template <typename Test>
    SiteSet where(const Test& test) const;
    SiteSet reach(const Expr& expr) const;
    SiteSet flood(SiteSet seeds, const SiteSet& within, const std::vector<int>& ways) const;
    SiteSet flanked(const Expr& expr) const;
    SiteSet lines(const Expr& expr) const;
    std::vector<SiteSet> groups(const Expr& expr) const;
    int piecesOn(Site site, ExprId which) const;

    const Program& m_program;
    const Snapshot* m_snapshot = nullptr;
    const Moment* m_moment = nullptr;
    const Outlook* m_outlook = nullptr;
};

} // namespace tafla::rules
