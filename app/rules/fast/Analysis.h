// What can be known about rules without playing them.
#pragma once

#include "rules/program/Queries.h"

namespace tafla::rules::fast {

/// Every piece that the game can have.
std::vector<Piece> possiblePieces(const Program& program);

/// Whether a site's being in a set depends on nothing but its top piece and, if `orPlace`, where it is.
bool isLocal(const ExprPool& pool, ExprId set, bool orPlace);
bool isEmptySet(const ExprPool& pool, ExprId set);

/// A constant number as a count.
std::optional<int> wholeValue(const ExprPool& pool, ExprId number);

/// Whether two variants, of one rule or two, might ever produce the same part of a move. A variant may be compared
/// with itself, since a winding way or several legs can reach a site twice.
class Overlaps {
public:
    explicit Overlaps(const Program& program) : m_program(program), m_pieces(possiblePieces(program)) {}

    bool mayCoincide(const Rule& ruleA, const Variant& a, const Rule& ruleB, const Variant& b);
    bool mayRepeatItself(const Rule& rule, const Variant& variant);

private:
    struct Reach {
        std::vector<std::uint32_t> pairs; ///< Origin and landing on an empty board, sorted.
        bool unknown = false;
        bool twice = false;
    };

    bool mayShareASite(ExprId a, ExprId b);
    const Reach& reachOf(const Rule& rule, const Variant& variant);

    const Program& m_program;
    std::vector<Piece> m_pieces;
    std::map<std::pair<ExprId, ExprId>, bool> m_shared;
    std::map<std::vector<int>, Reach> m_reaches;
    std::size_t m_work = 0;
};

} // namespace tafla::rules::fast
