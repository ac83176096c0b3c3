// Expressions as trees, before their names mean anything.
#pragma once

#include "rules/file/Spec.h"

namespace tafla::rules {

struct Syntax {
    enum class Kind : std::uint8_t {
        Number,
        Word,
        Call,     ///< `text(arguments)`
        Operator, ///< `and` and `or` take any number of arguments; `not` and the sign `-` take one.
        Names,    ///< `sites(…)` or `track(…)`. Each argument is a Word: the text between two commas.
    };

    Kind kind = Kind::Word;
    std::string text;
    std::vector<Syntax> arguments;
};

/// Throws a Fault at `line`.
Syntax parseExpression(std::string_view text, int line);

/// Whether an expression could use this as a name.
bool isWord(std::string_view text);

} // namespace tafla::rules
