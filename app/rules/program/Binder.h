// Gives the names in a game file's expressions their meaning.
#pragma once

#include "rules/file/Syntax.h"
#include "rules/program/ExprMaker.h"
#include "rules/program/Geography.h"

namespace tafla::rules {

/// Who an expression speaks for and, inside a move, which way it is going.
struct Viewpoint {
    int seat = 0;
    int ahead = -1;

    auto operator<=>(const Viewpoint&) const = default;
};

/// A designer's names come before the built-in words, so that a new word never changes an old game.
/// Mistakes throw a Fault.
class Binder {
public:
    enum class Meaning : std::uint8_t { Constant, Region, Direction, Definition, Piece, Mark, Counter };

    explicit Binder(Program& program) : m_program(program), m_maker(program) {}

    /// `entry` is the name's entry in the file, and must outlive this binder.
    void declare(const Value& entry, Meaning meaning, int index = 0);
    /// Call this whenever the program's terrain has been replaced.
    void survey();
    void setFacings(std::vector<int> angles) { m_facings = std::move(angles); }

    ExprMaker& maker() { return m_maker; }
    Geography& geography();

    /// `allowed` is what the expression may read.
    ExprId bind(const Value& value, std::optional<Type> type, Viewpoint viewpoint, unsigned allowed);
    /// As bind, or `fallback` if the value is missing.
    ExprId bindOr(const Value& value, Type type, Viewpoint viewpoint, unsigned allowed, ExprId fallback = noExpr)
    {
        return value ? bind(value, type, viewpoint, allowed) : fallback;
    }
    double number(const Value& value, int seat = 0);
    int integer(const Value& value, int least, int most, int seat = 0);
    SiteSet fixedSites(const Value& value, int seat = 0);
    std::vector<int> ways(const Value& value, Viewpoint viewpoint);
    /// The least and the most, from `2`, `1..3` or `any`.
    std::pair<ExprId, ExprId> range(const Value& value, Viewpoint viewpoint, unsigned allowed);
    /// The index of the piece, mark or counter that a value names.
    int indexOf(const Value& name, Meaning meaning) const;

    /// A list's item for a seat, or the one value that is for all.
    const Value& forSeat(const Value& value, int seat) const;

private:
    struct Name {
        Meaning meaning;
        const Value* entry;
        int index;
    };
    class Call;
    friend std::vector<std::string> builtInFunctions();

    ExprId bind(const Syntax& syntax, Viewpoint viewpoint);
    ExprId bindAs(Type type, const Syntax& syntax, Viewpoint viewpoint);
    ExprId bindOperator(const Syntax& syntax, Viewpoint viewpoint);
    ExprId bindName(const std::string& word, const Name& name, Viewpoint viewpoint);
    ExprId bindWord(const std::string& word, Viewpoint viewpoint);
    ExprId bindCall(const Syntax& syntax, Viewpoint viewpoint);
    ExprId bindSiteList(const Syntax& syntax);
    ExprId builtInWord(std::string_view word, Viewpoint viewpoint);
    ExprId supplyOf(int seat, int onlyKind);
    /// Counts work that grows with the board, in steps from site to site.
    void spend(std::int64_t steps);
    int facing(int seat) const;
    void checkType(ExprId id, Type wanted, std::string_view written) const;

    Program& m_program;
    ExprMaker m_maker;
    std::optional<Geography> m_geography;
    std::vector<int> m_facings;
    std::map<std::string, Name, std::less<>> m_names;
    std::map<std::string, Syntax> m_parsed;
    std::map<std::pair<std::string, Viewpoint>, ExprId> m_expanded;
    std::vector<std::string> m_expanding;
    int m_work = 0;
    std::int64_t m_steps = 0;
};

/// The built-in words and functions, apart from the directions, which depend on the board.
std::vector<std::string> builtInWords();
std::vector<std::string> builtInFunctions();

} // namespace tafla::rules
