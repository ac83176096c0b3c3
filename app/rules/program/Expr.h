// Expressions whose names have been resolved for one seat.
#pragma once

#include "board/Piece.h"
#include "board/SiteSet.h"

#include <map>
#include <optional>
#include <vector>

namespace tafla::rules {

using board::Piece;
using board::Seat;
using board::SeatSet;
using board::Site;
using board::SiteSet;

using ExprId = int;
constexpr ExprId noExpr = -1;

/// Stands for nobody where owners are counted or masked.
constexpr int neutralOwner = 8;

inline int ownerIndex(Seat owner)
{
    return owner.exists() ? owner.index() : neutralOwner;
}

enum class Type : std::uint8_t { Sites, Number, Test, Ways };

/// The comments give the arguments, then `index` and `number` where they are used.
enum class Op : std::uint8_t {
    // Sites
    Fixed, ///< index: into the pool's fixed sets
    Occupied,
    Owned, ///< index: a mask of owners
    Kind,  ///< index: the kind
    Mark,  ///< index: the mark
    From,
    Over,
    To,
    Last,
    Attacked, ///< index: the seat under attack
    Union,
    Intersection,
    Complement,
    NextTo,     ///< set; index: in at least so many ways
    Reach,      ///< origins, through; index: the most steps
    Flood,      ///< seeds, within
    Flanked,    ///< origins, run, end; index: the run's exact length, or 0
    Lines,      ///< set; index: the length
    ExactLines, ///< set; index: the length
    Piles,      ///< least, most
    Holds,      ///< which pieces
    // Numbers. A test is a number too: 0 or 1.
    Constant, ///< number
    Stored,   ///< index: the slot of a counter or supply
    Roll,
    Die, ///< index: 0 for the highest
    Steps,
    Played,
    Quiet,
    Passes,
    Captured,
    Count,  ///< set
    Pieces, ///< set, which pieces
    Groups, ///< set
    RepeatsBoard,
    RepeatsPosition,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Least,
    Most,
    Floor,
    Choose, ///< test, then, otherwise. Of sites too.
    // Tests
    Any,      ///< set
    Connects, ///< set, and the regions that one of its groups must meet
    Stuck,    ///< index: the seat
    AllOf,
    AnyOf,
    Not,
    Equal,
    Less,
    // Directions
    Ways,
};

/// What an expression's value depends on. With none of these it is a constant.
namespace reads {
constexpr unsigned from = 1;
constexpr unsigned over = 2;
constexpr unsigned to = 4;
constexpr unsigned last = 8;
constexpr unsigned steps = 0x10;
constexpr unsigned captured = 0x20;
constexpr unsigned pieces = 0x40;
constexpr unsigned marks = 0x80;
constexpr unsigned stored = 0x100;
constexpr unsigned roll = 0x200;
constexpr unsigned played = 0x400;
constexpr unsigned quiet = 0x800;
constexpr unsigned passes = 0x1000;
constexpr unsigned repeatsBoard = 0x2000;
constexpr unsigned repeatsPosition = 0x4000;
constexpr unsigned stuck = 0x8000;
constexpr unsigned attacked = 0x10000;

constexpr unsigned repeats = repeatsBoard | repeatsPosition;
constexpr unsigned state = pieces | marks | stored | roll | played | quiet | passes | attacked;
constexpr unsigned route = from | over | to | steps;
} // namespace reads

struct Expr {
    Op op = Op::Constant;
    Type type = Type::Number;
    std::vector<ExprId> arguments;
    std::vector<int> ways;
    int index = 0;
    double number = 0;

    // Filled in by the pool.
    unsigned reads = 0;
    int size = 1; ///< Nodes, counting shared ones each time.

    auto operator<=>(const Expr&) const = default;
};

/// Holds each distinct expression once, so equal ids mean equal expressions.
class ExprPool {
public:
    const Expr& operator[](ExprId id) const { return m_exprs[id]; }
    int size() const { return static_cast<int>(m_exprs.size()); }
    unsigned reads(ExprId id) const { return id == noExpr ? 0 : m_exprs[id].reads; }

    ExprId add(Expr expr);
    ExprId fixed(const SiteSet& sites);
    ExprId constant(double number, Type type = Type::Number);

    /// Null unless the expression is fixed.
    const SiteSet* fixedSites(ExprId id) const;
    std::optional<double> constantValue(ExprId id) const;

    /// The parts of an intersection or of an "and"; else the expression alone.
    std::vector<ExprId> conjuncts(ExprId id) const;

    /// Whether a site with this piece on top, or with none, can be in a set: judged by the set's words about owners
    /// and kinds. No answer if the set's other words decide.
    std::optional<bool> admits(ExprId set, Piece piece) const;

private:
    std::vector<Expr> m_exprs;
    std::map<Expr, ExprId> m_ids;
    std::vector<SiteSet> m_fixed;
    std::map<SiteSet, ExprId> m_fixedIds;
};

} // namespace tafla::rules
