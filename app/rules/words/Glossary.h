// The words of expressions: what each gives, what it takes, and how it is said.
#pragma once

#include "rules/file/Blocks.h"
#include "rules/file/Syntax.h"

namespace tafla::rules {

enum class Sort : std::uint8_t { Sites, Number, Test, Directions, Names, Any };

struct Parameter {
    Message name; ///< A label for a form.
    Sort sort;
    std::string_view example; ///< A value that works in most games; for one that may be left out, the default.
    bool optional = false;
    bool repeats = false; ///< More of the same may follow.
};

struct Term {
    std::string word; ///< As it is written: a word, a function's name or an operator.
    Syntax::Kind kind;
    Sort sort;
    Message group; ///< The heading under which a menu lists it.
    Message title; ///< What a menu calls it, in everyday words.
    std::vector<Parameter> parameters;
};

/// Every built-in word, function and operator, in the order for a menu. `and` and others come once for each sort.
const std::vector<Term>& glossary();

/// The names that a game file declares: its pieces, regions, marks, counters, options, directions and definitions.
std::vector<Term> ownTerms(const Value& file);

/// What an expression gives, as far as its outermost words tell. A word that nobody declared is taken for a cell.
Sort sortOf(const Syntax& expression, const Value& file);

/// The text that parseExpression reads as this tree, with no more brackets than it needs.
std::string writeExpression(const Syntax& expression);

} // namespace tafla::rules
