// Expression trees for an editor: their sorts, a game's own terms, and their text.
#include "base/Text.h"
#include "rules/words/Glossary.h"

#include <algorithm>
#include <array>

namespace tafla::rules {
namespace {

/// A definition may name itself by mistake.
constexpr int longestChainOfNames = 16;

/// Such as `left_up` and `rightward_forward`, of which there are too many for a menu.
bool isCompassWord(std::string_view word)
{
    constexpr std::array<std::string_view, 8> parts{"up",      "down",     "left",     "right",
                                                    "forward", "backward", "leftward", "rightward"};
    const std::vector<std::string_view> pieces = base::split(word, "_");
    return pieces.size() == 2 && std::ranges::count(parts, pieces[0]) > 0 && std::ranges::count(parts, pieces[1]) > 0;
}

Sort sortWithin(const Syntax& expression, const Value& file, int depth);

Sort sortOfOwn(std::string_view name, const Value& file, int depth)
{
    if (file["pieces"][name] || file["marks"][name] || file["regions"][name])
        return Sort::Sites;
    if (file["directions"][name])
        return Sort::Directions;
    if (file["counters"][name])
        return Sort::Number;
    if (const Value& option = file["options"][name]) {
        const std::string& usual = option["default"].textOr(option.text);
        return usual == "true" || usual == "false" ? Sort::Test : Sort::Number;
    }
    const std::span<const Value> definitions = file["define"][name].each();
    try {
        if (!definitions.empty() && depth < longestChainOfNames)
            return sortWithin(parseExpression(definitions[0].text, 0), file, depth + 1);
    } catch (const Fault&) {
        return Sort::Any;
    }
    return Sort::Any;
}

Sort sortWithin(const Syntax& expression, const Value& file, int depth)
{
    const std::string& word = expression.text;
    if (expression.kind == Syntax::Kind::Number)
        return Sort::Number;
    if (expression.kind == Syntax::Kind::Word) {
        if (const Sort own = sortOfOwn(word, file, depth); own != Sort::Any)
            return own;
    } else if (word == "and" || word == "or" || word == "not" || word == "if" || word.starts_with("as_")) {
        return expression.arguments.empty() ? Sort::Any : sortWithin(expression.arguments.back(), file, depth);
    }
    for (const Term& term : glossary()) {
        if (term.word == word && term.kind == expression.kind)
            return term.sort;
    }
    if (expression.kind != Syntax::Kind::Word)
        return Sort::Any;
    return isCompassWord(word) ? Sort::Directions : Sort::Sites;
}

/// Higher binds more tightly.
int bindingOf(const Syntax& expression)
{
    const std::string& sign = expression.text;
    if (expression.kind != Syntax::Kind::Operator || (sign == "-" && expression.arguments.size() == 1))
        return 7;
    if (sign == "or" || sign == "and" || sign == "not")
        return sign == "or" ? 1 : sign == "and" ? 2 : 3;
    if (sign == "+" || sign == "-")
        return 5;
    return sign == "*" || sign == "/" || sign == "%" ? 6 : 4;
}

} // namespace

std::vector<Term> ownTerms(const Value& file)
{
    const std::array<std::pair<std::string_view, Message>, 7> tables{{
        {"pieces", Message("words", "Kinds of piece")},
        {"regions", Message("words", "Regions")},
        {"directions", Message("words", "Tracks and named directions")},
        {"marks", Message("words", "Marks")},
        {"counters", Message("words", "Counters")},
        {"options", Message("words", "Options")},
        {"define", Message("words", "Definitions")},
    }};
    std::vector<Term> terms;
    for (const auto& [table, heading] : tables) {
        for (const Value& entry : file[table].items) {
            if (isWord(entry.key) && file[table].type == Value::Type::Table)
                terms.push_back({entry.key, Syntax::Kind::Word, sortOfOwn(entry.key, file, 0), heading,
                                 Message::verbatim(entry.key)});
        }
    }
    return terms;
}

Sort sortOf(const Syntax& expression, const Value& file)
{
    return sortWithin(expression, file, 0);
}

std::string writeExpression(const Syntax& expression)
{
    constexpr int comparing = 4;
    const bool isOperator = expression.kind == Syntax::Kind::Operator;
    const int binding = bindingOf(expression);
    std::vector<std::string> parts;
    for (const Syntax& argument : expression.arguments) {
        // Only arithmetic groups from the left; `not not a` and `--a` need no brackets either.
        const bool mayTie = parts.empty() && (binding > comparing || expression.arguments.size() == 1);
        const bool bracketed = isOperator && bindingOf(argument) < binding + (mayTie ? 0 : 1);
        const std::string text(base::trimmed(writeExpression(argument)));
        parts.push_back(bracketed ? "(" + text + ")" : text);
    }
    if (expression.kind == Syntax::Kind::Call || expression.kind == Syntax::Kind::Names)
        return expression.text + "(" + base::joined(parts) + ")";
    if (!isOperator)
        return expression.text;
    if (parts.size() == 1 && (expression.text == "not" || expression.text == "-"))
        return (expression.text == "not" ? "not " : "-") + parts[0];
    return base::joined(parts, " " + expression.text + " ");
}

} // namespace tafla::rules
